#include "shared/bot/bad_starts.hpp"

#include <gmock/gmock.h>

#include "tests/support/ascii_level.hpp"

namespace sidelong {
namespace {

Level room_with_checkpoint() {
  return ascii_level({"####################",  //
                      "#                  #",  //
                      "#C          S     G#",  //
                      "####################"});
}

TEST(BadStarts, NoneInASoundLevel) {
  EXPECT_THAT(find_bad_starts(room_with_checkpoint()), testing::IsEmpty());
}

TEST(BadStarts, FindsASpawnInsideADepthLayerWhereTheCameraPutsIt) {
  Level level = room_with_checkpoint();
  add_layer(level, {0.5, 1}, {6, 1}, {"#"});
  const std::vector<BadStart> found = find_bad_starts(level);
  ASSERT_EQ(found.size(), 1);
  EXPECT_EQ(found[0].kind, BadStart::Kind::in_solid);
  EXPECT_EQ(found[0].start, level.spawns[0]);
  EXPECT_EQ(found[0].place, centre_of({6, 1}));
}

TEST(BadStarts, FindsACheckpointInTheWayOfASaw) {
  Level level = room_with_checkpoint();
  level.things.push_back({ThingKind::saw, 0, Box::around(centre_of({6, 1}), body_size),
                          travel_along({{}, {-5_cells, {}}}, 4_cells)});
  prepare_level(level);
  const std::vector<BadStart> found = find_bad_starts(level);
  ASSERT_EQ(found.size(), 1);
  EXPECT_EQ(found[0].kind, BadStart::Kind::in_hazard);
  EXPECT_EQ(level.things[found[0].start].kind, ThingKind::checkpoint);
}

TEST(BadStarts, FindsAPocketThatOnlyLayersTogetherClose) {
  Level level = room_with_checkpoint();
  add_layer(level, {2, 1}, {10, 1}, {"#"});
  EXPECT_THAT(find_bad_starts(level), testing::IsEmpty());
  add_layer(level, {0.5, 1}, {2, 2}, {"#"});
  const std::vector<BadStart> found = find_bad_starts(level);
  ASSERT_EQ(found.size(), 1);
  EXPECT_EQ(found[0].kind, BadStart::Kind::walled_in);
  EXPECT_THAT(found[0].layers, testing::ElementsAre(0, 1, 2));
}

}  // namespace
}  // namespace sidelong
