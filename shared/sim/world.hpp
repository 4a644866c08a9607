#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "shared/math/random.hpp"
#include "shared/sim/fates.hpp"
#include "shared/sim/heads.hpp"
#include "shared/sim/mode.hpp"

namespace sidelong {

enum class Outcome : std::uint8_t { open, won, lost, ranked };

struct Input {
  Keys keys = 0;
  std::uint8_t lag_ticks = 0;  // how far behind this tick the seat's screen drew other parties

  bool operator==(const Input&) const = default;
};

// A coin knocked out of a player. It flies from `from`, and can be taken at `to` for a while.
struct SpilledCoin {
  static constexpr Tick flight_ticks = 24;
  static constexpr Tick life_ticks = 6 * ticks_per_second;

  Vec from;
  Vec to;
  Tick made = 0;

  bool operator==(const SpilledCoin&) const = default;
};

struct Entrant {
  PlayerId id = 0;
  PartyId party = 0;
  Player player;
  Fates own_fates;  // in modes that keep players apart
  Input input;      // for the next step; the caller sets it

  bool operator==(const Entrant&) const = default;
};

// One round. A plain value: copy it to rewind, and step it with the same inputs to get the same state.
struct World {
  ModeId mode = ModeId::coop;
  Tick tick = 0;  // negative during the countdown
  Tick ends_at = never;
  Outcome outcome = Outcome::open;
  Random random;
  std::size_t entries = 0;
  std::vector<Entrant> entrants;  // by id
  Fates shared_fates;
  std::vector<SpilledCoin> spilled;
  std::array<std::vector<Head>, tuning::max_lag_ticks + 1> past_heads;  // a ring, by tick

  Entrant* find(PlayerId id);
  const Entrant* find(PlayerId id) const;
  const Fates& fates_of(const Entrant& entrant) const {
    return mode_of(mode).apart ? entrant.own_fates : shared_fates;
  }

  bool operator==(const World&) const = default;
};

// At the start of its countdown. The level is playable in the mode.
World start_world(ModeId mode, std::uint64_t seed);

// A new player at a spawn, protected if the round has begun. The id is not in use.
Entrant& enter(World& world, const Level& level, PlayerId id, PartyId party);

// Puts back a player who was taken out by `leave`.
Entrant& re_enter(World& world, Entrant entrant);

void leave(World& world, PlayerId id);

// Those who can be landed on, sorted.
void list_heads(const World& world, std::vector<Head>& heads);

// Advances one tick with each entrant's input, and appends what happened to `events`.
void step(World& world, const Level& level, Events& events);

// The same for equal worlds on every machine.
std::uint64_t hash_of(const World& world);

}  // namespace sidelong
