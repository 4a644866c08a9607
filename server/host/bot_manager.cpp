#include "server/host/bot_manager.hpp"

#include <array>

namespace sidelong {
namespace {

constexpr std::array bot_names{"Bolt", "Cog", "Dot", "Fuse", "Gizmo", "Pip", "Rivet", "Volt"};

}  // namespace

BotManager::BotManager(Roster& roster, std::size_t wanted, Strength strength, std::uint64_t seed)
    : roster_(roster), wanted_(wanted), strength_(strength), random_{seed} {}

void BotManager::set(std::size_t wanted, Strength strength) {
  if (strength != strength_) fill_to(0);
  wanted_ = wanted;
  strength_ = strength;
}

void BotManager::fill_to(std::size_t places) {
  const std::size_t count = std::min(wanted_, places);
  for (; parties_.size() > count; parties_.pop_back()) roster_.remove_party(parties_.back());
  while (parties_.size() < count) {
    Party& party = roster_.add_party();
    party.bot = make_playing_bot(strength_, random_.next());
    // Bots take colours from the end of the list, which leaves the first ones to people.
    const auto colour = static_cast<std::uint8_t>(limits::colours - 1 - parties_.size() % limits::colours);
    roster_.set_seat(party, 0, SeatChoice{bot_names[parties_.size() % bot_names.size()], colour});
    parties_.push_back(party.id);
  }
}

void BotManager::decide(World& world, const LevelPtr& level, std::size_t shares) {
  if (parties_.empty()) return;
  list_heads(world, heads_);
  const int effort = std::max(Bot::effort_per_tick / static_cast<int>(std::max(parties_.size(), shares)), 1);
  for (const PartyId id : parties_) {
    const Party& party = roster_.parties().at(id);
    PlayerSlot* self = world.find(party.seats.front());
    if (!self) continue;
    const Observation observation{
        level,  world.mode,    world.tick,     self->id,      self->player, world.level_state_of(*self),
        heads_, world.spilled, world.lanterns, self->lanterns};
    self->input.keys = party.bot->decide(observation, effort);
  }
}

}  // namespace sidelong
