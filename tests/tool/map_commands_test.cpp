#include <set>

#include <nlohmann/json.hpp>

#include "shared/import/load_level.hpp"
#include "shared/sim/mode.hpp"
#include "tests/tool/level_program.hpp"

namespace sidelong {
namespace {

std::string content_of(const std::filesystem::path& path) {
  return std::string(text_of(read_file(path, 1 << 24)));
}

constexpr std::string_view wired_map = R"(<map width="40" height="10" tilewidth="8" tileheight="8">
  <properties><property name="rules" value="2"/><property name="modes" value="coop, journey"/></properties>
  <objectgroup><object id="1" type="spawn" x="8" y="8"/><object id="2" type="solid" y="72" width="320" height="8"/>
    <object id="3" type="lantern" name="a" x="40" y="8"/><object id="4" type="plate" name="p" x="64" y="8"/>
    <object id="5"><polygon points="0,0 30,0 30,-17"/></object><object id="6" name="pin" x="99" y="13"/>
    <object id="7" type="door" x="80" y="8" width="8" height="24"><properties><property name="switch" value="p"/>
      <property name="path" type="object" value="5"/><property name="speed" value="2.7"/></properties></object>
    <object id="8" type="platform" x="99" y="40" width="24" height="8"><properties>
      <property name="path" type="object" value="5"/><property name="speed" value="11"/></properties></object>
    <object id="9" type="sign" x="9" y="9"><properties><property name="text" value="a"/>
      <property name="after_failures" value="2"/></properties></object><object id="10" type="goal" x="300" y="8"/></objectgroup>
  <objectgroup><properties><property name="lantern" value="a"/><property name="follow_y" value="-1"/></properties>
    <object type="solid" x="16" y="40" width="24" height="8"/></objectgroup>
  <objectgroup><properties><property name="depth_x" value="2"/><property name="depth_y" value="0.5"/>
    <property name="pin_at" value="pin"/></properties>
    <object type="solid" x="160" y="40" width="24" height="8"/><object type="coin" x="170" y="20"/></objectgroup></map>)";

// Lists everything that a player meets in a level, whatever the order of layers and things.
std::multiset<std::string> facts_of(const std::filesystem::path& path) {
  const LoadedLevel loaded = load_level(path);
  const Level& level = *loaded.level;
  std::multiset<std::string> facts(loaded.warnings.begin(), loaded.warnings.end());
  const auto text = [](FixedVec v) { return fmt::format("{:.2f},{:.2f}", v.x.to_double(), v.y.to_double()); };
  const auto plane = [&](const Layer& layer) {
    return text(layer.scale) + (layer.pin_at ? " pinned " + text(*layer.pin_at) : "") +
           (layer.link ? level.lantern_names[layer.link->lantern] + text(layer.link->follow) : "");
  };
  facts.insert(
      fmt::format("{} {} x {}, {} modes", level.title, level.width(), level.height(), level.modes.size()));
  for (const Layer& layer : level.layers) {
    for (int i = 0; i < std::ssize(layer.map.values); ++i) {
      if (layer.map.values[i] == Tile::empty) continue;
      const FixedVec corner = layer.origin + corner_of({i % layer.map.width, i / layer.map.width});
      facts.insert(
          fmt::format("tile {} {} {}", static_cast<int>(layer.map.values[i]), plane(layer), text(corner)));
    }
  }
  for (const Thing& thing : level.things) {
    std::string fact =
        fmt::format("thing {} {} {} {}", static_cast<int>(thing.kind), plane(level.layers[thing.layer]),
                    text(thing.box.low), text(thing.box.high));
    for (const Motion::Stop& stop : thing.motion.stops)
      fact += fmt::format(" {}@{}", stop.tick, text(stop.offset));
    if (thing.kind == ThingKind::door) {
      for (const ThingId id : level.circuits[thing.circuit].switches)
        fact += " by " + text(level.things[id].box.low);
    }
    facts.insert(fact);
  }
  for (const Sign& sign : level.signs)
    facts.insert(sign.text + text(sign.centre) + std::to_string(sign.after_failures));
  return facts;
}

TEST(NewMap, IsARaceThatRunningRightFinishes) {
  const ScratchFolder folder;
  const std::string map = folder.path() / "my levels" / "first.tmx";
  ASSERT_EQ(run_tool({"new", map}).status, 0);
  const ProgramResult run = run_tool({"trace", map, folder.write("inputs", "900 R")});
  EXPECT_THAT(run.out,
              testing::EndsWith("\"coins\": 3, \"deaths\": 0, \"finished\": true}], \"lanterns\": []}\n"));
  EXPECT_EQ(run.err, "");
}

TEST(NewMap, StartsALevelForEachMode) {
  const ScratchFolder folder;
  for (const ModeId mode : all_modes) {
    const std::string name(traits_of(mode).name);
    ASSERT_EQ(run_tool({"new", folder.path() / (name + ".tmx"), "--mode", name}).status, 0);
    const LoadedLevel loaded = load_level(folder.path() / (name + ".tmx"));
    EXPECT_THAT(offered_modes(*loaded.level), testing::ElementsAre(mode));
    EXPECT_EQ(loaded.level->lanterns.size(), traits_of(mode).min_rules > 1 ? 1U : 0U);
    EXPECT_THAT(loaded.warnings, testing::IsEmpty());
  }
}

TEST(NewMap, HasAProjectWithEveryClassWhoseDefaultsChangeNothing) {
  const ScratchFolder folder;
  const std::filesystem::path map = folder.write("wired.tmx", wired_map);
  const std::multiset<std::string> without_project = facts_of(map);
  run_tool({"new", folder.path() / "a.tmx"});
  EXPECT_EQ(facts_of(map), without_project);
  const nlohmann::json project = nlohmann::json::parse(content_of(folder.path() / "sidelong.tiled-project"));
  const std::string types = content_of(folder.path() / project["objectTypesFile"].get<std::string>());
  for (const ThingKind kind : all_thing_kinds) {
    const std::string name(traits_of(kind).name);
    EXPECT_TRUE(std::ranges::any_of(project["propertyTypes"],
                                    [&](const nlohmann::json& type) { return type["name"] == name; }));
    EXPECT_THAT(types, testing::HasSubstr(fmt::format(R"(<objecttype name="{}")", name)));
  }
  EXPECT_EQ(nlohmann::json::parse(content_of(folder.path() / "sidelong.tiled-session"))["project"],
            "sidelong.tiled-project");
  const nlohmann::json& check = project["commands"].back();
  EXPECT_EQ(check["arguments"], "check %mapfile");
  EXPECT_EQ(run_program({check["command"].get<std::string>(), "check", folder.path() / "a.tmx"}).status, 0);
}

TEST(NewMap, UpdatesAnUntouchedOldTilesetAndNeedsNoNewTileOfAnEditedOne) {
  for (const std::string edit : {"", "<!-- mine -->"}) {
    const ScratchFolder folder;
    std::filesystem::copy(SIDELONG_SOURCE "/tests/formats/samples/0.1.0/new", folder.path());
    const std::string old = content_of(folder.path() / "sidelong.tsx") + edit;
    folder.write("sidelong.tsx", old);
    run_tool({"new", folder.path() / "a.tmx", "--mode", "journey"});
    EXPECT_EQ(load_level(folder.path() / "a.tmx").level->lanterns.size(), 1U);
    EXPECT_EQ(content_of(folder.path() / "sidelong.tsx") == old, !edit.empty());
  }
}

TEST(NewMap, HasTheTilesetOfTheShippedLevels) {
  const ScratchFolder folder;
  run_tool({"new", folder.path() / "a.tmx"});
  EXPECT_EQ(content_of(folder.path() / "sidelong.tsx"), content_of(SIDELONG_SOURCE "/levels/sidelong.tsx"));
}

TEST(NewMap, SurvivesASaveByTiledInBothFormats) {
  const ScratchFolder folder;
  const std::filesystem::path map = folder.path() / "a.tmx";
  run_tool({"new", map, "--mode", "journey"});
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
  levels.push_back(folder.write("wired.tmx", wired_map));
  levels.push_back(folder.write("margins.txt", "4 3\n0 0 0 0\n0 2 1 0\n0 1 0 0"));
  levels.push_back(folder.write("deep.tmx", R"(<map width="20" height="9" tilewidth="10" tileheight="20">
    <properties><property name="title" value="&lt;a&gt; &amp; &quot;b&quot;"/></properties>
    <objectgroup><object type="solid" y="160" width="20" height="20"/>
      <object type="spawn" x="10" y="20"/><object width="20" height="20"><text>1 &lt; 2</text></object>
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
