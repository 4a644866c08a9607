// Moving platforms, doors, lanterns and pinned layers: all that rules 2 join by name.
#include "shared/level/parallax.hpp"
#include "tests/import/level_files.hpp"

namespace sidelong {
namespace {

using TiledWiring = LevelFiles;

std::string lift(std::initializer_list<std::string_view> properties, std::string_view kind = "solid") {
  return object(fmt::format(R"(id="1" name="lift" type="{}" x="96" y="128" width="96" height="32")", kind),
                props(properties));
}

std::string rail(std::string_view shape = "polyline") {
  return object(R"(id="2" name="Rail" x="500" y="7")",
                fmt::format(R"(<{} points="32,0 160,0 160,-96"/>)", shape));
}

std::string lantern(int id, std::string_view name) {
  return object(
      fmt::format(R"(id="{}" name="{}" gid="15" x="{}" y="64" width="32" height="32")", id, name, 32 * id));
}

// Returns a layer with one solid cell, in column 14 and row 7.
std::string ledge(std::initializer_list<std::string_view> properties, std::string_view attributes = "") {
  return fmt::format(
      R"(<layer name="ledge" {}>{}<data encoding="csv"><chunk x="14" y="7" width="1" height="1">1</chunk></data></layer>)",
      attributes, props(properties));
}

std::vector<std::string> stops_of(const Thing& thing) {
  std::vector<std::string> stops;
  stops.reserve(thing.motion.stops.size());
  for (const Motion::Stop& stop : thing.motion.stops) {
    stops.push_back(
        fmt::format("{}: {} {}", stop.tick, stop.offset.x.to_double(), stop.offset.y.to_double()));
  }
  return stops;
}

TEST_F(TiledWiring, APlatformStartsWhereItIsDrawnAndMovesByItsPathsShape) {
  for (const std::string_view path : {"path:object=2", "path= rail", "path=2"}) {
    const Level level = load(map_under(2, object_layer(lift({path, "speed=2"}) + rail())));
    ASSERT_EQ(level.things.size(), 1U);
    EXPECT_EQ(level.things[0].kind, ThingKind::moving_solid);
    EXPECT_EQ(level.things[0].box, box_of({3, 5}, {6, 6}));
    EXPECT_THAT(stops_of(level.things[0]),
                ElementsAre("0: 0 0", "120: 4 0", "210: 4 3", "300: 4 0", "420: 0 0"));
    EXPECT_THAT(warnings, IsEmpty());
  }
  const Level round = load(map_under(2, object_layer(lift({"path=rail", "speed=2"}, "platform")) +
                                            object_layer(rail("polygon"), R"(name="solid")")));
  EXPECT_EQ(round.things.at(0).kind, ThingKind::moving_platform);
  EXPECT_THAT(stops_of(round.things[0]), ElementsAre("0: 0 0", "120: 4 0", "210: 4 3", "360: 0 0"));
  EXPECT_THAT(round.ground().map.values, testing::Each(Tile::empty));
}

TEST_F(TiledWiring, ADoorListensToAllSwitchesOfItsNameAndNeverGoesRound) {
  const std::string switches = object(R"(id="3" name="other" type="lever")") +
                               object(R"(id="4" name="Rail" type="plate")") +
                               object(R"(id="5" name="rail" gid="13" y="32")");
  for (const std::string_view link : {"switch=RAIL", "switch:object=4"}) {
    const Level level = load(map_under(
        2, object_layer(lift({link, "path=rail", "speed=2"}, "door") + rail("polygon") + switches)));
    const Circuit& circuit = level.circuits.at(level.things.at(0).circuit);
    EXPECT_THAT(circuit.doors, ElementsAre(0));
    EXPECT_THAT(circuit.switches, ElementsAre(2, 3));
    EXPECT_EQ(offset_at(level.things[0].motion, period_of(level.things[0].motion) / 2), to_fixed_vec({4, 3}));
    EXPECT_THAT(warnings, ElementsAre(AllOf(HasSubstr(R"(object 3 "other")"), HasSubstr("opens no door"))));
  }
}

TEST_F(TiledWiring, ALanternMovesItsLayersFromWhereTheyArePainted) {
  const Level level =
      load(map_under(2, ledge({"lantern=b"}) + object_layer(lantern(1, "a") + lantern(2, "b")) + "<group>" +
                            props({"lantern:object=1", "follow_x=-1", "follow_y=0.25"}) + ledge({}) +
                            object_layer(object(R"(type="coin")")) + "</group>"));
  EXPECT_THAT(warnings, IsEmpty());
  EXPECT_THAT(level.lantern_names, ElementsAre("a", "b"));
  EXPECT_EQ(level.home_of(1), to_fixed_vec({2.5, 8.5}));
  ASSERT_EQ(level.layers.size(), 3U);
  EXPECT_EQ(level.layers[1].link, (LanternLink{1, to_fixed_vec({0.5, 0}), 0}));
  EXPECT_EQ(level.layers[2].link, (LanternLink{0, to_fixed_vec({-1, 0.25}), 2}));
  EXPECT_EQ(level.layers[2].origin, to_fixed_vec({14, 2}));
  EXPECT_EQ(level.things.at(2).layer, 2);
}

TEST_F(TiledWiring, PicturesFollowTheirLanternAndLeaveTheGroundToTheTheme) {
  const std::string pictures = object_layer(props({"lantern=a"}) + object(R"(gid="101" y="32")"));
  const Level level = load(map_under(
      2, object_layer(lantern(1, "a") + object(R"(type="solid" width="32" height="32")")) + pictures));
  EXPECT_TRUE(level.layers.at(level.art.layers.at(0).depth_layer).link);
  EXPECT_FALSE(level.ground().has_art);
}

TEST_F(TiledWiring, APinnedLayerStandsWhereItIsPainted) {
  const std::string marker =
      object_layer(object(R"(id="9" name="here" x="320" y="192" width="32" height="32")"));
  for (const Vec2 scale : {Vec2{0.5, 1}, Vec2{2, 0.75}, Vec2{4, 4}}) {
    const Level level = load(map_under(
        2, ledge({fmt::format("depth_x={}", scale.x), fmt::format("depth_y={}", scale.y), "pin_at=here"}) +
               marker));
    const Layer& layer = level.layers.at(1);
    EXPECT_EQ(to_vec2(layer.scale), scale);
    EXPECT_EQ(layer.pin_at, to_fixed_vec({10.5, 3.5}));
    EXPECT_EQ(drawn_position(to_vec2(layer.origin), scale, {10.5, 3.5}), (Vec2{14, 2}));
    EXPECT_THAT(warnings, IsEmpty());
  }
}

TEST_F(TiledWiring, HintsModesAndTheCaveAreRead) {
  const Level level =
      load(tmx(props({"rules=2", "modes=Keeper, journey", "theme=cave"}) +
               object_layer(object(R"(type="sign")", props({"text=Pin", "after_failures=3"})))));
  EXPECT_THAT(level.modes, ElementsAre(ModeId::keeper, ModeId::journey));
  EXPECT_EQ(level.signs.at(0).after_failures, 3);
  EXPECT_THAT(warnings, IsEmpty());
}

TEST_F(TiledWiring, RefusalsNameTheObjectItsColumnAndRowAndTheCause) {
  const std::string lit = object_layer(lantern(1, "a"));
  const std::string_view at_ledge = R"(layer "ledge", with a tile at column 14, row 7)";
  const std::string_view at_lift = R"(object 1 "lift" at column 3, row 4)";
  const std::vector<std::tuple<std::string, std::string_view, std::string_view>> cases{
      {ledge({"lantern=b"}) + lit, at_ledge, R"("b", but there is no such lantern)"},
      {ledge({"follow_x=1"}) + lit, at_ledge, "names no lantern"},
      {ledge({"lantern=a", "follow_y=1.5"}) + lit, at_ledge,
       R"(follow_y is "1.5"; expected a number from -2 to 1)"},
      {ledge({"lantern=a", "follow_x=-2.1"}) + lit, at_ledge, "follow_x"},
      {ledge({"lantern=a"}, R"(parallaxx="2")") + lit, at_ledge, "parallax back to 1"},
      {ledge({"lantern=a", "depth_x=2"}) + lit, at_ledge, "both a lantern and depth_x"},
      {ledge({"depth_x=2"}), at_ledge, "no pin_at"},
      {ledge({"depth_x=2", "pin_at:object=7"}), at_ledge, "object 7, which is missing"},
      {ledge({"depth_x=5", "pin_at=a"}) + lit, "column 14, row 7", "from 0.25 to 4"},
      {object_layer(lift({"path=rail"}, "door") + rail()), at_lift, "has no switch"},
      {object_layer(lift({"path=rail", "switch=red"}, "door") + rail()), at_lift, "no such switch"},
      {object_layer(lift({"switch=red", "path:object=0"}, "door")), at_lift, "has no path"},
      {object_layer(lift({"path:object=9"})), at_lift, "path is object 9, which is missing"},
      {object_layer(lift({"path=lift"})), at_lift, "no polyline or polygon"},
      {object_layer(lift({"path=rail"}) + rail() + rail()), at_lift, "rename one"},
      {object_layer(lift({"path=rail", "speed=-1"}) + rail()), at_lift, "speed"},
      {lit + object_layer(props({"lantern=a"}) + lift({"path=rail"}) + rail()), at_lift,
       "a moving solid cannot be on a lantern's layer"},
      {object_layer(lantern(1, "a") + lantern(2, "A")), R"(object 2 "A" at column 2, row 1)", "same name"},
      {object_layer(lantern(1, "a") + lantern(2, "b") + lantern(3, "c") + lantern(4, "d") + lantern(5, "e")),
       R"(object 5 "e" at column 5, row 1)", "limit of 4 lanterns"},
  };
  for (const auto& [body, place, cause] : cases) {
    EXPECT_THAT(refusal(map_under(2, body)), AllOf(HasSubstr(place), HasSubstr(cause)));
  }
}

TEST_F(TiledWiring, UnderRulesOneEachNewWordWarnsAndChangesNothing) {
  const auto classed = [](std::string_view name) {
    return object_layer(object(fmt::format(R"(type="{}")", name)));
  };
  const auto sign = [](std::string_view extra) {
    return object_layer(object(R"(type="sign")", props({"text=a", extra})));
  };
  std::vector<std::tuple<std::string, std::string, std::string>> cases{
      {"path", object_layer(lift({"path=rail"})), object_layer(lift({}))},
      {"after_failures", sign("after_failures=2"), sign("other=2")},
  };
  for (const char* word :
       {"door", "plate", "lever", "lantern", "ground", "terrain", "treasure", "monster", "flag"})
    cases.emplace_back(word, classed(word), "");
  for (const char* name : {"lantern", "follow_x", "follow_y", "depth_x", "depth_y", "pin_at"})
    cases.emplace_back(name, ledge({fmt::format("{}=2", name)}), ledge({}));
  for (const auto& [word, with, without] : cases) {
    const Level plain = load(map_under(1, without));
    EXPECT_EQ(load(map_under(1, with)), plain) << word;
    EXPECT_THAT(warnings, ElementsAre(AllOf(HasSubstr(word), HasSubstr("rules = 2"))));
  }
  EXPECT_THAT(load(tmx(props({"modes=journey, coop"}))).modes, ElementsAre(ModeId::coop));
  EXPECT_THAT(warnings, ElementsAre(AllOf(HasSubstr("journey"), HasSubstr("rules = 2"))));
}

}  // namespace
}  // namespace sidelong
