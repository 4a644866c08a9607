#include "tests/bot/bot_match.hpp"

namespace sidelong {

BotMatch::BotMatch(Level played, ModeId mode, const std::vector<Strength>& strengths, std::uint64_t seed)
    : level(std::make_shared<const Level>(std::move(played))), world(start_world(mode, seed)) {
  for (const Strength strength : strengths) {
    const auto id = static_cast<PlayerId>(bots_.size());
    enter(world, *level, id, id);
    bots_.push_back(make_playing_bot(strength, seed * 1000 + id));
  }
}

void BotMatch::tick() {
  std::vector<Head> heads;
  for (const Entrant& entrant : world.entrants) {
    if (can_be_landed_on(entrant.player))
      heads.push_back({entrant.player.body.position, entrant.id, entrant.party});
  }
  for (Entrant& entrant : world.entrants) {
    if (entrant.id >= bots_.size()) continue;
    const Situation situation{level,      world.mode,     world.tick,
                              entrant.id, entrant.player, world.fates_of(entrant),
                              heads,      world.spilled};
    entrant.input.keys = bots_[entrant.id]->decide(situation, effort / static_cast<int>(bots_.size()));
  }
  const Vec before = player().body.position;
  Events events;
  step(world, *level, events);
  if (world.tick > 0 && player().status == Status::alive && player().body.position == before) ++ticks_stood;
}

void BotMatch::play(int seconds) {
  for (int i = 0; i < seconds * ticks_per_second && world.outcome == Outcome::open; ++i) tick();
}

}  // namespace sidelong
