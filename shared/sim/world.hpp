#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "shared/math/random.hpp"
#include "shared/sim/heads.hpp"
#include "shared/sim/lanterns.hpp"
#include "shared/sim/level_state.hpp"
#include "shared/sim/mode.hpp"
#include "shared/sim/switches.hpp"

namespace sidelong {

enum class Outcome : std::uint8_t { open, won, lost, ranked };

struct Input {
  Keys keys = 0;
  std::uint8_t lag_ticks = 0;          // how far behind this tick the seat's screen drew other parties
  std::uint8_t lantern_lag_ticks = 0;  // and how far behind it has the lanterns that they bear

  bool operator==(const Input&) const = default;
};

// A coin knocked out of a player. It flies from `from`, and can be taken at `to` for a while.
struct SpilledCoin {
  static constexpr Tick flight_ticks = 24;
  static constexpr Tick life_ticks = 6 * ticks_per_second;

  FixedVec from;
  FixedVec to;
  Tick made = 0;

  bool operator==(const SpilledCoin&) const = default;
};

struct PlayerSlot {
  PlayerId id = 0;
  PartyId party = 0;
  Player player;
  LevelState own_level_state;  // in modes that keep players apart
  Input input;                 // for the next step; the caller sets it
  LanternCopies lanterns;      // its screen's
  bool held_call = false;      // during the last tick
  Tick next_call = 0;          // the first tick at which it may call again

  bool operator==(const PlayerSlot&) const = default;
};

// On a journey, the body that a lone player has swapped away from. It is on a screen of its own.
inline constexpr PlayerId spare_id = 1023;

// A journey's last checkpoint that counted, and the progress towards the next.
struct JourneySave {
  struct Flag {
    ThingId checkpoint = 0;
    std::vector<PlayerId> touched_by;  // sorted

    bool operator==(const Flag&) const = default;
  };

  ThingId checkpoint = no_thing;
  std::array<PlayerId, limits::lanterns> bearers{no_player, no_player, no_player, no_player};
  std::vector<ThingId> levers;  // those that were on, sorted
  std::vector<Flag> flags;      // the checkpoints that only some have touched, oldest first

  bool operator==(const JourneySave&) const = default;
};

// One round. A plain value: copy it to rewind, and step it with the same inputs to get the same state.
struct World {
  ModeId mode = ModeId::coop;
  Tick tick = 0;  // negative during the countdown
  Tick ends_at = never;
  Outcome outcome = Outcome::open;
  Random random;
  std::size_t spawn_count = 0;
  std::vector<PlayerSlot> slots;  // by id
  LevelState shared_level_state;
  std::vector<SpilledCoin> spilled;
  std::array<std::vector<Head>, max_lag_ticks + 1> past_heads;  // a ring, by tick
  std::vector<Lantern> lanterns;
  std::vector<PressedPlate> pressed;     // sorted
  std::vector<DoorChange> recent_doors;  // oldest first, for snapshots to repeat
  JourneySave save;
  bool has_spare = false;
  bool no_deaths = false;  // see StepContext
  PlayerId last_keeper = no_player;

  PlayerSlot* find(PlayerId id);
  const PlayerSlot* find(PlayerId id) const;
  bool is_spare(const PlayerSlot& slot) const { return has_spare && slot.id == spare_id; }
  const LevelState& level_state_of(const PlayerSlot& slot) const {
    return mode_of(mode).isolates_players ? slot.own_level_state : shared_level_state;
  }

  LevelState& level_state_of(PlayerSlot& slot) {
    return mode_of(mode).isolates_players ? slot.own_level_state : shared_level_state;
  }
  bool operator==(const World&) const = default;
};

// Returns a world at the start of its countdown. The level must be playable in the mode.
World start_world(const Level& level, ModeId mode, std::uint64_t seed);

// Adds a player at a spawn, protected if the round has begun. The id must not be in use.
PlayerSlot& add_player(World& world, const Level& level, PlayerId id, PartyId party);

// Puts back a player who was taken out by remove_player. This and add_player take over a spare body.
PlayerSlot& restore_player(World& world, PlayerSlot slot);

void remove_player(World& world, PlayerId id);

// Lists the players whose heads can be landed on, sorted by x.
void list_heads(const World& world, std::vector<Head>& heads);

// Returns the other players' heads as the slot's screen showed them in the tick just stepped.
OtherHeads heads_seen_by(const World& world, const PlayerSlot& slot);

// Advances every player one tick with their slot's input, and appends what happened to `events`. A client
// predicts with this, on a world of its own seats; `remote_heads` stand in for the other players.
void step_players(World& world, const Level& level, Events& events, std::span<const Head> remote_heads = {});

// Simulates one whole tick: step_players, and then the mode's rules and the switches, which need to know of
// every player.
void step(World& world, const Level& level, Events& events);

// Returns a hash that is the same for equal worlds on every machine.
std::uint64_t hash_of(const World& world);

}  // namespace sidelong
