#include "tests/import/level_files.hpp"

namespace sidelong {
namespace {

class TiledShapes : public LevelFiles {
 protected:
  // Loads a map whose tile 200 is `side` pixels square, with these collision shapes.
  Level load_with(std::string_view shapes, std::string_view layers, int side = 32,
                  std::string_view tile_attributes = "", int rules = 2) {
    const std::string tileset = fmt::format(
        R"(<tileset firstgid="200" tilewidth="{0}" tileheight="{0}"><tile id="0" {1}><objectgroup>{2}</objectgroup></tile></tileset>)",
        side, tile_attributes, shapes);
    return load(tmx(props({fmt::format("rules={}", rules)}) + tileset + std::string(layers)));
  }

  static std::string painted(std::uint32_t flips = 0, std::string_view layer = "any") {
    return tile_layer(layer, fmt::format("0,0,0,0, 0,0,0,0, 0,{},0,0", 200 | flips));
  }
};

TEST_F(TiledShapes, ALargeTileFillsTheCellsOfItsShapesAsItIsFlipped) {
  const std::string corner =
      object(R"(width="32" height="64")") + object(R"(x="32" y="32" width="32" height="32")");
  EXPECT_EQ(rows_of(load_with(corner, painted(), 64).ground()), (Rows{"....", ".#..", ".##."}));
  EXPECT_EQ(rows_of(load_with(corner, painted(flip_horizontal), 64).ground()),
            (Rows{"....", "..#.", ".##."}));
  EXPECT_EQ(rows_of(load_with(corner, painted(flip_diagonal), 64).ground()), (Rows{"....", ".##.", "..#."}));
  EXPECT_EQ(rows_of(load_with(corner, object_layer(object(R"(gid="200" x="32" y="96")")), 64).ground()),
            (Rows{"....", ".#..", ".##."}));
  EXPECT_THAT(warnings, IsEmpty());
  EXPECT_EQ(
      rows_of(load_with(object("", R"(<polygon points="0,96 96,96 96,-1 -1,96"/>)"), painted(), 96).ground()),
      (Rows{"...#", "..##", ".###"}));
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("no slopes")));
  EXPECT_EQ(rows_of(load_with("", painted(0, "solid"), 80).ground()), (Rows{"....", ".##.", ".##."}));
  EXPECT_EQ(rows_of(load_with("", painted(0, "platform"), 64).ground()), (Rows{"....", ".--.", "...."}));
}

TEST_F(TiledShapes, EachShapeHasItsOwnClass) {
  const std::string spikes = object(R"(class="Spikes" width="32" height="8")");
  for (const Level& level : {load_with(spikes + object(R"(width="32" height="32")"), painted()),
                             load_with(spikes, painted(), 32, R"(type="solid")")}) {
    EXPECT_EQ(rows_of(level.ground())[2], ".#..");
    EXPECT_EQ(level.things.at(0).box, box_of({1, 0.75}, {2, 1}));
  }
  EXPECT_EQ(
      rows_of(load_with(object(R"(width="32" height="2")", props({"one way=true"})), painted()).ground())[2],
      ".-..");
  EXPECT_THAT(warnings, IsEmpty());
  const Level coin = load_with(object(R"(type="collider" x="8" y="8" width="16" height="16")"), painted(), 32,
                               R"(type="coin")");
  EXPECT_EQ(rows_of(coin.ground())[2], "....");
  EXPECT_EQ(coin.things.at(0).box, box_of({1.25, 0.25}, {1.75, 0.75}));
  EXPECT_EQ(
      load_with(object(R"(type="hazard" width="32" height="32")", "<ellipse/>"), painted()).things.at(0).kind,
      ThingKind::saw);
  EXPECT_EQ(load_with(spikes, object_layer(object(R"(gid="200" y="32")"))).things.at(0).box,
            box_of({0, 2.75}, {1, 3}));
}

TEST_F(TiledShapes, NoShapeChangesMeaningUnannounced) {
  const std::vector<std::pair<std::string, std::string_view>> cases{
      {object(R"(x="28" width="4" height="32")"), "thin strip"},
      {object(R"(y="32")", R"(<polyline points="0,0 32,0"/>)"), "thin strip"},
      {object(R"(y="16" width="32" height="16")"), "thin strip"},
      {object(R"(x="4" y="4" width="24" height="24")"), "only a part of a cell"},
      {object(R"(width="32" height="4")") + object(R"(y="28" width="32" height="4")"),
       "only a part of a cell"},
      {object(R"(width="32" height="32")", "<ellipse/>"), "no slopes"},
      {object(R"(type="ice" width="32" height="32")"), R"(class "ice" has no meaning)"},
  };
  for (const int rules : {1, 2}) {
    for (const auto& [shapes, warning] : cases) {
      EXPECT_EQ(rows_of(load_with(shapes, painted(), 32, "", rules).ground()), (Rows{"....", "....", ".#.."}))
          << shapes;
      EXPECT_THAT(warnings, ElementsAre(HasSubstr(warning)));
    }
    load_with(object("", R"(<polygon points="0,32 16,0 32,32"/>)"), painted(), 32, R"(type="hazard")", rules);
    EXPECT_THAT(warnings, ElementsAre(HasSubstr("upright rectangle")));
    load_with(object(R"(width="32" height="32")"),
              tile_layer("far", "200", R"(width="1" height="1" parallaxx="0.5")"), 32, "", rules);
    EXPECT_THAT(warnings, ElementsAre(HasSubstr("where there is parallax")));
  }
  load_with(object(R"(width="32" height="32")"), object_layer(object(R"(gid="200" y="32")")), 32, "", 1);
  EXPECT_THAT(warnings,
              ElementsAre(HasSubstr("collision shape, which means solid, counts only under rules 2")));
}

}  // namespace
}  // namespace sidelong
