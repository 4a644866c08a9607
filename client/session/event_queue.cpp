#include "client/session/event_queue.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace sidelong {
namespace {

// A correction moves an event by a few ticks; nobody repeats the same move faster.
constexpr Tick same_event_ticks = 6;
constexpr Tick remembered_ticks = 4 * ticks_per_second;
// Bounds the ready events, which a headless client might never take.
constexpr std::size_t max_ready = 1024;
// Bounds the waiting events, since a server could stamp them with ticks that never come.
constexpr std::size_t max_waiting = 4096;

}  // namespace

void EventQueue::add_own(const Events& events) {
  for (const Event& event : events) {
    std::erase_if(recent_, [&](const Event& old) { return old.tick < event.tick - remembered_ticks; });
    const auto is_same = [&](const Event& old) {
      return old.kind == event.kind && old.player == event.player && old.thing == event.thing &&
             std::abs(old.tick - event.tick) <= same_event_ticks;
    };
    if (std::ranges::any_of(recent_, is_same)) continue;
    recent_.push_back(event);
    if (ready_.size() < max_ready) ready_.push_back(event);
  }
}

void EventQueue::add_remote(const Event& event) {
  if (waiting_.size() < max_waiting) waiting_.push_back(event);
}

void EventQueue::release_until(double tick) {
  std::erase_if(waiting_, [&](const Event& event) {
    if (event.tick <= tick && ready_.size() < max_ready) ready_.push_back(event);
    return event.tick <= tick;
  });
}

Events EventQueue::take() { return std::exchange(ready_, {}); }

}  // namespace sidelong
