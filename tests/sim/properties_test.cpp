#include "shared/sim/collision.hpp"
#include "shared/sim/touches.hpp"
#include "tests/sim/random_play.hpp"
#include "tests/support/property.hpp"
#include "tests/support/solo_run.hpp"

namespace sidelong {
namespace {

Level random_deep_level(Random& random, std::string_view symbols) {
  Level level = ascii_level(random_room(random, symbols));
  for (int layers = random.between(1, 3); layers > 0; --layers) {
    const Vec2 scale{0.25 * std::pow(16, random.fraction()),
                     random.between(0, 2) ? 0.25 * std::pow(16, random.fraction()) : 1};
    const Cell size{static_cast<int>(25 * scale.x) + 4, static_cast<int>(16 * scale.y) + 4};
    const AsciiRows rows = scatter(random, size, symbols, random.between(2, 12));
    add_layer(level, scale, {-random.fraction(), -random.fraction()}, rows);
  }
  return level;
}

// Tests straight from the definition, sharing no code with the sub-steps.
bool has_hot_spot_in_solid(const Level& level, const Body& body) {
  for (const Layer& layer : level.layers) {
    for (const HotSpot& spot : default_hot_spots) {
      Cell cell;
      for (const Axis axis : {Axis::x, Axis::y}) {
        const double m = layer.scale[axis].to_double();
        const double centre =
            std::floor(body.position[axis].units + body.rule_camera()[axis].units * (m - 1));
        const double offset = spot.offset[axis].units - (spot.offset[axis].units > 0 ? std::ceil(m) : 0);
        cell[axis] = static_cast<int>(std::floor((centre + offset - layer.origin[axis].units) / 65536));
      }
      if (layer.map.at(cell) == Tile::solid) return true;
    }
  }
  return false;
}

// Whether a solid or a platform is within one tick's fall from rest.
bool is_supported(const Level& level, const Body& body) {
  Body lower = body;
  lower.position.y -= rules_1.gravity;
  return has_hot_spot_in_solid(level, lower) || std::ranges::any_of(level.layers, [&](const Layer& layer) {
           return meets_platform(layer, body.centre_in(layer) - layer.origin,
                                 lower.centre_in(layer) - layer.origin);
         });
}

TEST(Property, NoHotSpotEndsATickInASolid) {
  check_property(300, [] {
    Random random = any_random();
    SoloRun run(random_room(random, "####-J"));
    for (const Keys keys : random_keys(random, 600)) {
      if (random.between(0, 50) == 0) {
        run.player().body.velocity =
            FixedVec{Fixed::whole(random.between(-100, 100)), Fixed::whole(random.between(-100, 100))} / 60;
      }
      RC_ASSERT(!has_hot_spot_in_solid(run.level, run.hold(keys).player().body));
    }
  });
}

TEST(Property, NothingTunnelsAtAHundredCellsASecond) {
  check_property(300, [] {
    Random random = any_random();
    const double scale = random.between(0, 1) ? 1 : 0.25 * std::pow(16, random.fraction());
    AsciiRows cage = scatter(random, {9, 9}, "#", 10);
    for (int i = 0; i < 9; ++i) cage[0][i] = cage[8][i] = cage[i][0] = cage[i][8] = '#';
    for (int row = 3; row <= 5; ++row) cage[row].replace(3, 3, 3, ' ');
    Level level = ascii_level({std::string(200, ' ')});
    add_layer(level, {scale, scale}, {100 * scale - 4.5, 100 * scale - 4.5}, cage);
    const LevelState none;
    Body body{{100_cells, 100_cells}};
    for (int tick = 0; tick < 200; ++tick) {
      const double angle = random.fraction() * 6.2832;
      if (tick % 4 == 0) body.velocity = to_fixed_vec(Vec2{std::cos(angle), std::sin(angle)} * (100.0 / 60));
      Path path;
      move_body(body, {level, none}, Platforms::hold, path);
      const Vec2 inside = to_vec2(body.centre_in(level.layers[1]) - level.layers[1].origin);
      RC_ASSERT(std::min(inside.x, inside.y) > 1.49 && std::max(inside.x, inside.y) < 7.51);
    }
  });
}

TEST(Property, MirroredInputsGiveAMirroredPath) {
  check_property(300, [] {
    Random random = any_random();
    AsciiRows rows = random_room(random, "######-Jo");
    SoloRun run(rows);
    for (std::string& row : rows) std::ranges::reverse(row);
    SoloRun mirror(rows);
    mirror.player().faces_left = true;
    for (const Keys keys : random_keys(random, 600)) {
      RC_ASSERT(run.hold(keys).x() == 25 - mirror.hold(mirrored(keys)).x());
      RC_ASSERT(run.y() == mirror.y());
    }
  });
}

TEST(Property, NoHotSpotEndsATickInAnySolidLayerAndNobodyHoversWhateverThePinDoes) {
  check_property(400, [] {
    Random random = any_random();
    SoloRun run(random_deep_level(random, "####-"));
    RC_PRE(!has_hot_spot_in_solid(run.level, run.player().body));
    int still_ticks = 0;
    int hover_ticks = 0;
    for (const Keys keys : random_keys(random, 600)) {
      const double before = run.y();
      const Body body = run.hold(keys).player().body;
      RC_ASSERT(!has_hot_spot_in_solid(run.level, body));
      still_ticks = run.y() == before && !run.player().is_dashing() ? still_ticks + 1 : 0;
      // A tick may end just past the edge that the player ran off, but the next ones must fall.
      const bool is_held = is_supported(run.level, body) || (run.player().hit & side::top);
      hover_ticks = still_ticks > 0 && !is_held ? hover_ticks + 1 : 0;
      RC_ASSERT(hover_ticks < 3);
      RC_ASSERT(still_ticks < 4 || (run.player().hit & sides_across(Axis::y)) != 0);
    }
  });
}

TEST(Property, CameraSpaceDrawnPositionAndTheSimulationAgreeOnOverlap) {
  check_property(3000, [] {
    Random random = any_random();
    // On a grid of 1/64, doubles are exact.
    const auto any = [&](int low, int high) { return random.between(low * 64, high * 64) / 64.0; };
    const Vec2 scale{std::max(any(0, 4), 0.25), std::max(any(0, 4), 0.25)};
    const Vec2 player{any(0, 300), any(0, 60)};
    const Vec2 camera = random.between(0, 1) ? player : Vec2{any(0, 300), any(0, 60)};
    const Vec2 object =
        player - drawn_position({}, scale, camera) + Vec2{any(-2, 2), any(-2, 2)} + Vec2{0x1p-13, 0x1p-13};
    const auto overlap = [](Vec2 a, Vec2 b) {
      return std::abs(a.x - b.x) < 0.875 && std::abs(a.y - b.y) < 0.875;
    };
    const bool in_camera =
        overlap(in_camera_space(player, {1, 1}, camera), in_camera_space(object, scale, camera));
    RC_ASSERT(in_camera == overlap(player, drawn_position(object, scale, camera)));
    const Body body{
        to_fixed_vec(player), {}, camera != player, camera != player ? to_fixed_vec(camera) : FixedVec{}};
    RC_ASSERT(in_camera == touches(body, {.scale = to_fixed_vec(scale)},
                                   {.box = Box::around(to_fixed_vec(object), coin_size)}, 0));
  });
}

TEST(Property, RewindingAndReplayingGivesTheSameHash) {
  check_property(60, [] {
    Random random = any_random();
    const Level level = random_deep_level(random, "######-=JooE^");
    const std::vector<Keys> keys = random_keys(random, 900);
    World world = four_players(level, all_modes[random.between(0, 2)]);
    play_together(world, level, keys, random.between(0, 400));
    World rewound = world;
    play_together(world, level, keys, 300);
    RC_ASSERT(hash_of(rewound) != hash_of(world));
    play_together(rewound, level, keys, 300);
    RC_ASSERT(hash_of(rewound) == hash_of(world));
    RC_ASSERT(rewound == world);
  });
}

}  // namespace
}  // namespace sidelong
