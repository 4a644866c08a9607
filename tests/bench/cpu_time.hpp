#pragma once

#include <ctime>

namespace sidelong {

double cpu_ms(const auto& work) {
  const std::clock_t start = std::clock();
  work();
  return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

}  // namespace sidelong
