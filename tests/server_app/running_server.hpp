#pragma once

#include <gmock/gmock.h>

#include "shared/udp/connector.hpp"
#include "tests/run/visitor.hpp"
#include "tests/support/process.hpp"

namespace sidelong {

// Runs the real sidelong-server on a free port of 127.0.0.1. With no level in the flags it plays a small
// room.
class RunningServer {
 public:
  explicit RunningServer(const Words& flags = {}, const Words& environment = {})
      : process(command(flags), environment) {
    port = port_after("listening on 127.0.0.1:");
  }

  std::uint16_t port_after(const std::string& words) {
    if (!process.wait_for(words)) throw Error("the server did not start: {}", process.err());
    const std::string out = process.out();
    return std::stoi(out.substr(out.find(words) + words.size()));
  }

  SessionConfig visit_as(const std::string& name, const std::string& password = {},
                         const Identity& identity = make_identity()) const {
    return visit(connector_to({"127.0.0.1", port}, identity), name, password);
  }

  bool has_logged(std::string_view text) const {
    return (process.out() + process.err()).find(text) != std::string::npos;
  }

  ScratchFolder folder;
  Process process;
  std::uint16_t port = 0;

 private:
  Words command(const Words& flags) const {
    Words words{"sidelong-server", "--bind", "127.0.0.1", "--port", "0", "--seconds", "300"};
    if (std::ranges::count(flags, "--level") + std::ranges::count(flags, "--config") == 0) {
      words.insert(words.end(), {"--level", folder.write("room.txt", room_file(40))});
    }
    words.insert(words.end(), flags.begin(), flags.end());
    return words;
  }
};

inline bool joins(Visitor& visitor) {
  return play_until({&visitor}, [&] { return visitor.is_playing() || visitor.has_ended(); }) &&
         !visitor.has_ended();
}

inline Failure failure_of(Visitor& visitor) {
  play_until({&visitor}, [&] { return visitor.has_ended(); });
  return visitor.session.failure().value();
}

}  // namespace sidelong
