#include "tests/import/level_files.hpp"

namespace sidelong {
namespace {

using TiledProperties = LevelFiles;

constexpr std::string_view game_project =
    R"({"folders": ["maps"], "objectTypesFile": "types.xml", "propertyTypes": [
  {"type": "enum", "name": "Look", "storageType": "int", "values": ["dusk", "night"]},
  {"type": "enum", "name": "Modes", "storageType": "int", "values": ["race", "coop", "rush"], "valuesAsFlags": true},
  {"type": "class", "name": "Collision", "members": [{"name": "enabled", "type": "bool", "value": false}]},
  {"type": "class", "name": "Stage", "useAs": ["map"], "members": [{"name": "theme", "type": "int", "propertyType": "Look", "value": 1}]},
  {"type": "class", "name": "Rock", "useAs": ["layer"], "members": [{"name": "collides", "type": "bool", "value": true}]},
  {"type": "class", "name": "Thorn", "useAs": ["object"], "members": [{"name": "hazard", "type": "bool", "value": true}]}]})";

constexpr std::string_view game_types =
    R"(<objecttypes><objecttype name="sign"><property name="text" type="string" default="By class"/></objecttype></objecttypes>)";

std::string staged_map(int rules) {
  return fmt::format(R"(<map class="Stage" width="4" height="1" tilewidth="8" tileheight="8"><properties>
    <property name="rules" value="{}"/><property name="modes" type="int" propertytype="Modes" value="6"/></properties>
    <tileset firstgid="1"><tile id="0" type="sign"><properties><property name="text" value="By tile"/></properties></tile></tileset>
    <objectgroup class="Rock"><object width="8" height="8"/></objectgroup>
    <objectgroup><object type="Thorn"/><object type="sign"/><object gid="1"/>
      <object gid="1"><properties><property name="text" value="Own"/></properties></object>
      <object x="8" width="8" height="8"><properties><property name="collision" type="class" propertytype="Collision"/></properties></object>
    </objectgroup></map>)",
                     rules);
}

TEST_F(TiledProperties, AProjectAboveTheMapGivesItsClassDefaults) {
  folder.write("game.tiled-project", game_project);
  folder.write("types.xml", game_types);
  const Level level = load(staged_map(2), "maps/one/a.tmx");
  EXPECT_EQ(level.theme, "night");
  EXPECT_THAT(level.modes, ElementsAre(ModeId::coop, ModeId::rush));
  EXPECT_EQ(rows_of(level.ground()), Rows{"#..."});
  EXPECT_EQ(level.things.at(0).kind, ThingKind::hazard);
  EXPECT_THAT(level.signs,
              ElementsAre(testing::Field(&Sign::text, "By class"), testing::Field(&Sign::text, "By tile"),
                          testing::Field(&Sign::text, "Own")));
  EXPECT_THAT(load_level(folder.path() / "maps/one/a.tmx").files,
              Contains(canonical(folder.path() / "types.xml")));
  EXPECT_THAT(load(staged_map(2), "elsewhere/a.tmx").things, IsEmpty());
}

TEST_F(TiledProperties, UnderRulesOneAProjectChangesNothingAndWarns) {
  const Level without = load(staged_map(1), "maps/a.tmx");
  folder.write("game.tiled-project", game_project);
  EXPECT_EQ(load(staged_map(1), "maps/a.tmx"), without);
  EXPECT_THAT(warnings, Contains(HasSubstr(R"("hazard" from its class counts only under rules 2)")));
  folder.write("game.tiled-project", game_project.substr(0, 99));
  EXPECT_EQ(load(staged_map(1), "maps/a.tmx"), without);
  EXPECT_THAT(warnings, Contains(HasSubstr("game.tiled-project are not used: the JSON is broken")));
}

TEST_F(TiledProperties, AFalsePropertyTakesAnotherGamesRoleAway) {
  const std::string tileset =
      R"(<tileset firstgid="200" tilewidth="32" tileheight="32"><tile id="0">)" + props({"collides=false"}) +
      R"(<objectgroup><object width="32" height="32"/></objectgroup></tile><tile id="1">)" +
      props({"coin=true"}) + "</tile></tileset>";
  const std::string body = tileset + tile_layer("walls", "200,101", R"(width="2" height="1")") +
                           object_layer(object(R"(gid="201" y="32")", props({"coin=false"})));
  const Level level = load(map_under(2, body));
  EXPECT_EQ(rows_of(level.ground())[0].substr(0, 2), ".#");
  EXPECT_THAT(level.things, IsEmpty());
  EXPECT_EQ(rows_of(load(map_under(1, body)).ground())[0].substr(0, 2), "##");
  EXPECT_THAT(warnings, ElementsAre(HasSubstr(R"("collides" is false counts only)"),
                                    HasSubstr(R"("coin" is false counts only)")));
}

TEST_F(TiledProperties, JsonMeansWhatXmlMeans) {
  const Level xml = load(
      R"(<map width="8" height="6" tilewidth="32" tileheight="32"><properties><property name="rules" value="2"/>
    <property name="modes" type="list"><item value="rush"/><item value="coop"/></property></properties>
    <tileset firstgid="1" tilewidth="32" tileheight="32" fillmode="preserve-aspect-fit"><image source="sidelong.png"/>
      <tile id="0"><objectgroup><object type="hazard" width="32" height="8"/></objectgroup></tile></tileset>
    <objectgroup><object id="1" type="solid" width="192" height="128"><capsule/></object>
      <object id="2" gid="1" y="192" width="64" height="32" opacity="0.5"/>
      <object id="3" x="224" width="32" height="32"><properties><property name="collision" type="class">
        <properties><property name="enabled" type="bool" value="false"/></properties></property></properties></object>
      <object id="4" type="platform" width="32" height="32"><properties><property name="path" type="object" value="5"/></properties></object>
      <object id="5"><polyline points="0,0 64,0"/></object></objectgroup></map>)");
  const Level json = load(R"({"width": 8, "height": 6, "tilewidth": 32, "tileheight": 32, "properties": [
    {"name": "rules", "type": "int", "value": 2},
    {"name": "modes", "type": "list", "value": [{"type": "string", "value": "rush"}, {"type": "string", "value": "coop"}]}],
    "tilesets": [{"firstgid": 1, "tilewidth": 32, "tileheight": 32, "fillmode": "preserve-aspect-fit", "image": "sidelong.png",
      "tiles": [{"id": 0, "objectgroup": {"objects": [{"type": "hazard", "width": 32, "height": 8}]}}]}],
    "layers": [{"type": "objectgroup", "objects": [{"id": 1, "type": "solid", "width": 192, "height": 128, "capsule": true},
      {"id": 2, "gid": 1, "y": 192, "width": 64, "height": 32, "opacity": 0.5},
      {"id": 3, "x": 224, "width": 32, "height": 32, "properties": [{"name": "collision", "type": "class", "value": {"enabled": false}}]},
      {"id": 4, "type": "platform", "width": 32, "height": 32, "properties": [{"name": "path", "type": "object", "value": 5}]},
      {"id": 5, "polyline": [{"x": 0, "y": 0}, {"x": 64, "y": 0}]}]}]})");
  EXPECT_EQ(json, xml);
  EXPECT_THAT(json.modes, ElementsAre(ModeId::rush, ModeId::coop));
  EXPECT_EQ(rows_of(json.ground())[0], ".####...");
  EXPECT_EQ(json.things.at(0).box, box_of({0.5, 0.75}, {1.5, 1}));
  EXPECT_EQ(json.movers.size(), 1U);
}

}  // namespace
}  // namespace sidelong
