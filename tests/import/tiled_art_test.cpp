#include "tests/import/level_files.hpp"

namespace sidelong {
namespace {

using TiledArt = LevelFiles;

TEST_F(TiledArt, KeepsOnlyTheTilesInUseWithTheirFlipsAndTint) {
  const Level level =
      load(tmx(tile_layer("a", fmt::format("0,0,0,0, 0,103,0,0, 0,0,{},0", 103 | flip_diagonal),
                          R"(offsetx="8" offsety="16" opacity="0.5" tintcolor="#ff8000")"),
               R"(width="4" height="3" backgroundcolor="#102030")"));
  EXPECT_EQ(level.art.background_rgb, 0x102030);
  ASSERT_EQ(level.art.tiles.size(), 1);
  EXPECT_EQ(level.art.tiles[0], (ArtTile{.corner = {64, 0}, .pixels = {32, 32}, .size = {1, 1}}));
  EXPECT_EQ(level.art.images.at(0).width, 352);
  const ArtLayer& layer = level.art.layers.at(0);
  EXPECT_EQ(layer.origin, (Vec2{1.25, -0.5}));
  EXPECT_THAT(layer.tiles.values, ElementsAre(0, 1 | flip_diagonal, 1, 0));
  EXPECT_THAT(layer.tint, ElementsAre(255, 128, 0, 128));
}

TEST_F(TiledArt, CutsSheetsWithMarginsAndCollections) {
  const Level level =
      load(tmx(R"(<tileset firstgid="200" tilewidth="100" tileheight="8" margin="1" spacing="2">
    <tileoffset x="16" y="8"/><image source="sidelong.png" width="352" height="32"/>
    <tile id="4"><animation><frame tileid="0" duration="50"/></animation></tile></tileset>
    <tileset firstgid="300"><tile id="9" x="3" y="4" width="16" height="8"><image source="sidelong.png"/></tile>
    </tileset>)" +
               tile_layer("a", "204,309", R"(width="2" height="1")")));
  EXPECT_THAT(level.art.tiles,
              ElementsAre(ArtTile{0, {103, 11}, {100, 8}, {3.125, 0.25}, {0.5, -0.25}, {{1, 50}}},
                          ArtTile{0, {1, 1}, {100, 8}, {3.125, 0.25}, {0.5, -0.25}},
                          ArtTile{0, {3, 4}, {16, 8}, {0.5, 0.25}}));
  EXPECT_EQ(level.art.images.size(), 1);
}

TEST_F(TiledArt, SpritesTurnSortAndStandForTheirThings) {
  const Level level =
      load(tmx(object_layer(R"(<object gid="101" x="32" y="64" width="64" height="32" rotation="90"/>
    <object gid="105" type="coin" x="0" y="32" width="32" height="32"/><object gid="101" visible="0"/>)") +
               tile_layer("bridge", "103", R"(width="1" height="1")")));
  const std::vector<Sprite>& sprites = level.art.layers.at(0).sprites;
  ASSERT_EQ(sprites.size(), 2);
  EXPECT_EQ(sprites[0].thing, level.coins.at(0));
  EXPECT_EQ(sprites[1].thing, no_thing);
  EXPECT_EQ(sprites[1].corner, (Vec2{1, 1}));
  EXPECT_LT(length(sprites[1].across - Vec2{0, -2}) + length(sprites[1].up - Vec2{1, 0}), 1e-9);
  EXPECT_EQ(level.art.layers.at(1).sprites.at(0).thing, bridge_at(level, level.ground(), {0, 2}));
}

TEST_F(TiledArt, TheThemeDrawsTheGroundUnlessArtShowsIt) {
  const auto floor_of = [](int tile) { return fmt::format("0,0,0,0, 0,0,0,0, {0},{0},{0},{0}", tile); };
  const std::string rectangle = object_layer(R"(<object type="solid" y="64" width="128" height="32"/>)");
  const std::string sky =
      R"(<imagelayer repeatx="1" offsety="64"><image source="sidelong.png"/></imagelayer>)";
  const auto has_art = [&](const std::string& layers) { return load(tmx(layers)).ground().has_art; };
  EXPECT_TRUE(has_art(tile_layer("solid", floor_of(101))));
  EXPECT_TRUE(has_art(tile_layer("grass", floor_of(101)) + rectangle));
  EXPECT_TRUE(
      has_art(tile_layer("grass", floor_of(101)) + tile_layer("solid", floor_of(1), R"(visible="0")")));
  EXPECT_FALSE(has_art(tile_layer("grass", floor_of(101)) + tile_layer("solid", floor_of(1))));
  EXPECT_FALSE(has_art(tile_layer("bush", "0,0,0,0, 101,0,0,0, 0,0,0,0") + rectangle));
  EXPECT_FALSE(has_art(sky + rectangle));
}

TEST_F(TiledArt, LayersKnowTheirDepthAndWhetherTheyHidePlayers) {
  const Level level = load(tmx(
      R"(<imagelayer parallaxx="0.5" repeatx="1" offsety="32"><image source="sidelong.png"/></imagelayer>)" +
      tile_layer("solid", "101", R"(width="1" height="1" parallaxx="0.5")") +
      object_layer(R"(<object type="spawn"/>)") + tile_layer("leaves", "101", R"(width="1" height="1")")));
  const std::vector<ArtLayer>& layers = level.art.layers;
  ASSERT_EQ(layers.size(), 3);
  EXPECT_EQ(layers[0].sprites.at(0), (Sprite{1, {0, 1}, {11, 0}, {0, 1}}));
  EXPECT_TRUE(layers[0].repeat_x);
  EXPECT_EQ(layers[0].depth_layer, -1);
  EXPECT_EQ(layers[1].depth_layer, 1);
  EXPECT_TRUE(level.layers[1].has_art);
  EXPECT_FALSE(layers[1].in_front);
  EXPECT_TRUE(layers[2].in_front);
}

TEST_F(TiledArt, AMissingOrBrokenImageWarnsAndLeavesTheTheme) {
  const std::string map = tmx(tile_layer("solid", "101,102", R"(width="2" height="1")"));
  folder.write("sidelong.png", "no picture");
  EXPECT_FALSE(load(map).ground().has_art);
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("sidelong.png is no PNG")));
  remove(folder.path() / "sidelong.png");
  const Level level = load(map);
  EXPECT_EQ(rows_of(level.ground())[0], "##..");
  EXPECT_TRUE(level.art == Art{});
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("sidelong.png is missing")));
}

}  // namespace
}  // namespace sidelong
