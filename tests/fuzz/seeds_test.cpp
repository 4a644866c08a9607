#include <gtest/gtest.h>

#include "tests/fuzz/targets.hpp"

namespace sidelong {
namespace {

TEST(Fuzz, EachTargetAcceptsItsSeeds) {
  for (const FuzzTarget& target : fuzz_targets()) {
    for (const Bytes& seed : target.seeds()) EXPECT_TRUE(target.run(seed)) << target.name;
  }
}

}  // namespace
}  // namespace sidelong
