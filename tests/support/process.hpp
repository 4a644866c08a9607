#pragma once

#include <optional>
#include <string>
#include <vector>

#include <sys/types.h>

#include "shared/base/time.hpp"
#include "tests/support/scratch_folder.hpp"

namespace sidelong {

using Words = std::vector<std::string>;

// A program that a test runs, with its XDG folders in a scratch folder and no display. It is killed if it
// outlives the object.
class Process {
 public:
  // A bare name is looked up among our own programs first. `environment` holds NAME=VALUE.
  explicit Process(Words command, const Words& environment = {});
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  // Returns the exit status, 128 + the signal that ended the program, or −1 if it still runs after `timeout`.
  int wait(Time timeout = std::chrono::seconds(120));
  // Whether `text` appears on standard output or standard error before the program ends.
  bool wait_for(std::string_view text, Time timeout = std::chrono::seconds(60));
  void signal(int number) const;
  void type(std::string_view text) const;
  void close_input();

  pid_t id() const { return id_; }
  std::string out() const;
  std::string err() const;

 private:
  ScratchFolder folder_;
  pid_t id_ = 0;
  int input_ = -1;
  std::optional<int> status_;
};

}  // namespace sidelong
