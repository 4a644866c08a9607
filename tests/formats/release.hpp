#pragma once

#include <gmock/gmock.h>

#include "tests/formats/samples.hpp"

namespace sidelong {

// A fixture whose tests run once for each folder of samples.
struct Release : testing::TestWithParam<std::string> {
  const Samples samples{GetParam()};
};

}  // namespace sidelong
