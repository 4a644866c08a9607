#pragma once

#include "client/screens/stack/screen_stack.hpp"

namespace sidelong {

// The newest chat lines and server notices, for a while, in a corner of the screen.
class ChatFeed {
 public:
  void show(ScreenStack& stack, Ui& ui);

 private:
  std::uint64_t lines_seen_ = 0;
  std::deque<Time> arrivals_;  // when each line that is still shown arrived
};

}  // namespace sidelong
