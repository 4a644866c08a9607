#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>

namespace sidelong {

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
