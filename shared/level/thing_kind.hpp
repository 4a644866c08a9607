#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "shared/math/enum_table.hpp"
#include "shared/math/vec.hpp"

namespace sidelong {

// Packed levels store these numbers, so new kinds go at the end. A bridge is one cell of a bridge.
enum class ThingKind : std::uint8_t {
  spawn,
  coin,
  enemy,
  hazard,
  saw,
  spring,
  checkpoint,
  goal,
  bridge,
  moving_solid,
  moving_platform,
  door,
  plate,
  lever,
  lantern,
};

inline constexpr FixedVec body_size{one_cell, one_cell};
inline constexpr FixedVec coin_size{0.75_cells, 0.75_cells};
inline constexpr FixedVec enemy_size{0.875_cells, 0.875_cells};

// What the importer, the bots and the view need to know of a kind of thing.
struct ThingTraits {
  enum class Harm : std::uint8_t { none, unless_stomped, always };

  std::string_view name;  // the class in Tiled, and the word in messages
  FixedVec default_size = body_size;
  int min_rules = 1;  // the first rules version that has it
  Harm harm = Harm::none;
  bool is_start = false;           // players appear at it
  bool is_ground_only = is_start;  // it cannot be on a layer that a camera or a lantern moves
  bool is_mover = false;           // it is a rectangle of terrain that travels along its path
  bool is_switch = false;          // it powers the doors on its circuit
  bool is_objective = false;       // a mode can be won by reaching it
  bool is_round = false;           // touched by the circle inside its box, and not by the box
  bool fills_cells = false;        // it lines up with terrain, so a picture of the whole map scales it too
  bool launches = false;           // it throws a player higher than a jump does
};

constexpr std::optional<ThingTraits> describe_thing(ThingKind kind) {
  using enum ThingTraits::Harm;
  switch (kind) {
    case ThingKind::spawn:
      return ThingTraits{.name = "spawn", .is_start = true};
    case ThingKind::coin:
      return ThingTraits{.name = "coin", .default_size = coin_size, .is_objective = true};
    case ThingKind::enemy:
      return ThingTraits{.name = "enemy", .default_size = enemy_size, .harm = unless_stomped};
    case ThingKind::hazard:
      return ThingTraits{.name = "hazard", .harm = always, .fills_cells = true};
    case ThingKind::saw:
      return ThingTraits{.name = "saw", .harm = always, .is_round = true};
    case ThingKind::spring:
      return ThingTraits{.name = "spring", .launches = true};
    case ThingKind::checkpoint:
      return ThingTraits{.name = "checkpoint", .is_start = true};
    case ThingKind::goal:
      return ThingTraits{.name = "goal", .is_objective = true};
    case ThingKind::bridge:
      return ThingTraits{.name = "bridge", .fills_cells = true};
    case ThingKind::moving_solid:
      return ThingTraits{.name = "solid", .min_rules = 2, .is_ground_only = true, .is_mover = true};
    case ThingKind::moving_platform:
      return ThingTraits{.name = "platform", .min_rules = 2, .is_ground_only = true, .is_mover = true};
    case ThingKind::door:
      return ThingTraits{.name = "door", .min_rules = 2, .is_ground_only = true, .is_mover = true};
    case ThingKind::plate:
      return ThingTraits{.name = "plate", .min_rules = 2, .is_ground_only = true, .is_switch = true};
    case ThingKind::lever:
      return ThingTraits{.name = "lever", .min_rules = 2, .is_ground_only = true, .is_switch = true};
    case ThingKind::lantern:
      return ThingTraits{.name = "lantern", .min_rules = 2, .is_ground_only = true};
  }
  return std::nullopt;
}

inline constexpr auto all_thing_kinds = list_values<ThingKind, describe_thing>();

constexpr bool is_known(ThingKind kind) { return kind <= all_thing_kinds.back(); }

constexpr const ThingTraits& traits_of(ThingKind kind) {
  return enum_table<ThingKind, describe_thing>[static_cast<std::size_t>(kind)];
}

}  // namespace sidelong
