// Journey: reach the goal together. A checkpoint counts once everybody has touched it, and saves the lanterns
// and levers.
#include <algorithm>

#include "shared/sim/life.hpp"
#include "shared/sim/touches.hpp"
#include "shared/sim/world.hpp"

namespace sidelong {
namespace {

std::vector<ThingId> pulled_levers(const World& world, const Level& level) {
  std::vector<ThingId> levers;
  for (const Mark& mark : world.shared_level_state.marks) {
    if (level.things[mark.thing].kind == ThingKind::lever && mark.gone_until == never)
      levers.push_back(mark.thing);
  }
  return levers;
}

void note_flag(JourneySave& save, const Event& touch) {
  auto flag = std::ranges::find(save.flags, touch.thing, &JourneySave::Flag::checkpoint);
  if (flag == save.flags.end()) flag = save.flags.insert(flag, {touch.thing});
  const auto place = std::ranges::lower_bound(flag->touched_by, touch.player);
  if (place == flag->touched_by.end() || *place != touch.player) flag->touched_by.insert(place, touch.player);
}

void save_if_all_have_touched(World& world, const Level& level, Events& events) {
  JourneySave& save = world.save;
  const auto flag = std::ranges::find_if(save.flags, [&](const JourneySave::Flag& one) {
    return std::ranges::includes(one.touched_by, world.slots, {}, {}, &PlayerSlot::id);
  });
  if (flag == save.flags.end()) return;
  save.checkpoint = flag->checkpoint;
  // An older flag that somebody skipped would otherwise pull the team back when they do touch it.
  save.flags.erase(save.flags.begin(), flag + 1);
  save.levers = pulled_levers(world, level);
  for (std::size_t i = 0; i < world.lanterns.size(); ++i) {
    save.bearers[i] = world.lanterns[i].bearer;
    world.lanterns[i].fallback = world.lanterns[i].target;
  }
  for (PlayerSlot& slot : world.slots) {
    slot.player.score.checkpoint = save.checkpoint;
    events.push_back(
        {EventKind::checkpoint, slot.id, world.tick, slot.player.body.position, save.checkpoint});
  }
}

void restore_save(World& world, const Level& level, PlayerId asker, Events& events) {
  world.save.flags.clear();
  for (PlayerSlot& slot : world.slots) {
    Player& player = slot.player;
    if (player.status == Status::alive) {
      player = {.body = {.position = player.body.position},
                .score = player.score,
                .status = Status::dead,
                .held = player.held};
    }
    player.flag = world.save.checkpoint;
  }
  for (std::size_t i = 0; i < world.lanterns.size(); ++i) drop_lantern(world, i, world.lanterns[i].fallback);
  for (std::size_t i = 0; i < world.lanterns.size(); ++i) {
    if (PlayerSlot* bearer = world.find(world.save.bearers[i])) give_lantern(world, i, *bearer);
  }
  for (const ThingId lever : pulled_levers(world, level)) {
    if (std::ranges::binary_search(world.save.levers, lever)) continue;
    world.shared_level_state.set({lever, asker, world.tick, world.tick, world.tick});
    events.push_back({EventKind::release, asker, world.tick, level.things[lever].box.centre(), lever});
  }
}

bool is_at_a_goal(const Player& player, const Level& level, Tick tick) {
  bool is_there = false;
  for (const Layer& layer : level.layers) {
    layer.index.for_each_near(level.things, box_in(layer, player.body), tick, [&](ThingId id) {
      const Thing& thing = level.things[id];
      is_there = is_there || (thing.kind == ThingKind::goal && touches(player.body, layer, thing, tick));
    });
  }
  return is_there && player.status == Status::alive;
}

void update_journey(World& world, const Level& level, Events& events) {
  PlayerId asks_to_go_back = no_player;
  for (const Event& event : events) {
    if (event.tick != world.tick) continue;
    if (event.kind == EventKind::flag) note_flag(world.save, event);
    if (event.kind == EventKind::go_back) asks_to_go_back = event.player;
  }
  if (asks_to_go_back != no_player) restore_save(world, level, asks_to_go_back, events);
  save_if_all_have_touched(world, level, events);
  if (!std::ranges::all_of(
          world.slots, [&](const PlayerSlot& slot) { return is_at_a_goal(slot.player, level, world.tick); }))
    return;
  world.outcome = Outcome::won;
  for (PlayerSlot& slot : world.slots) {
    slot.player.status = Status::finished;
    slot.player.body.velocity = {};
    slot.player.score.finish_tick = world.tick;
    events.push_back({EventKind::finish, slot.id, world.tick, slot.player.body.position});
  }
}

}  // namespace

bool skip_checkpoint(World& world, const Level& level, Events& events) {
  if (!mode_of(world.mode).keeps_together || world.outcome != Outcome::open || world.slots.empty())
    return false;
  // The checkpoints follow each other in the order of the file.
  const ThingId first = world.save.checkpoint == no_thing ? 0 : world.save.checkpoint + 1;
  const auto next = std::ranges::find(level.things.begin() + first, level.things.end(), ThingKind::checkpoint,
                                      &Thing::kind);
  if (next == level.things.end()) return false;
  world.save.flags = {{static_cast<ThingId>(next - level.things.begin())}};
  for (const PlayerSlot& slot : world.slots) world.save.flags.front().touched_by.push_back(slot.id);
  save_if_all_have_touched(world, level, events);
  restore_save(world, level, world.slots.front().id, events);
  return true;
}

constinit const Mode journey_mode{
    .id = ModeId::journey,
    .title = "Journey",
    .aim = "Reach the goal together",
    .description = "Carry each other to the goal. Alone, swap between two bodies.",
    .praise = "You made it, together!",
    .finishes_at_goal = true,
    .is_team = true,
    .keeps_together = true,
    .missing_from = [](const Level& level) -> std::string_view {
      return level.goals.empty() ? "a goal, and the level has none" : "";
    },
    .update = update_journey,
    .result =
        [](const World& world, const Score&) {
          return world.outcome == Outcome::won ? std::optional(world.tick) : std::nullopt;
        },
    .rank_score = [](const Level&, const Score&, FixedVec) { return 0.0; },
};

}  // namespace sidelong
