#pragma once

#include <gmock/gmock.h>

#include "tests/support/process.hpp"

namespace sidelong {

struct ProgramResult {
  int status = 0;
  std::string out;
  std::string err;
};

inline ProgramResult run_program(Words command) {
  Process process(std::move(command), {"QT_QPA_PLATFORM=offscreen"});
  const int status = process.wait();
  return {status, process.out(), process.err()};
}

inline ProgramResult run_tool(Words arguments) {
  arguments.insert(arguments.begin(), "sidelong-level");
  return run_program(std::move(arguments));
}

}  // namespace sidelong
