// Follows the two walk-throughs of docs/making-levels.md, and plays the manual's own keys and waypoints on
// them.
#include <sstream>

#include <pugixml.hpp>

#include "tests/tool/level_program.hpp"

namespace sidelong {
namespace {

std::string passage_of(const std::string& page, std::string_view after, std::string_view before) {
  const std::string text = read_text_file(SIDELONG_SOURCE "/docs/" + page, 1 << 20);
  const std::size_t start = text.find(after) + after.size();
  return text.substr(start, text.find(before, start) - start);
}

class Manual : public testing::Test {
 protected:
  void start(const std::string& mode) {
    ASSERT_EQ(run_tool({"new", level, "--mode", mode}).status, 0);
    ASSERT_TRUE(map.load_file(level.c_str()));
  }

  // Erases the floor, whose rows 16 to 19 are in the chunks from row 16.
  void dig(int first_column, int last_column) {
    for (const pugi::xpath_node found : map.select_nodes("//layer[@name='solid']/data/chunk[@y=16]")) {
      const pugi::xml_node chunk = found.node();
      std::istringstream cells(chunk.child_value());
      std::string kept;
      int index = 0;
      for (std::string cell; std::getline(cells, cell, ','); ++index) {
        const int column = chunk.attribute("x").as_int() + index % 16;
        kept += (index > 0 ? "," : "") + (column >= first_column && column <= last_column ? "0" : cell);
      }
      chunk.text() = kept.c_str();
    }
  }

  void add_and_save(const char* place, const std::string& xml) {
    ASSERT_TRUE(map.select_node(place).node().append_buffer(xml.data(), xml.size()));
    ASSERT_TRUE(map.save_file(level.c_str()));
  }

  ScratchFolder folder;
  std::string level = folder.path() / "mine.tmx";
  pugi::xml_document map;
};

TEST_F(Manual, ItsInputsFinishTheFirstLevelWithThePin) {
  start("race");
  dig(28, 43);
  add_and_save("//layer[@name='far']/data",
               R"(<chunk x="33" y="16" width="6" height="1">1,1,1,1,1,1</chunk>)");
  const std::string keys = passage_of("making-levels.md", "finish the first level above:\n\n```\n", "```");
  const ProgramResult check = run_tool({"check", level, "--proof", folder.write("keys", keys)});
  EXPECT_THAT(check.out, testing::HasSubstr("0 deaths, with the pin")) << check.err;
}

TEST_F(Manual, ItsWaypointsFinishTheFirstLanternLevelTogetherAndAlone) {
  start("journey");
  dig(24, 39);
  add_and_save("//objectgroup[@name='objects']", R"(
    <object id="30" name="gate" gid="12" x="1376" y="512" width="32" height="32"/>
    <object id="31"><polyline points="0,0 0,-128"/></object>
    <object id="32" type="door" x="1504" y="160" width="32" height="128"><properties>
      <property name="switch" value="gate"/><property name="path" type="object" value="31"/></properties></object>)");
  const std::string waypoints = folder.write("way", passage_of("proofs.md", "<<'END'\n", "END"));
  for (const std::string flag : {"--late=2:40", "--alone"}) {
    const ProgramResult route = run_tool({"route", level, waypoints, folder.path() / "run", flag});
    EXPECT_THAT(route.out, testing::HasSubstr("which finishes journey")) << route.err;
  }
}

}  // namespace
}  // namespace sidelong
