// The maps in cases/, which 0.1.0 refused or misread in silence.
#include "shared/base/text.hpp"
#include "shared/protocol/level_bundle.hpp"
#include "tests/import/level_files.hpp"

namespace sidelong {
namespace {

class TiledCases : public LevelFiles {
 protected:
  TiledCases() { std::filesystem::copy(SIDELONG_SOURCE "/tests/import/cases", folder.path()); }

  std::string text_in(const std::string& name) { return read_text_file(folder.path() / name, 1 << 20); }

  Level load_case(const std::string& name, int rules) {
    std::string text = text_in(name + ".tmx");
    if (rules > 1) {
      const std::size_t body = text.find('\n', text.find("<map")) + 1;
      const bool has_list = text.compare(body, 12, "<properties>") == 0;
      const std::string_view entry = R"(<property name="rules" value="2"/>)";
      text.insert(body + (has_list ? 12 : 0),
                  has_list ? std::string(entry) : fmt::format("<properties>{}</properties>", entry));
    }
    return load(text, name);
  }
};

TEST_F(TiledCases, UnderRulesOneEachWarnsAndKeepsItsHash) {
  struct Case {
    const char* name;
    const char* hash;  // the start of the one that 0.1.0 gives it
    const char* warning;
  };
  for (const Case& known : std::vector<Case>{
           {"aspect_fit", "532ae433d9216bf1", "fits tiles to the grid counts only under rules 2"},
           {"big_solid", "5b0fcc4abae5ecf4", "the rest of its shape counts only under rules 2"},
           {"capsule", "c6c32f5af72752b9", "a capsule is a rectangle here"},
           {"class_false", "25142fbfd4b2b0a9", R"("collision", which is "false", counts only under rules 2)"},
           {"coin_outside", "5f4b714e78311b87", "column 500, row 5: the coin lies outside the level"},
           {"cut_png", "5375fb2fafba3531", "cut.png is damaged or cut short"},
           {"half_tile", "511d1b6374d7e2a5",
            "column 3, row 2: a collision shape that is a thin strip became a whole cell"},
           {"list_modes", "fc704969cfc6806d",
            R"(the list "modes", which is "rush", counts only under rules 2)"},
           {"object_opacity", "27bc7a7dbd45d95e", "its opacity counts only under rules 2"},
           {"origin", "9c24cdd1b1dfd0f5", "Tiled's versions disagree"},
           {"picture_ground", "a7ea0fdc48b40f25",
            R"(has no ground under it: layer "Terrain" is only pictures)"},
           {"platform_with_speed", "d90296b9b8a24aeb",
            "to make it move, give the map the property rules = 2, draw a polyline"},
           {"shape_class", "b231c95eae52b9e3", "which means hazard, counts only under rules 2"},
           {"sign_from_tile", "8358a43713ae4801", R"("text" from its tile counts only under rules 2)"}}) {
    EXPECT_THAT(to_hex(pack_level(load_case(known.name, 1)).hash), testing::StartsWith(known.hash))
        << known.name;
    EXPECT_THAT(warnings, Contains(HasSubstr(known.warning)));
  }
}

TEST_F(TiledCases, ASheetIsAsLargeAsItsImage) {
  for (const int rules : {1, 2}) {
    const Level level = load_case("grown_sheet", rules);
    EXPECT_EQ(rows_of(level.ground())[3], "########");
    EXPECT_EQ(level.art.tiles.at(1).corner, (Cell{0, 16}));
    EXPECT_THAT(warnings, IsEmpty());
  }
  folder.write(
      "grown.tsx",
      R"(<tileset tilewidth="2" tileheight="2" tilecount="1"><image source="sheet.png"/></tileset>)");
  EXPECT_EQ(
      load(
          R"(<map width="1" height="1" tilewidth="2" tileheight="2"><tileset firstgid="1" source="grown.tsx"/>)" +
          tile_layer("solid", "256") + "</map>")
          .art.tiles.at(0)
          .corner,
      (Cell{30, 30}));
}

TEST_F(TiledCases, ATileThatWasCroppedOrDeletedLeavesItsGroundToTheTheme) {
  for (
      const char* tiles :
      {R"(<image source="q.png" width="16" height="16"/>)",
       R"(<tile id="0"><image source="q.png"/><animation><frame tileid="5" duration="9"/></animation></tile>)"}) {
    folder.write(
        "grown.tsx",
        fmt::format(R"(<tileset name="t" tilewidth="16" tileheight="16" tilecount="1">{}</tileset>)", tiles));
    const Level level = load_case("grown_sheet", 1);
    EXPECT_EQ(rows_of(level.ground())[3], "########");
    EXPECT_FALSE(level.ground().has_art);
    EXPECT_THAT(warnings, ElementsAre(HasSubstr(R"(column 3, row 3: tileset "t" no longer has a tile)")));
  }
}

TEST_F(TiledCases, ACollectionsTileIsAsLargeAsItsImage) {
  const Level level = load(map_under(
      2,
      R"(<tileset firstgid="200"><tile id="0" type="coin"><image source="tall.png" width="32" height="32"/></tile></tileset>)" +
          tile_layer("any", "0,0,200", R"(width="1" height="3")")));
  EXPECT_EQ(level.things.at(0).box, box_of({0, 7}, {0.5, 9}));
}

TEST_F(TiledCases, AnImageThatIsCutAnywhereIsLeftToTheTheme) {
  const Bytes png = read_file(folder.path() / "sheet.png", 1 << 20);
  // A BMP of 32 x 32 grey pixels, at three bytes each.
  std::string bmp("BM\x36\x0c\0\0\0\0\0\0\x36\0\0\0\x28\0\0\0\x20\0\0\0\x20\0\0\0\x01\0\x18\0", 30);
  bmp += std::string(24, '\0') + std::string(3072, 'x');
  for (const std::string& whole : {std::string(text_of(png)), bmp}) {
    folder.write("cut.png", whole);
    EXPECT_TRUE(load_case("cut_png", 2).ground().has_art);
    EXPECT_THAT(warnings, IsEmpty());
    for (const std::size_t length : {whole.size() * 2 / 3, whole.size() - 13}) {
      folder.write("cut.png", whole.substr(0, length));
      EXPECT_FALSE(load_case("cut_png", 2).ground().has_art);
      EXPECT_THAT(warnings, ElementsAre(HasSubstr("cut.png is damaged or cut short")));
    }
  }
}

TEST_F(TiledCases, CollisionShapesKeepTheirClassAndSize) {
  const Level spiked = load_case("shape_class", 2);
  EXPECT_EQ(rows_of(spiked.ground())[2], "........");
  EXPECT_EQ(spiked.things.at(0).kind, ThingKind::hazard);
  EXPECT_EQ(spiked.things[0].box, box_of({3, 1}, {4, 1.5}));
  EXPECT_THAT(warnings, IsEmpty());
  EXPECT_EQ(rows_of(load_case("big_solid", 2).ground()),
            (Rows{"........", "........", "########", "########"}));
  EXPECT_THAT(warnings, IsEmpty());
  EXPECT_EQ(rows_of(load_case("half_tile", 2).ground())[2], "...#....");
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("thin strip became a whole cell")));
}

TEST_F(TiledCases, PropertiesAreAsTiledShowsThem) {
  EXPECT_EQ(rows_of(load_case("class_false", 2).ground())[2], "........");
  EXPECT_EQ(load_case("sign_from_tile", 2).signs.at(0).text, "Hello");
  EXPECT_THAT(load_case("list_modes", 2).modes, ElementsAre(ModeId::rush));
  EXPECT_THAT(warnings, IsEmpty());
}

TEST_F(TiledCases, OpacityAndFittedTilesAreAsTiledDrawsThem) {
  EXPECT_EQ(load_case("object_opacity", 2).art.layers.at(1).sprites.at(0).opacity, 0);
  const ArtTile fitted = load_case("aspect_fit", 2).art.tiles.at(0);
  EXPECT_EQ(fitted.size, (Vec2{0.25, 1}));
  EXPECT_EQ(fitted.offset, (Vec2{0.375, 0}));
  const Level level = load(map_under(
      2,
      R"(<tileset firstgid="200" fillmode="preserve-aspect-fit"><tile id="0"><image source="tall.png"/></tile></tileset>)" +
          object_layer(object(R"(gid="200" y="320" width="128" height="128" opacity="0.2")"))));
  EXPECT_EQ(level.art.layers.at(0).sprites.at(0), (Sprite{1, {1.5, 0}, {1, 0}, {0, 4}, no_thing, 51}));
}

TEST_F(TiledCases, ACapsuleHasRoundEnds) {
  const auto capsule = [&](std::string_view attributes) {
    return load(map_under(2, object_layer(object(attributes, "<capsule/>"))));
  };
  const Rows rows = rows_of(capsule(R"(type="solid" width="192" height="128")").ground());
  EXPECT_EQ(rows[0].substr(0, 7) + rows[1].substr(0, 7) + rows[3].substr(0, 7), ".####..######..####..");
  EXPECT_EQ(capsule(R"(type="hazard" width="64" height="64")").things.at(0).kind, ThingKind::saw);
}

TEST_F(TiledCases, WhatNoCameraCanBringInsideIsOutside) {
  const LoadedLevel loaded = load_level(folder.path() / "coin_outside.tmx");
  EXPECT_THAT(loaded.outside, ElementsAre(1, 3));
  for (const std::string_view outside :
       {R"(type="solid" x="1280" width="32" height="32")", R"(type="goal" y="-64")",
        R"(type="hazard" y="400")", R"(gid="101" x="-32" y="32")"}) {
    load(map_under(1, object_layer(object(outside))));
    EXPECT_THAT(warnings, ElementsAre(HasSubstr("outside the level"))) << outside;
  }
  load(map_under(1, tile_layer("solid", "1,1", R"(width="2" height="1" offsetx="1248")")));
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("column 1, row 0: a tile lies outside")));
  load(map_under(1, object_layer(object(R"(type="coin" x="2400" y="32")"), R"(parallaxx="2")")));
  EXPECT_THAT(warnings, IsEmpty());
  load(map_under(1, object_layer(object(R"(type="coin" x="2700" y="32")"), R"(parallaxx="2")")));
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("the coin lies outside")));
}

TEST_F(TiledCases, OtherGamesWordsCountUnderRulesTwo) {
  EXPECT_EQ(rows_of(load_case("picture_ground", 2).ground())[2], "#####");
  EXPECT_THAT(warnings, IsEmpty());
  const Level level =
      load(map_under(2, tile_layer("Ground", "101", R"(width="1" height="1")") +
                            object_layer(object(R"(type="Treasure")") + object(R"(name="Monster 2")") +
                                         object(R"(type="flag")"))));
  EXPECT_EQ(level.ground().map.at({0, 9}), Tile::solid);
  EXPECT_THAT(level.things, ElementsAre(testing::Field(&Thing::kind, ThingKind::coin),
                                        testing::Field(&Thing::kind, ThingKind::enemy),
                                        testing::Field(&Thing::kind, ThingKind::goal)));
}

TEST_F(TiledCases, WhatWasMeantToMoveIsToldHow) {
  load_case("platform_with_speed", 2);
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("to make it move, draw a polyline")));
  const std::string box = R"( width="32" height="32")";
  for (const std::string& body : {object_layer(object(R"(type="MovingPlatform")" + box)),
                                  object_layer(object(R"(type="solid")" + box, props({"change_x=2"}))),
                                  object_layer(props({"speed=2"}) + object(box), R"(name="platform")")}) {
    for (const int rules : {1, 2}) {
      load(map_under(rules, body));
      EXPECT_THAT(warnings, ElementsAre(HasSubstr("to make it move"))) << body;
    }
  }
}

TEST_F(TiledCases, OtherFilesAreRefusedByNameWithTheNextStep) {
  for (const char* name : {"world.ldtk", "world.json"}) {
    EXPECT_THAT(refusal(text_in("world.ldtk"), name), AllOf(HasSubstr("an LDtk project"), HasSubstr("TMX")));
  }
  for (const auto& [text, format] :
       {std::pair{"-1,-1,-1\r\n0,0,12\r\n", "CSV export"},
        {"grass,grass,-1\n", "CSV export"},
        {"return {\n  version = \"1.5\",\n  luaversion = \"5.1\",", "Lua export"},
        {"(function(name,data){\n if(typeof onTileMapLoaded === 'undefined') {\n  if(typeof TileMaps",
         "JavaScript export"}}) {
    EXPECT_THAT(refusal(text), AllOf(HasSubstr(format), HasSubstr("give the map itself")));
  }
}

}  // namespace
}  // namespace sidelong
