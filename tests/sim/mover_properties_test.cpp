#include "shared/sim/movers.hpp"
#include "tests/sim/random_play.hpp"
#include "tests/sim/team_run.hpp"
#include "tests/support/property.hpp"

namespace sidelong {
namespace {

// Tests straight from the definition, sharing no code with the sub-steps.
bool has_hot_spot_where(const Body& body, const auto& is_solid) {
  return std::ranges::any_of(default_hot_spots, [&](const HotSpot& spot) {
    const FixedVec short_of_edge{Fixed{spot.offset.x > Fixed{}}, Fixed{spot.offset.y > Fixed{}}};
    return is_solid(body.position + spot.offset - short_of_edge);
  });
}

bool is_in_any_solid(const World& world, const Level& level, const PlayerSlot& slot) {
  return has_hot_spot_where(slot.player.body, [&](FixedVec point) {
    const auto holds_point = [&](const Layer& layer) {
      if (!layer.link) return layer.map.at(cell_of(point)) == Tile::solid;
      const FixedVec offset = lantern_offset(level, *layer.link, slot.lanterns[layer.link->lantern].position);
      return !(slot.player.grip.ghosts & bit_of(layer.link->lantern)) &&
             layer.map.at(cell_of(point - layer.origin - offset)) == Tile::solid;
    };
    const auto covers_point = [&](const MoverShape& mover) {
      const Thing& thing = level.things[mover.thing];
      const Box box = thing.box.moved(mover_offset(level, world.shared_level_state, mover.thing, world.tick));
      return thing.kind != ThingKind::moving_platform && point.x >= box.low.x && point.x < box.high.x &&
             point.y >= box.low.y && point.y < box.high.y;
    };
    return std::ranges::any_of(level.layers, holds_point) || std::ranges::any_of(level.movers, covers_point);
  });
}

TEST(MoverProperty, NoBodyEndsATickWithAHotSpotInASolid) {
  int carried_ticks = 0;
  int squashes = 0;
  check_property(120, [&] {
    Random random = any_random();
    const Level level = random_level_with_movers(random, "####-J_");
    const std::vector<Keys> keys = random_keys(random, 900);
    World world = four_players(level, ModeId::journey);
    for (int tick = 0; tick < 600; ++tick) {
      const Events events = play_together(world, level, keys, 1);
      squashes += std::ranges::count(events, EventKind::death, &Event::kind);
      for (const PlayerSlot& slot : world.slots) {
        RC_ASSERT(slot.player.status != Status::alive || !is_in_any_solid(world, level, slot));
        carried_ticks += slot.player.ride.carries != Ride{}.carries;
      }
    }
  });
  EXPECT_GT(carried_ticks, 5000);
  EXPECT_GT(squashes, 100);
}

TEST(MoverProperty, ARiderWhoPressesNothingKeepsOnePlaceOnATimetabledPlatform) {
  check_property(200, [] {
    Random random = any_random();
    AsciiRows rows(60, std::string(60, ' '));
    rows[0][0] = 'o';
    rows[29][30] = 'S';
    Level level = ascii_level(rows);
    const RandomMover mover = random_mover(random);
    add_mover(level, mover.kind, {28.5 + random.fraction(), 29}, {3, 1}, mover.path, mover.speed);
    SoloRun run(level);
    const FixedVec start = run.player().body.position;
    for (Tick tick = 1; tick < 400; ++tick)
      RC_ASSERT(run.hold(0).player().body.position == start + offset_at(level.things.back().motion, tick));
  });
}

TEST(MoverProperty, ARiderWhoPressesNothingKeepsOnePlaceWhateverTheBearerDoes) {
  check_property(200, [] {
    Random random = any_random();
    // The bearer has a cage in the top left corner, which the ledge never reaches.
    AsciiRows rows(120, std::string(160, ' '));
    const AsciiRows cage = scatter(random, {16, 10}, "##-J", 10);
    for (int row = 0; row < 10; ++row) rows[row].replace(0, 17, cage[row] + '#');
    for (const int row : {0, 10}) rows[row].replace(0, 17, 17, '#');
    rows[9].replace(7, 2, "SL");
    rows[69][100] = 'S';
    rows[119][159] = 'G';
    Level level = ascii_level(rows);
    const Vec2 follow{3 * random.fraction() - 2, 3 * random.fraction() - 2};
    add_lantern_layer(level, follow, {99, 49}, {random.between(0, 1) ? "###" : "---"});
    TeamRun run(level);
    const FixedVec start = run.player(1).body.position;
    RC_ASSERT(run.hold({key::right}, 3).bearer() == 0);
    for (const Keys keys : random_keys(random, 600)) {
      run.hold({keys});
      const FixedVec lantern = run.world.slots[1].lanterns[0].position;
      RC_ASSERT(run.player(1).body.position == start + lantern_offset(level, *level.layers[1].link, lantern));
    }
  });
}

TEST(MoverProperty, AMirroredRunIsMirrored) {
  check_property(200, [] {
    Random random = any_random();
    AsciiRows rows = random_room(random, "######-J");
    rows[0][12] = 'G';
    rows[1][random.between(0, 24)] = 'L';
    AsciiRows ledges = scatter(random, {25, 16}, "##-", 4);
    Level level = ascii_level(rows);
    const Vec2 follow{3 * random.fraction() - 2, 3 * random.fraction() - 2};
    add_lantern_layer(level, follow, {}, ledges);
    for (AsciiRows* picture : {&rows, &ledges}) std::ranges::for_each(*picture, std::ranges::reverse);
    Level flipped = ascii_level(rows);
    add_lantern_layer(flipped, follow, {}, ledges);
    for (int i = 0; i < 4; ++i) {
      RandomMover mover = random_mover(random);
      add_mover(level, mover.kind, mover.corner, mover.size, mover.path, mover.speed);
      for (Vec2& point : mover.path) point.x = -point.x;
      add_mover(flipped, mover.kind, {25 - mover.corner.x - mover.size.x, mover.corner.y}, mover.size,
                mover.path, mover.speed);
    }
    TeamRun run(level);
    TeamRun mirror(flipped);
    for (TeamRun* one : {&run, &mirror}) give_lantern(one->world, 0, one->world.slots[0]);
    for (const PlayerId id : {0, 1}) mirror.player(id).faces_left = true;
    const std::vector<Keys> keys = random_keys(random, 900);
    for (int tick = 0; tick < 500; ++tick) {
      run.hold({keys[tick], keys[tick + 300]});
      mirror.hold({mirrored(keys[tick]), mirrored(keys[tick + 300])});
      for (const PlayerId id : {0, 1}) {
        RC_ASSERT(run.at(id).x == 25 - mirror.at(id).x);
        RC_ASSERT(run.at(id).y == mirror.at(id).y);
      }
    }
  });
}

TEST(MoverProperty, RewindingAndReplayingGivesTheSameWorld) {
  check_property(40, [] {
    Random random = any_random();
    const Level level = random_level_with_movers(random, "######-=Joo^_/C");
    std::vector<Keys> keys = random_keys(random, 900);
    keys[random.between(0, 899)] |= key::respawn;
    World world = four_players(level, ModeId::journey);
    play_together(world, level, keys, random.between(0, 400));
    World rewound = world;
    play_together(world, level, keys, 300);
    play_together(rewound, level, keys, 300);
    RC_ASSERT(rewound == world);
    const std::uint64_t hash = hash_of(world);
    world.lanterns[0].target.x += Fixed{1};
    RC_ASSERT(hash_of(rewound) == hash && hash_of(world) != hash);
  });
}

}  // namespace
}  // namespace sidelong
