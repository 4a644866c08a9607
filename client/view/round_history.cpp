#include "client/view/round_history.hpp"

#include <utility>

#include "client/view/depth.hpp"

namespace sidelong {
namespace {

// A death counts for the signs within this many cells of it, or of where the player last stood.
constexpr double hint_reach = 20;

PlayerId failure_owner(const Frame& frame, PlayerId player) {
  return frame.mode().is_team ? no_player : player;
}

ThingId goal_touched_by(const Frame& frame, const FramePlayer& player) {
  const Level& level = *frame.level;
  ThingId found = no_thing;
  for (const Layer& layer : level.layers) {
    const Rect body =
        layer_to_world(layer, &player, &frame).inverse().bounds_of(Rect::around(player.position, {1, 1}));
    layer.index.for_each_near(box_of(body), [&](ThingId id) {
      if (level.things[id].kind == ThingKind::goal) found = id;
    });
  }
  return found;
}

}  // namespace

std::vector<const FramePlayer*> awaited_at(const Frame& frame, const Wait& wait) {
  std::vector<const FramePlayer*> awaited;
  for (const FramePlayer& player : frame.players) {
    if (!player.best_run && !wait.arrived.contains(player.id)) awaited.push_back(&player);
  }
  return awaited;
}

void RoundHistory::update(const Frame& frame, const Events& events, double seconds) {
  for (Call& call : calls_) {
    call.age += seconds;
    // A rider's place moves with their mover.
    const FramePlayer* caller = frame.find(call.player);
    if (caller && caller->flags >> pose_flag::ride_shift) call.position = caller->position;
  }
  std::erase_if(calls_,
                [&](const Call& call) { return call.age >= Call::life_seconds || !frame.find(call.player); });
  std::erase_if(players_, [&](const auto& entry) { return !frame.find(entry.first); });
  for (const Event& event : events) {
    if (const FramePlayer* player = frame.find(event.player)) note(frame, event, *player);
  }
  for (const FramePlayer& player : frame.players) {
    PlayerHistory& known = players_.try_emplace(player.id, PlayerHistory{player.position}).first->second;
    if (player.flags & pose_flag::grounded) known.last_stood = player.position;
  }
  find_goal(frame);
}

void RoundHistory::note(const Frame& frame, const Event& event, const FramePlayer& player) {
  auto flag = std::ranges::find(flags_, event.thing, &Wait::place);
  switch (event.kind) {
    case EventKind::call:
      std::erase_if(calls_, [&](const Call& call) { return call.player == player.id; });
      return calls_.push_back({player.id, player.position});
    case EventKind::flag:
      if (event.thing >= frame.level->things.size() || event.thing == player.score.checkpoint) return;
      if (flag == flags_.end()) flag = flags_.insert(flag, {event.thing});
      flag->arrived.insert(player.id);
      return;
    case EventKind::checkpoint:
      if (flag != flags_.end()) flags_.erase(flags_.begin(), flag + 1);
      return;
    case EventKind::death:
      return note_failure(frame, event);
    case EventKind::respawn:
      // Another screen's going back is not sent, but it shows as a respawn without a death.
      if (!std::exchange(players_[player.id].has_died, false)) flags_.clear();
      return;
    case EventKind::go_back:
      return flags_.clear();
    case EventKind::swap:
      return note_swap(player.id);
    default:
      return;
  }
}

void RoundHistory::note_failure(const Frame& frame, const Event& death) {
  PlayerHistory& known = players_[death.player];
  known.has_died = true;
  for (std::size_t i = 0; i < frame.level->signs.size(); ++i) {
    const Sign& sign = frame.level->signs[i];
    const Vec2 centre = to_vec2(sign.centre);
    const double distance =
        std::min(length(centre - known.last_stood), length(centre - to_vec2(death.position)));
    if (sign.after_failures > 0 && distance < hint_reach)
      ++failures_[{i, failure_owner(frame, death.player)}];
  }
}

// A flag stays with the body that touched it, and the two bodies have exchanged ids.
void RoundHistory::note_swap(PlayerId player) {
  for (Wait& flag : flags_) {
    const bool had_own = flag.arrived.erase(player) > 0;
    if (flag.arrived.erase(spare_id) > 0) flag.arrived.insert(player);
    if (had_own) flag.arrived.insert(spare_id);
  }
}

void RoundHistory::find_goal(const Frame& frame) {
  goal_ = {};
  if (!frame.mode().keeps_together) return;
  for (const FramePlayer& player : frame.players) {
    const ThingId goal = player.best_run ? no_thing : goal_touched_by(frame, player);
    if (goal == no_thing) continue;
    goal_.place = goal;
    goal_.arrived.insert(player.id);
  }
}

std::vector<Wait> RoundHistory::waits() const {
  std::vector<Wait> all = flags_;
  if (goal_.place != no_thing) all.push_back(goal_);
  return all;
}

int RoundHistory::failures_near(const Frame& frame, std::size_t sign, PlayerId player) const {
  const auto found = failures_.find({sign, failure_owner(frame, player)});
  return found == failures_.end() ? 0 : found->second;
}

}  // namespace sidelong
