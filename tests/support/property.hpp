#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "shared/math/random.hpp"

namespace sidelong {

// Returns a generator that gives the same odds for small cases as for large ones.
inline Random any_random() {
  return {*rc::gen::noShrink(rc::gen::resize(100, rc::gen::arbitrary<std::uint64_t>()))};
}

// Runs a RapidCheck property on the same `cases` every time, and fails the test with a counterexample.
void check_property(int cases, auto&& property) {
  rc::detail::TestParams params;
  params.seed = 20261225;
  params.maxSuccess = cases;
  const rc::detail::TestResult result =
      rc::detail::checkTestable(property, rc::detail::TestMetadata{}, params);
  std::ostringstream report;
  rc::detail::printResultMessage(result, report);
  EXPECT_TRUE(result.is<rc::detail::SuccessResult>()) << report.str();
}

}  // namespace sidelong
