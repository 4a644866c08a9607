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
    std::filesystem::copy_file(SIDELONG_SOURCE "/levels/sidelong.tsx", folder.path() / "sidelong.tsx");
    // Tests use this picture as a map's own art, so it is one that never changes.
    std::filesystem::copy_file(SIDELONG_SOURCE "/tests/formats/samples/0.1.0/new/sidelong.png",
                               folder.path() / "sidelong.png");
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

// Wraps `body` in a map whose tiles 1 to 15 are the editor's, and 101 to 111 are its first pictures as the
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

// Returns a list of properties from "name=value" or "name:type=value".
inline std::string props(std::initializer_list<std::string_view> entries) {
  std::string xml = "<properties>";
  for (const std::string_view entry : entries) {
    const std::string_view key = entry.substr(0, entry.find('='));
    const std::size_t colon = key.find(':');
    xml += fmt::format(R"(<property name="{}" type="{}" value="{}"/>)", key.substr(0, colon),
                       colon == std::string_view::npos ? "string" : key.substr(colon + 1),
                       entry.substr(key.size() + 1));
  }
  return xml + "</properties>";
}

inline std::string object(std::string_view attributes, std::string_view body = "") {
  return fmt::format("<object {}>{}</object>", attributes, body);
}

// Wraps `body` in a map of 40 x 10 cells.
inline std::string map_under(int rules, std::string_view body) {
  return tmx(props({fmt::format("rules:int={}", rules)}) + std::string(body), R"(width="40" height="10")");
}

}  // namespace sidelong
