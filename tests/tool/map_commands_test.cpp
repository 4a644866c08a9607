#include <set>

#include "shared/import/load_level.hpp"
#include "tests/tool/level_program.hpp"

namespace sidelong {
namespace {

std::string content_of(const std::filesystem::path& path) {
  return std::string(text_of(read_file(path, 1 << 24)));
}

// Lists everything that a player meets in a level, whatever the order of layers and things.
std::multiset<std::string> facts_of(const std::filesystem::path& path) {
  const LoadedLevel loaded = load_level(path);
  const Level& level = *loaded.level;
  std::multiset<std::string> facts(loaded.warnings.begin(), loaded.warnings.end());
  const auto text = [](FixedVec v) { return fmt::format("{:.2f},{:.2f}", v.x.to_double(), v.y.to_double()); };
  facts.insert(
      fmt::format("{} {} x {}, {} modes", level.title, level.width(), level.height(), level.modes.size()));
  for (const Layer& layer : level.layers) {
    for (int i = 0; i < std::ssize(layer.map.values); ++i) {
      if (layer.map.values[i] == Tile::empty) continue;
      const FixedVec corner = layer.origin + corner_of({i % layer.map.width, i / layer.map.width});
      facts.insert(fmt::format("tile {} {} {}", static_cast<int>(layer.map.values[i]), text(layer.scale),
                               text(corner)));
    }
  }
  for (const Thing& thing : level.things) {
    std::string fact =
        fmt::format("thing {} {} {} {}", static_cast<int>(thing.kind), text(level.layers[thing.layer].scale),
                    text(thing.box.low), text(thing.box.high));
    for (const Motion::Stop& stop : thing.motion.stops)
      fact += fmt::format(" {}@{}", stop.tick, text(stop.offset));
    facts.insert(fact);
  }
  for (const Sign& sign : level.signs) facts.insert(sign.text + text(sign.centre));
  return facts;
}

TEST(NewMap, IsARaceThatRunningRightFinishes) {
  const ScratchFolder folder;
  const std::string map = folder.path() / "my levels" / "first.tmx";
  ASSERT_EQ(run_tool({"new", map}).status, 0);
  const ProgramResult run = run_tool({"trace", map, folder.write("inputs", "900 R")});
  EXPECT_THAT(run.out, testing::EndsWith("\"coins\": 3, \"deaths\": 0, \"finished\": true}\n"));
  EXPECT_EQ(run.err, "");
}

TEST(NewMap, HasTheTilesetOfTheShippedLevels) {
  const ScratchFolder folder;
  run_tool({"new", folder.path() / "a.tmx"});
  EXPECT_EQ(content_of(folder.path() / "sidelong.tsx"), content_of(SIDELONG_SOURCE "/levels/sidelong.tsx"));
}

TEST(NewMap, SurvivesASaveByTiledInBothFormats) {
  const ScratchFolder folder;
  const std::filesystem::path map = folder.path() / "a.tmx";
  run_tool({"new", map});
  const std::multiset<std::string> facts = facts_of(map);
  for (const auto& [format, name] : {std::pair{"json", "a.tmj"}, {"tmx", "a.xml"}}) {
    ASSERT_EQ(run_program({"tiled", "--export-map", format, map, folder.path() / name}).status, 0);
    EXPECT_EQ(facts_of(folder.path() / name), facts);
  }
  EXPECT_EQ(run_program({"tmxrasterizer", map, folder.path() / "a.png"}).status, 0);
}

TEST(NewMap, ReplacesNobodysWork) {
  const ScratchFolder folder;
  const std::string map = folder.write("a.tmx", "my work");
  folder.write("sidelong.tsx", "my tiles");
  const ProgramResult refused = run_tool({"new", map});
  EXPECT_EQ(refused.status, 1);
  EXPECT_THAT(refused.err, testing::HasSubstr("--force"));
  EXPECT_EQ(content_of(map), "my work");
  EXPECT_EQ(run_tool({"new", map, "--force"}).status, 0);
  EXPECT_THAT(content_of(map), testing::HasSubstr("<map"));
  EXPECT_EQ(content_of(folder.path() / "sidelong.tsx"), "my tiles");
}

TEST(Convert, KeepsAllThatAPlayerMeets) {
  const ScratchFolder folder;
  std::vector<std::filesystem::path> levels = shipped_levels();
  levels.push_back(folder.write("margins.txt", "4 3\n0 0 0 0\n0 2 1 0\n0 0 0 0"));
  levels.push_back(folder.write("deep.tmx", R"(<map width="20" height="9" tilewidth="10" tileheight="20">
    <properties><property name="title" value="&lt;a&gt; &amp; &quot;b&quot;"/></properties>
    <objectgroup><object type="spawn" x="10" y="20"/><object width="20" height="20"><text>1 &lt; 2</text></object>
      <object type="enemy" x="90" y="20"><properties><property name="speed" value="3"/></properties>
        <polyline points="0,0 35,0"/></object></objectgroup>
    <objectgroup parallaxx="0.75" parallaxy="1.5" offsetx="3">
      <object type="bridge" x="-30" y="20" width="20" height="20"/><object type="coin" width="7" height="9"/>
      <object type="hazard"><properties><property name="speed" value="2.5"/></properties>
        <polygon points="0,0 30,0 30,70"/></object></objectgroup></map>)"));
  for (const std::filesystem::path& level : levels) {
    const std::filesystem::path converted = folder.path() / "converted.tmx";
    ASSERT_EQ(run_tool({"convert", level, converted, "--force"}).status, 0);
    EXPECT_THAT(facts_of(converted), testing::ContainerEq(facts_of(level))) << level;
  }
}

}  // namespace
}  // namespace sidelong
