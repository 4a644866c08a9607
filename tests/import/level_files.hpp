#pragma once

#include <gmock/gmock.h>

#include "shared/import/load_level.hpp"
#include "tests/support/scratch_folder.hpp"

namespace sidelong {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

using Rows = std::vector<std::string>;

inline void PrintTo(const Vec2& v, std::ostream* out) { *out << v.x << ", " << v.y; }

// Loads levels from a folder that has the editor's tileset in it.
class LevelFiles : public testing::Test {
 protected:
  LevelFiles() {
    for (const char* name : {"sidelong.tsx", "sidelong.png"}) {
      std::filesystem::copy_file(std::filesystem::path(SIDELONG_SOURCE) / "levels" / name,
                                 folder.path() / name);
    }
  }

  Level load(std::string_view text, const std::string& name = "level", RowOrder rows = RowOrder::top_first) {
    const LoadedLevel loaded = load_level(folder.write(name, text), rows);
    warnings = loaded.warnings;
    std::erase_if(warnings,
                  [](const std::string& line) { return line.find("no spawn") != std::string::npos; });
    return *loaded.level;
  }

  std::string refusal(std::string_view text, const std::string& name = "level") {
    try {
      load(text, name);
    } catch (const Error& error) {
      return error.what();
    }
    return "it loaded";
  }

  ScratchFolder folder;
  std::vector<std::string> warnings;  // the last load's warnings, except the one about a missing spawn
};

// Returns a layer's rows from the top:  # solid   - platform   = bridge
inline Rows rows_of(const Layer& layer) {
  Rows rows;
  for (int y = layer.map.height - 1; y >= 0; --y) {
    std::string& row = rows.emplace_back();
    for (int x = 0; x < layer.map.width; ++x) row += ".#-="[static_cast<int>(layer.map.at({x, y}))];
  }
  return rows;
}

inline std::vector<Vec2> centres(const Level& level, ThingKind kind) {
  std::vector<Vec2> found;
  for (const Thing& thing : level.things) {
    if (thing.kind == kind) found.push_back(to_vec2(thing.box.centre()));
  }
  return found;
}

inline Box box_of(Vec2 low, Vec2 high) { return {to_fixed_vec(low), to_fixed_vec(high)}; }

// Wraps `body` in a map whose tiles 1 to 11 are the editor's, and 101 to 111 are the same pictures as the
// map's own art.
inline std::string tmx(std::string_view body, std::string_view attributes = R"(width="4" height="3")") {
  return fmt::format(R"(<map orientation="orthogonal" tilewidth="32" tileheight="32" {}>
<tileset firstgid="1" source="sidelong.tsx"/>
<tileset firstgid="101" name="own" tilewidth="32" tileheight="32" tilecount="11">
<image source="sidelong.png" width="352" height="32"/></tileset>
{}
</map>)",
                     attributes, body);
}

inline std::string tile_layer(std::string_view name, std::string_view csv, std::string_view attributes = "") {
  return fmt::format(R"(<layer name="{}" {}><data encoding="csv">{}</data></layer>)", name, attributes, csv);
}

inline std::string object_layer(std::string_view objects, std::string_view attributes = R"(name="things")") {
  return fmt::format("<objectgroup {}>{}</objectgroup>", attributes, objects);
}

}  // namespace sidelong
