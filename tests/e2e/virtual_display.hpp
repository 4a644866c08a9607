#pragma once

#include <csignal>

#include <gmock/gmock.h>

#include "tests/support/eventually.hpp"
#include "tests/support/process.hpp"

namespace sidelong {

// A virtual display with its own keyboard.
class VirtualDisplay {
 public:
  // As under xvfb-run, a display that `resets` does so whenever its last client has gone.
  explicit VirtualDisplay(bool resets = false)
      : VirtualDisplay(Words{"Xvfb", "-screen", "0", "480x270x24", resets ? "-reset" : "-noreset"}) {}
  explicit VirtualDisplay(Words server) : xvfb_(on_a_free_display(std::move(server))) {
    if (!eventually([&] { return xvfb_.out().ends_with('\n'); })) throw Error("no X server: {}", xvfb_.err());
  }
  VirtualDisplay(const VirtualDisplay&) = delete;
  VirtualDisplay& operator=(const VirtualDisplay&) = delete;
  // Stops Xvfb with SIGTERM, so that it removes its socket.
  ~VirtualDisplay() {
    xvfb_.signal(SIGTERM);
    xvfb_.wait();
  }

  std::string name() const { return fmt::format(":{}", std::stoi(xvfb_.out())); }
  Words environment() const { return {"DISPLAY=" + name()}; }

  // Runs the game in a small window, since it is drawn in software.
  Process run(Words command) const {
    command.insert(command.end(), {"--size", "480x270"});
    return Process(std::move(command), environment());
  }

  // Runs a program to its end, and returns what it has printed.
  std::string tool(Words command) const {
    Process process(std::move(command), environment());
    EXPECT_EQ(process.wait(), 0) << process.err();
    return process.out();
  }

  void xdotool(Words arguments) const {
    arguments.insert(arguments.begin(), "xdotool");
    tool(std::move(arguments));
  }

 private:
  static Words on_a_free_display(Words server) {
    server.insert(server.end(), {"-displayfd", "1", "-nolisten", "tcp"});
    return server;
  }

  Process xvfb_;
};

// Returns the HOST:PORT that a server or a host prints.
inline std::string address_of(Process& server) {
  constexpr std::string_view lead = "listening on ";
  if (!server.wait_for(lead)) throw Error("the server did not start: {}", server.err());
  const std::string output = server.out() + server.err();
  const std::size_t start = output.find(lead) + lead.size();
  return output.substr(start, output.find_first_not_of("0123456789.:", start) - start);
}

// A long floor, with the spawn in the middle and a coin out of reach.
inline std::string hall_grid() {
  std::string grid = "Width 81\nHeight 12\n";
  for (int row = 0; row < 12; ++row) {
    for (int column = 0; column < 81; ++column) {
      grid += row == 11 ? "1 " : column != 40 ? "0 " : row == 10 ? "2 " : row == 0 ? "4 " : "0 ";
    }
    grid += '\n';
  }
  return grid;
}

}  // namespace sidelong
