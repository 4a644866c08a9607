#pragma once

#include "client/screens/widgets/ui.hpp"
#include "client/session/session.hpp"

namespace sidelong {

// Draws the last `count` chat lines, upwards from `foot`.
void draw_chat(Ui& ui, const Session& session, std::size_t count, Vec2 foot, double text_scale);

// The newest chat lines and server notices, for a while, in a corner of the screen.
class ChatFeed {
 public:
  void show(Ui& ui, const Session& session, Time now, double text_scale);

 private:
  std::uint64_t lines_seen_ = 0;
  std::deque<Time> arrivals_;  // when each line that is still shown arrived
};

}  // namespace sidelong
