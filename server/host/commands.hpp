#pragma once

#include <deque>
#include <functional>
#include <future>
#include <string>

#include "server/host/host_config.hpp"

namespace sidelong {

struct HostContext;

using CommandReply = std::function<void(const std::string& answer)>;

// A room's owner has only the commands that stay within the room, and sees no addresses or keys.
enum class Authority { admin, owner };

// Runs a line at once, and returns its answer. Only a room's host may be given one so, since it loads no
// levels. Throws Error.
std::string run_command(HostContext& context, const std::string& line, Authority authority);

// Runs the lines from the console and from admins' chat, in order. A level loads on another thread, so that
// the ticks go on; the commands after it wait for it.
class CommandQueue {
 public:
  void submit(HostContext& context, std::string line, Authority authority, CommandReply reply);
  // Call it every tick.
  void update(HostContext& context);
  void load(std::future<Stage> stage) { loading_ = std::move(stage); }

 private:
  struct Waiting {
    std::string line;
    Authority authority;
    CommandReply reply;
  };

  std::deque<Waiting> waiting_;  // the first may be the one that is loading
  std::future<Stage> loading_;
};

}  // namespace sidelong
