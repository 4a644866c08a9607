#pragma once

#include <cstdio>
#include <exception>

#include "shared/base/text.hpp"

namespace sidelong {

inline constexpr int failure_status = 1;
inline constexpr int usage_status = 2;

// Errors and warnings are printed as one clean line, whatever file names or words the text quotes.
inline void print_error(std::string_view text) {
  std::fprintf(stderr, "error: %s\n", clean_text(text).c_str());
}
inline void print_warning(std::string_view text) {
  std::fprintf(stderr, "warning: %s\n", clean_text(text).c_str());
}

// Runs a program's `main`. An exception is printed as an error, and gives status 1.
inline int status_of(int (*run)(int, char**), int argc, char** argv) {
  try {
    return run(argc, argv);
  } catch (const std::exception& error) {
    print_error(error.what());
    return failure_status;
  }
}

}  // namespace sidelong
