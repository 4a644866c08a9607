#include "tests/bot/bot_match.hpp"

namespace sidelong {

BotMatch::BotMatch(Level played, ModeId mode, const std::vector<Strength>& strengths, std::uint64_t seed)
    : level(std::make_shared<const Level>(std::move(played))), world(start_world(*level, mode, seed)) {
  for (const Strength strength : strengths) {
    const auto id = static_cast<PlayerId>(bots_.size());
    add_player(world, *level, id, id);
    bots_.push_back(make_playing_bot(strength, seed * 1000 + id));
  }
}

void BotMatch::tick() {
  std::vector<Head> heads;
  for (const PlayerSlot& slot : world.slots) {
    if (can_be_landed_on(slot.player)) heads.push_back({slot.player.body.position, slot.id, slot.party});
  }
  for (PlayerSlot& slot : world.slots) {
    if (slot.id >= bots_.size()) continue;
    const Observation observation{
        level, world.mode,    world.tick,     slot.id,      slot.player, world.level_state_of(slot),
        heads, world.spilled, world.lanterns, slot.lanterns};
    slot.input.keys = bots_[slot.id]->decide(observation, effort / static_cast<int>(bots_.size()));
  }
  const FixedVec before = player().body.position;
  Events happened;
  step(world, *level, happened);
  events.insert(events.end(), happened.begin(), happened.end());
  if (world.tick > 0 && player().status == Status::alive && player().body.position == before) ++ticks_stood;
}

void BotMatch::play(int seconds) {
  for (int i = 0; i < seconds * ticks_per_second && world.outcome == Outcome::open; ++i) tick();
}

int BotMatch::steals() const {
  return static_cast<int>(std::ranges::count_if(events, [](const Event& event) {
    return event.kind == EventKind::take_lantern && event.other != no_player;
  }));
}

}  // namespace sidelong
