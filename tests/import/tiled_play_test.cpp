#include "shared/level/parallax.hpp"
#include "shared/math/random.hpp"
#include "tests/import/level_files.hpp"

namespace sidelong {
namespace {

using TiledPlay = LevelFiles;

TEST_F(TiledPlay, AnObjectsRectangleIsWhatIsTouched) {
  for (const auto& [name, kind] : {std::pair{"spawn", ThingKind::spawn},
                                   {"Coin", ThingKind::coin},
                                   {"enemy", ThingKind::enemy},
                                   {"hazard", ThingKind::hazard},
                                   {"spring", ThingKind::spring},
                                   {"checkpoint", ThingKind::checkpoint},
                                   {"goal", ThingKind::goal}}) {
    for (const char* key : {"class", "type"}) {
      const Level level = load(tmx(
          object_layer(fmt::format(R"(<object {}="{}" x="16" y="32" width="80" height="8"/>)", key, name))));
      ASSERT_EQ(level.things.size(), 1) << name;
      EXPECT_EQ(level.things[0].kind, kind);
      EXPECT_EQ(level.things[0].box, box_of({0.5, 1.75}, {3, 2})) << name;
    }
  }
}

TEST_F(TiledPlay, TerrainIsTheSamePaintedOrPlaced) {
  const Level painted = load(tmx(tile_layer("any", "2,2,0,0, 0,0,0,1, 3,3,0,1")));
  EXPECT_EQ(rows_of(painted.ground()), (Rows{"--..", "...#", "==.#"}));
  EXPECT_THAT(centres(painted, ThingKind::bridge), ElementsAre(Vec2{0.5, 0.5}, Vec2{1.5, 0.5}));
  EXPECT_TRUE(painted.art == Art{});
  EXPECT_TRUE(load(tmx(object_layer(R"(<object type="platform" x="0" y="0" width="64" height="6"/>
    <object type="bridge" x="0" y="64" width="64" height="32"/>
    <object type="solid" x="128" y="33" width="63" height="32" rotation="90"/>)"))) == painted);
  EXPECT_THAT(warnings, IsEmpty());
}

TEST_F(TiledPlay, ALayerNamedSolidIsABinaryMapEvenIfHidden) {
  const Level level = load(tmx(tile_layer("Solid", "0,0,0,0, 0,5,0,0, 104,107,0,101", R"(visible="0")")));
  EXPECT_EQ(rows_of(level.ground()), (Rows{"....", "....", "##.#"}));
  EXPECT_THAT(centres(level, ThingKind::coin), ElementsAre(Vec2{1.5, 1.5}));
  EXPECT_TRUE(level.art == Art{});
}

TEST_F(TiledPlay, APaintedSpikeIsTouchedWhereItsFlipsPutIt) {
  const std::string spikes = fmt::format("7,{},{},{}", 7 | flip_vertical, 7 | flip_diagonal | flip_horizontal,
                                         7 | flip_diagonal | flip_vertical);
  const Level level = load(tmx(tile_layer("any", spikes), R"(width="4" height="1")"));
  EXPECT_THAT(centres(level, ThingKind::hazard),
              ElementsAre(Vec2{0.5, 0.25}, Vec2{1.5, 0.75}, Vec2{2.25, 0.5}, Vec2{3.75, 0.5}));
}

TEST_F(TiledPlay, ARectangleOffTheGridKeepsItsPlaceAndItsEnemy) {
  const Level level = load(tmx(object_layer(R"(<object type="solid" x="16" y="56" width="96" height="32"/>
                                               <object type="enemy" x="48" y="24" width="32" height="32"/>)")));
  ASSERT_EQ(level.layers.size(), 2);
  EXPECT_FALSE(level.layers[1].is_depth());
  EXPECT_EQ(to_vec2(level.layers[1].origin), (Vec2{0.5, 0.25}));
  EXPECT_EQ(rows_of(level.layers[1]), Rows{"###"});
  EXPECT_EQ(reach_of(level.things[0].motion, level.things[0].box), box_of({0.5, 1.25}, {3.5, 2.25}));
  EXPECT_THAT(warnings, IsEmpty());
}

TEST_F(TiledPlay, WhatDoesNotFitCellsIsRoundedWithAWarning) {
  const Level level =
      load(tmx(object_layer(R"(<object id="4" type="solid" x="0" y="0" width="44" height="32"/>
    <object id="5" type="solid" x="32" y="96"><polygon points="0,0 96,-90 96,0"/></object>)")));
  EXPECT_EQ(rows_of(level.ground()), (Rows{"#...", "...#", "..##"}));
  EXPECT_THAT(warnings, ElementsAre(AllOf(HasSubstr("object 4"), HasSubstr("rounded")),
                                    AllOf(HasSubstr("object 5"), HasSubstr("slopes"))));
}

TEST_F(TiledPlay, APolylineHazardWithASpeedIsASaw) {
  const auto saw_with = [](const char* speed) {
    return tmx(object_layer(fmt::format(R"(<object id="3" type="hazard" x="32" y="64"><properties>
      <property name="speed" value="{}"/><property name="size" value="2"/></properties>
      <polyline points="0,0 64,0 64,-32"/></object>)",
                                        speed)));
  };
  const Thing saw = load(saw_with("2")).things.at(0);
  EXPECT_EQ(saw.kind, ThingKind::saw);
  EXPECT_EQ(saw.box_at(0), box_of({0, 0}, {2, 2}));
  EXPECT_EQ(to_vec2(saw.box_at(90).centre()), (Vec2{3, 2}));
  EXPECT_EQ(saw.box_at(180), saw.box_at(0));
  EXPECT_THAT(refusal(saw_with("2,5")), HasSubstr(R"(object 3 at column 1, row 2: its speed is "2,5")"));
}

TEST_F(TiledPlay, TextsAndSignObjectsAreSigns) {
  const Level level =
      load(tmx(object_layer(R"(<object width="64" height="32"><text>Hold&#10;{pin}</text></object>
    <object type="sign" x="32" y="32"><properties><property name="text" value="Go"/></properties></object>)")));
  EXPECT_THAT(level.signs,
              ElementsAre(Sign{to_fixed_vec({1, 2.5}), "Hold {pin}"}, Sign{corner_of({1, 2}), "Go"}));
}

TEST_F(TiledPlay, LayersOfOneScaleMergeAndReachPastTheGround) {
  const Level level = load(
      tmx(tile_layer("near", R"(<chunk x="6" y="1" width="2" height="1">1,2</chunk>)", R"(parallaxx="2")") +
              object_layer(R"(<object type="bridge" x="288" y="32" width="32" height="32"/>)",
                           R"(parallaxx="2")") +
              object_layer(R"(<object type="coin"/>)", R"(parallaxx="0.5")"),
          R"(width="4" height="3" infinite="1")"));
  ASSERT_EQ(level.layers.size(), 3);
  EXPECT_EQ(level.width(), 4);
  EXPECT_EQ(to_vec2(level.layers[1].scale), (Vec2{2, 1}));
  EXPECT_EQ(to_vec2(level.layers[1].origin), (Vec2{6, 1}));
  EXPECT_EQ(rows_of(level.layers[1]), Rows{"#-.="});
  EXPECT_EQ(bridge_at(level, level.layers[1], {3, 0}), 0);
  EXPECT_EQ(level.things[1].layer, 2);
}

TEST_F(TiledPlay, AnInfiniteMapGrowsToHoldWhatIsAtParallaxOne) {
  const Level level =
      load(tmx(tile_layer("any", R"(<chunk x="-2" y="2" width="2" height="2">0,1,0,0</chunk>)") +
                   object_layer(R"(<object gid="10" x="64" y="0"/>
                                     <object type="hazard" x="-900" y="200" width="2000" height="32"/>)"),
               R"(width="2" height="2" infinite="1")"));
  EXPECT_EQ(rows_of(level.ground()), (Rows{"....", "....", "....", "#..."}));
  EXPECT_THAT(centres(level, ThingKind::goal), ElementsAre(Vec2{3.5, 3.5}));
}

// Tiled draws at position + offset + (1 − f) × (view centre − parallax origin), in pixels with y down.
TEST_F(TiledPlay, DepthLayersAreDrawnWhereTiledDrawsThem) {
  Random random{7};
  const auto pick = [&](int low, int high) {
    return Vec2{1.0 * random.between(low, high), 1.0 * random.between(low, high)};
  };
  for (int round = 0; round < 50; ++round) {
    const Vec2 outer = pick(5, 20) / 10;
    const Vec2 inner = pick(5, 20) / 10;
    const Vec2 offset = pick(-99, 99);
    const Vec2 origin = pick(-500, 500);
    const Vec2 view = pick(0, 900);
    const Vec2 corner = pick(-9, 0);  // the ground's corner, in tiles
    const Level level = load(fmt::format(
        R"(<map width="40" height="30" tilewidth="24" tileheight="16" infinite="1" parallaxoriginx="{}"
        parallaxoriginy="{}"><tileset firstgid="1" source="sidelong.tsx"/>
        <layer><data encoding="csv"><chunk x="{}" y="{}" width="1" height="1">1</chunk></data></layer>
        <group parallaxx="{}" parallaxy="{}" offsetx="{}" offsety="{}">
        <group parallaxx="{}" parallaxy="{}" offsetx="5" offsety="-3">
        <objectgroup><object type="coin" x="120" y="64"/></objectgroup>
        <layer><data encoding="csv"><chunk x="5" y="3" width="1" height="1">2</chunk></data></layer>
        </group></group></map>)",
        origin.x, origin.y, corner.x, corner.y, outer.x, outer.y, offset.x, offset.y, inner.x, inner.y));
    const auto in_cells = [&](Vec2 pixels) { return Vec2{pixels.x / 24 - corner.x, 30 - pixels.y / 16}; };
    const Vec2 expected = in_cells({120 + offset.x + 5 + (1 - outer.x * inner.x) * (view.x - origin.x),
                                    64 + offset.y - 3 + (1 - outer.y * inner.y) * (view.y - origin.y)});
    const Layer& layer = level.layers.back();
    for (const FixedVec placed : {level.things.at(0).box.centre(), layer.origin}) {
      EXPECT_LT(length(drawn_position(to_vec2(placed), to_vec2(layer.scale), in_cells(view)) - expected),
                1e-3);
    }
  }
}

TEST_F(TiledPlay, AcceptsTheWordsOfOtherGames) {
  const Level level =
      load(tmx(tile_layer("Platforms", "0,0,0,0, 0,0,0,0, 101,0,0,0") +
               tile_layer("Coins", "105,0,0,0, 0,0,0,0, 0,0,0,0") +
               object_layer(R"(<object x="32" y="64" width="32" height="32"/>
                      <object type="platform" x="0" y="32"><polyline points="0,0 64,0"/></object>)",
                            R"(name="Collision")") +
               object_layer(R"(<object name="Spawn Point" x="16" y="16"/><object type="Fruit" x="48" y="16"/>
        <object name="SlimeEntity" width="128" height="32"/><object x="96" y="64" width="32" height="32">
        <properties><property name="bodyType" value="static"/></properties></object>)")));
  EXPECT_EQ(rows_of(level.ground()), (Rows{"....", "--..", "##.#"}));
  EXPECT_EQ(level.spawns.size(), 1);
  EXPECT_EQ(level.coins.size(), 2);
  EXPECT_EQ(level.things.back().box.size(), enemy_size);
  EXPECT_THAT(warnings, IsEmpty());
}

TEST_F(TiledPlay, SceneryIsNotMadeSolidByTheWordsOfOtherGames) {
  const Level level = load(tmx(tile_layer("walls", "101", R"(width="1" height="1" parallaxx="0.1")")));
  EXPECT_EQ(level.layers.size(), 1);
  EXPECT_EQ(level.art.layers.at(0).depth_layer, -1);
}

TEST_F(TiledPlay, WarnsWhenTheGroundIsOnlyPictures) {
  const std::string spawn = object_layer(R"(<object type="spawn"/>)");
  load(tmx(tile_layer("Tile Layer 1", "101", R"(width="1" height="1")") + spawn));
  EXPECT_THAT(warnings,
              ElementsAre(HasSubstr(R"("Tile Layer 1" is only pictures, and nothing in the map is solid)")));
  load(tmx(tile_layer("solid", "101", R"(width="1" height="1")") + spawn));
  EXPECT_THAT(warnings, IsEmpty());
}

TEST_F(TiledPlay, WarnsOfAModeThatItOffersAndCannotHold) {
  load(tmx(R"(<properties><property name="modes" value="race, coop"/></properties>)" +
           tile_layer("any", "4,5,1,1", R"(width="2" height="2")")));
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("race needs a goal")));
}

TEST_F(TiledPlay, WhatHasNoMeaningIsNamedOnce) {
  const Level level = load(tmx(
      R"(<properties><property name="theme" value="lava"/><property name="modes" value="tag"/></properties>)" +
      tile_layer("Ladders", "101,102", R"(width="2" height="1")") +
      object_layer(R"(<object id="1" type="chest"/><object id="2" type="chest"/><object id="3"/>)")));
  EXPECT_THAT(level.things, IsEmpty());
  EXPECT_THAT(
      warnings,
      ElementsAre(
          HasSubstr(R"(theme "lava")"), HasSubstr(R"(mode "tag")"), HasSubstr("Ladders"),
          HasSubstr(R"(object 1 at column 0, row 0: the class "chest" has no meaning here (and 1 more)"),
          HasSubstr("object 3 at column 0, row 0: it has no class")));
}

}  // namespace
}  // namespace sidelong
