#include "shared/level/thing_index.hpp"

#include <algorithm>
#include <set>
#include <tuple>
#include <vector>

#include <gmock/gmock.h>

#include "shared/level/limits.hpp"
#include "shared/math/random.hpp"
#include "tests/bot/courses.hpp"

namespace sidelong {
namespace {

FixedVec random_point(Random& random, int cells) {
  const int units = Fixed::whole(cells).units;
  return {{random.between(0, units)}, {random.between(0, units)}};
}

// Things that share periods but not timetables, and jump back to their start. A fifth stay put, and a quarter
// are copies of the thing before.
std::vector<Thing> random_things(Random& random, FixedVec low, int cells) {
  std::vector<Thing> things;
  while (things.size() < 300) {
    Thing thing{random.between(0, 1) ? ThingKind::saw : ThingKind::enemy};
    const FixedVec start = random_point(random, cells);
    thing.box = {low + start, low + start + random_point(random, random.between(0, 9) ? 2 : 100)};
    const Tick period = 100 * random.between(0, 4);
    for (Tick tick = 0; tick < period; tick += random.between(1, 150)) {
      thing.motion.stops.push_back({tick, random_point(random, cells) - start});
    }
    if (period > 0) thing.motion.stops.push_back({period, random_point(random, cells) - start});
    if (!things.empty() && random.between(0, 3) == 0)
      thing = {thing.kind, 0, things.back().box, things.back().motion};
    things.push_back(thing);
  }
  return things;
}

std::vector<ThingId> found_at(const ThingIndex& index, const std::vector<Thing>& things, const Box& area,
                              Tick tick) {
  std::vector<ThingId> found;
  index.for_each_near(things, area, tick, [&](ThingId id) {
    if (things[id].box_at(tick).overlaps(area)) found.push_back(id);
  });
  std::ranges::sort(found);
  return found;
}

TEST(ThingIndexAtATick, FindsWhatBruteForceFindsOnceEach) {
  Random random{1};
  for (const int cells : {10, 60, 31'900}) {
    const std::vector<Thing> things =
        random_things(random, {limits::min_coordinate, limits::min_coordinate}, cells);
    const ThingIndex index(things, [](const Thing& thing) { return thing.layer == 0; });
    for (int query = 0; query < 1500; ++query) {
      // The area overlaps a corner of some thing by the least amount possible.
      const Tick tick = random.between(-500, 5000);
      const Box box = things[random.between(0, 299)].box_at(tick);
      const FixedVec unit{one_unit, one_unit};
      const Box area =
          query % 2 ? Box{box.high - unit, box.high + body_size} : Box{box.low - body_size, box.low + unit};
      std::vector<ThingId> expected;
      for (ThingId id = 0; id < things.size(); ++id) {
        if (things[id].box_at(tick).overlaps(area)) expected.push_back(id);
      }
      ASSERT_EQ(found_at(index, things, area, tick), expected);
    }
  }
}

TEST(ThingIndexByReach, FindsEveryKindAndReachThatBruteForceFinds) {
  Random random{2};
  const std::vector<Thing> things = random_things(random, {}, 200);
  const ThingIndex index(things, [](const Thing& thing) { return thing.layer == 0; });
  const auto key = [](const Thing& thing, const Box& reach) {
    return std::tuple(thing.kind, reach.low.x, reach.low.y, reach.high.x, reach.high.y);
  };
  for (int query = 0; query < 100; ++query) {
    const Box area = Box::around(random_point(random, 200), body_size);
    std::set<decltype(key({}, {}))> found;
    std::set<decltype(key({}, {}))> expected;
    index.for_each_reach(area, [&](ThingId id, const Box& reach) { found.insert(key(things[id], reach)); });
    for (const Thing& thing : things) {
      const Box reach = reach_of(thing.motion, thing.box);
      if (reach.overlaps(area)) expected.insert(key(thing, reach));
    }
    ASSERT_TRUE(found == expected);
  }
}

// Returns the mean cost of queries for a body anywhere along y = 1.5, over ten minutes.
int mean_query_cost(const std::vector<Thing>& things) {
  const ThingIndex index(things, [](const Thing& thing) { return thing.layer == 0; });
  Random random{3};
  int cost = 0;
  for (int query = 0; query < 1000; ++query) {
    const Box area = Box::around(centre_of({random.between(0, 3999), 1}), body_size);
    cost += index.for_each_near(things, area, random.between(0, 36'000), [](ThingId) {});
  }
  return cost / 1000;
}

TEST(ThingIndexCost, IsLogarithmicInTheEnemiesOnAFloor) {
  const Level level = courses::enemy_floor(4000);
  EXPECT_LT(mean_query_cost(level.things), 40);
  const Box area = Box::around(centre_of({2000, 1}), body_size);
  EXPECT_LT(level.ground().index.for_each_reach(area, [](ThingId, const Box&) {}), 10);
}

TEST(ThingIndexCost, IsLogarithmicInSawsThatCrossOnLongPaths) {
  std::vector<Thing> saws;
  for (int x = 0; x < 4000; x += 2) {
    const FixedVec end{x % 4 == 0 ? 2000_cells : -2000_cells, 20_cells};
    saws.push_back(
        {ThingKind::saw, 0, Box::around(centre_of({x, 1}), body_size), travel_along({{}, end}, 9_cells)});
  }
  EXPECT_LT(mean_query_cost(saws), 60);
}

TEST(ThingIndexCost, IsLogarithmicInHugeThingsElsewhere) {
  std::vector<Thing> hazards;
  hazards.reserve(2000);
  for (int y = 0; y < 2000; ++y)
    hazards.push_back({ThingKind::hazard, 0, {corner_of({0, y}), corner_of({4000, y + 1})}});
  EXPECT_LT(mean_query_cost(hazards), 40);
}

}  // namespace
}  // namespace sidelong
