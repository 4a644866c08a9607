#include "shared/math/random.hpp"
#include "tests/import/level_files.hpp"

namespace sidelong {
namespace {

using TiledFormats = LevelFiles;

constexpr std::string_view three_by_two = R"(width="3" height="2")";

std::string packed_layer(std::string_view compression, std::string_view text) {
  return tmx(fmt::format(R"(<layer name="walls"><data encoding="base64" compression="{}">
 {}
</data></layer>)",
                         compression, text),
             three_by_two);
}

// One map that uses many features, as Tiled writes it in each format.
constexpr std::string_view rich_tmx = R"(<?xml version="1.0" encoding="UTF-8"?>
<map orientation="orthogonal" width="3" height="2" tilewidth="32" tileheight="16" backgroundcolor="#102030">
 <properties><property name="title" value="Höhle"/><property name="modes" value="Rush, co-op"/></properties>
 <tileset firstgid="1" name="own" tilewidth="32" tileheight="32" tilecount="11">
  <tileoffset x="2" y="4"/>
  <image source="sidelong.png" trans="ff00ff" width="352" height="32"/>
  <tile id="0"><properties><property name="collides" type="bool" value="true"/></properties></tile>
  <tile id="4" class="coin">
   <objectgroup><object x="8" y="8" width="16" height="16"/></objectgroup>
   <animation><frame tileid="4" duration="90"/><frame tileid="5" duration="60"/></animation>
  </tile>
 </tileset>
 <imagelayer name="sky" repeatx="1" parallaxx="0.1"><image source="sidelong.png"/></imagelayer>
 <group name="all" opacity="0.5">
  <layer name="tiles" width="3" height="2"><data encoding="csv">0,5,0,1,2147483649,1</data></layer>
  <objectgroup name="things">
   <object id="1" type="spawn" x="16" y="8"><point/></object>
   <object id="2" class="hazard" x="0" y="0">
    <properties><property name="speed" type="float" value="2.5"/></properties><polyline points="0,0 64,16"/>
   </object>
   <object id="3" x="0" y="0" width="64" height="16"><text>Jump!</text></object>
   <object id="4" type="hazard" x="64" y="0" width="32" height="16"><ellipse/></object>
  </objectgroup>
 </group>
</map>)";

constexpr std::string_view rich_json = R"({"type": "map", "orientation": "orthogonal", "infinite": false,
 "width": 3, "height": 2, "tilewidth": 32, "tileheight": 16, "backgroundcolor": "#102030",
 "properties": [{"name": "title", "value": "H\u00f6hle"}, {"name": "modes", "value": "Rush, co-op"}],
 "tilesets": [{"firstgid": 1, "name": "own", "tilewidth": 32, "tileheight": 32, "tilecount": 11,
  "tileoffset": {"x": 2, "y": 4}, "image": "sidelong.png", "transparentcolor": "#ff00ff",
  "tiles": [{"id": 0, "properties": [{"name": "collides", "type": "bool", "value": true}]},
   {"id": 4, "type": "coin", "objectgroup": {"objects": [{"x": 8, "y": 8, "width": 16, "height": 16}]},
    "animation": [{"tileid": 4, "duration": 90}, {"tileid": 5, "duration": 60}]}]}],
 "layers": [{"type": "imagelayer", "name": "sky", "repeatx": true, "parallaxx": 0.1, "image": "sidelong.png"},
  {"type": "group", "name": "all", "opacity": 0.5, "visible": true, "layers": [
   {"type": "tilelayer", "name": "tiles", "width": 3, "height": 2, "data": [0, 5, 0, 1, 2147483649, 1]},
   {"type": "objectgroup", "name": "things", "objects": [
    {"id": 1, "type": "spawn", "x": 16, "y": 8, "point": true},
    {"id": 2, "class": "hazard", "x": 0, "y": 0, "polyline": [{"x": 0, "y": 0}, {"x": 64, "y": 16}],
     "properties": [{"name": "speed", "type": "float", "value": 2.5}]},
    {"id": 3, "type": "", "x": 0, "y": 0, "width": 64, "height": 16, "text": {"text": "Jump!"}},
    {"id": 4, "type": "hazard", "x": 64, "y": 0, "width": 32, "height": 16, "ellipse": true}]}]}]})";

TEST_F(TiledFormats, EveryEncodingGivesOneLevel) {
  const Level level = load(tmx(tile_layer("walls", "0,2147483649,0,\n1,1,2"), three_by_two));
  EXPECT_EQ(rows_of(level.ground()), (Rows{".#.", "##-"}));
  for (const std::string& text : {
           packed_layer("", "AAAAAAEAAIAAAAAAAQAAAAEAAAACAAAA"),
           packed_layer("zlib", "eJxjYGBgYGRgaGCA0GDMBMQACMgAhg=="),
           packed_layer("gzip", "H4sIAAAAAAACA2NgYGBgZGBoYIDQYMwExAD0viyBGAAAAA=="),
           packed_layer("zstd", "KLUv/QRYpQAAYAAAAAABAACAAgAAAAIAOwGWFS6/01/A"),
           tmx(R"(<layer><data><tile/><tile gid="1"/><tile/><tile gid="1"/><tile gid="1"/><tile gid="2"/>
                  </data></layer>)",
               three_by_two),
           tmx(tile_layer("walls", R"(<chunk x="2" y="0" width="2" height="2">0,0,2,0</chunk>
                                      <chunk x="-1" y="0" width="3" height="2">0,0,1,0,1,1</chunk>)"),
               R"(width="3" height="2" infinite="1")"),
           std::string(R"({"width": 3, "height": 2, "tilewidth": 32, "tileheight": 32, "infinite": true,
             "tilesets": [{"firstgid": 1, "source": "sidelong.tsx"}],
             "layers": [{"type": "tilelayer", "encoding": "base64", "compression": "zlib", "chunks": [
               {"x": 0, "y": 0, "width": 3, "height": 2, "data": "eJxjYGBgYGRgaGCA0GDMBMQACMgAhg=="}]}]})"),
       }) {
    EXPECT_TRUE(load(text) == level) << text;
  }
}

TEST_F(TiledFormats, XmlAndJsonGiveOneLevel) {
  const Level level = load(rich_tmx);
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("fills only the cell where it is painted")));
  EXPECT_EQ(level.title, "Höhle");
  EXPECT_THAT(level.modes, ElementsAre(ModeId::rush, ModeId::coop));
  EXPECT_EQ(rows_of(level.ground()), (Rows{"...", "###"}));
  EXPECT_EQ(level.things.size(), 4);
  EXPECT_TRUE(load(rich_json) == level);
  EXPECT_TRUE(load("\xEF\xBB\xBF" + std::string(rich_json)) == level);
  EXPECT_TRUE(load("\xEF\xBB\xBF" + std::string(rich_tmx)) == level);
}

TEST_F(TiledFormats, ReadsTheJsonOfOldVersions) {
  folder.write("old set/tiles.json", R"({"tilewidth": 32, "tileheight": 32, "image": "..\\sidelong.png",
    "imagewidth": 352, "imageheight": 32, "tiles": {"1": {"type": "coin"}},
    "tileproperties": {"0": {"collides": "true"}}})");
  const Level level = load(R"({"width": 2, "height": 1, "tilewidth": 32, "tileheight": 32,
    "properties": {"title": "Old"}, "tilesets": [{"firstgid": 1, "source": "old set/tiles.json"}],
    "layers": [{"type": "tilelayer", "data": [1, 2]}]})");
  EXPECT_EQ(level.title, "Old");
  EXPECT_EQ(rows_of(level.ground()), Rows{"#."});
  EXPECT_EQ(level.coins.size(), 1);
  EXPECT_EQ(level.art.images.size(), 1);
}

TEST_F(TiledFormats, TemplatesGiveWhatAnObjectLeavesOut) {
  folder.write("parts/coin.tx", R"(<template><tileset firstgid="7" source="../sidelong.tsx"/>
                                   <object gid="11" width="32" height="32"/></template>)");
  folder.write("parts/gate.tj",
               R"({"type": "template", "object": {"type": "goal", "width": 32, "height": 64}})");
  const std::string objects = object_layer(R"(<object template="parts/coin.tx" x="32" y="32"/>
    <object template="parts/gate.tj" x="0" y="0" width="64"/><object template="parts/gate.tj" type="spring"/>)");
  const Level level = load(tmx(objects));
  EXPECT_THAT(centres(level, ThingKind::coin), ElementsAre(Vec2{1.5, 2.5}));
  EXPECT_THAT(centres(level, ThingKind::goal), ElementsAre(Vec2{1, 2}));
  EXPECT_THAT(centres(level, ThingKind::spring), ElementsAre(Vec2{0.5, 2}));
  const char* without_tilesets = R"(<map width="4" height="3" tilewidth="32" tileheight="32">)";
  EXPECT_TRUE(load(without_tilesets + objects + "</map>") == level);
}

TEST_F(TiledFormats, RefusalsNameTheFilePlaceAndCause) {
  folder.write("a.tx", R"(<template><object template="b.tx"/></template>)");
  folder.write("b.tx", R"(<template><object template="a.tx"/></template>)");
  const std::string far_apart = R"(<chunk x="0" y="0" width="1" height="1">1</chunk>
                                   <chunk x="9000" y="9000" width="1" height="1">1</chunk>)";
  const std::vector<std::array<std::string, 3>> cases{
      {std::string(rich_tmx.substr(0, 300)), "line 4", "XML is broken or cut short"},
      {std::string(rich_json.substr(0, 300)), "line 4", "JSON is broken or cut short"},
      {"", "", "empty"},
      {"# my map\n{}", "", "neither XML nor JSON"},
      {"[1]", "", "not a Tiled map"},
      {"<tileset/>", "", "a Tiled tileset, not a map"},
      {R"(<map orientation="isometric"/>)", "", "isometric"},
      {R"({"orientation": "hexagonal", "layers": []})", "", "hexagonal"},
      {tmx("", R"(width="4097" height="1")"), "4097", "over the limit"},
      {tmx("", R"(width="4,5" height="1")"), "width", "expected a number"},
      {tmx(R"(<tileset firstgid="200" source="gone.tsx"/>)"), "gone.tsx", "is missing"},
      {tmx(tile_layer("walls", "1,1")), R"(layer "walls")", "expected 12 tiles (4 x 3), found 2"},
      {tmx(tile_layer("walls", "")), R"(layer "walls")", "expected 12 tiles (4 x 3), found 0"},
      {tmx(tile_layer("walls", "0,0,0,0,0,x"), three_by_two), R"(layer "walls")", "expected a tile id"},
      {tmx(tile_layer("walls", "0,0,0,0,0,99"), three_by_two), R"(layer "walls": column 2, row 1)",
       "unknown tile id 99"},
      {tmx(object_layer(R"(<object id="7" gid="999"/>)")), R"(layer "things": object 7)",
       "unknown tile id 999"},
      {tmx(object_layer(R"(<object id="7" template="a.tx"/>)")), "object 7", "in a loop"},
      {tmx(object_layer(R"(<object id="7" type="coin" x="9e6"/>)")), "object 7", "past the limit"},
      {packed_layer("", "AAAA!"), R"(layer "walls")", "base64"},
      {packed_layer("zlib", "eJxjYGBgYGRgaGCA"), R"(layer "walls")", "damaged or cut short"},
      {packed_layer("zlib", "eJztwTEBAAAAwqD1T20MH6AAAACAtwEPoAAB"), R"(layer "walls")", "inflates past"},
      {packed_layer("zstd", "KLUv/QRYTQAAEAAAAQCb9wEWGPorsw=="), R"(layer "walls")", "inflates past"},
      {packed_layer("lzma", "AAAA"), R"(layer "walls")", "unknown compression"},
      {tmx(tile_layer("walls", "", R"(width="16000" height="16000")")), R"(layer "walls")", "over the limit"},
      {tmx(tile_layer("walls", far_apart)), R"(layer "walls")", "over the limit"},
      {tmx(object_layer(R"(<object type="coin"/>)", R"(name="far" parallaxy="0.2")")), R"(layer "far")",
       "depth scale 1 x 0.2 is out of range"},
      {tmx(tile_layer("near", "1", R"(width="1" height="1" parallaxx="4.5")")), R"(layer "near")",
       "depth scale 4.5 x 1 is out of range"},
      {tmx(object_layer(R"(<object id="7" type="spawn"/>)", R"(parallaxx="2")")), "object 7", "depth layer"},
  };
  for (const auto& [text, place, cause] : cases) {
    EXPECT_THAT(refusal(text, "bad.tmx"), AllOf(HasSubstr("bad.tmx: "), HasSubstr(place), HasSubstr(cause)));
  }
}

TEST_F(TiledFormats, ADamagedMapLoadsOrIsRefusedInOneLine) {
  const std::array<std::string_view, 8> damage{"", "-1", "0", "99999999", "1e300", "null", "[]", "\n"};
  Random random{1};
  int refused = 0;
  for (int round = 0; round < 600; ++round) {
    std::string text(round % 2 == 0 ? rich_tmx : rich_json);
    const std::size_t digit = text.find_first_of("0123456789", random.between(0, 1000));
    text.replace(digit, text.find_first_not_of("0123456789.", digit) - digit, damage[random.next() % 8]);
    const std::string cause = refusal(text);
    EXPECT_EQ(cause.find('\n'), std::string::npos) << cause;
    refused += cause != "it loaded";
  }
  EXPECT_GT(refused, 100);
}

}  // namespace
}  // namespace sidelong
