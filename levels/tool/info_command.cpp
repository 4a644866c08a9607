#include "levels/tool/info_command.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "shared/sim/mode.hpp"

namespace sidelong {
namespace {

std::ptrdiff_t solid_cells(const Layer& layer) { return std::ranges::count(layer.map.values, Tile::solid); }

std::ptrdiff_t solid_cells_at_scale_one(const Level& level) {
  std::ptrdiff_t cells = 0;
  for (const Layer& layer : level.layers) cells += layer.is_depth() || layer.link ? 0 : solid_cells(layer);
  return cells;
}

std::vector<std::string> centres_of(const Level& level, ThingKind kind) {
  std::vector<std::string> centres;
  for (const Thing& thing : level.things) {
    if (thing.kind != kind) continue;
    const Vec2 centre = to_vec2(thing.box.centre());
    centres.push_back(fmt::format("[{}, {}]", centre.x, centre.y));
  }
  return centres;
}

void print_info_json(const Level& level) {
  std::vector<std::string> modes;
  for (const ModeId mode : offered_modes(level))
    modes.push_back(fmt::format(R"("{}")", traits_of(mode).name));
  fmt::print(
      R"({{"width": {}, "height": {}, "solid": {}, "spawns": [{}], "enemies": [{}], "coins": [{}], "rules": {}, "modes": [{}]}})",
      level.width(), level.height(), solid_cells_at_scale_one(level),
      fmt::join(centres_of(level, ThingKind::spawn), ", "),
      fmt::join(centres_of(level, ThingKind::enemy), ", "),
      fmt::join(centres_of(level, ThingKind::coin), ", "), level.rules, fmt::join(modes, ", "));
  fmt::print("\n");
}

void print_info_text(const Level& level) {
  std::vector<std::string_view> modes;
  for (const ModeId mode : offered_modes(level)) modes.push_back(mode_of(mode).name);
  if (modes.empty()) modes.emplace_back("none");
  fmt::print("title    {}\nwidth    {}\nheight   {}\nsolid    {}\nmodes    {}\n", level.title, level.width(),
             level.height(), solid_cells_at_scale_one(level), fmt::join(modes, ", "));
  fmt::print("rules    {}\n", level.rules);
  for (const auto& [name, kind] : {std::pair{"spawns", ThingKind::spawn},
                                   {"enemies", ThingKind::enemy},
                                   {"coins", ThingKind::coin},
                                   {"goals", ThingKind::goal}}) {
    const std::vector<std::string> centres = centres_of(level, kind);
    fmt::print("{:9}{}{}{}\n", name, centres.size(), centres.empty() ? "" : ": ", fmt::join(centres, " "));
  }
  for (std::size_t i = 0; i < level.layers.size(); ++i) {
    const Layer& layer = level.layers[i];
    if (layer.link) {
      fmt::print("lantern  {}: follows {} by {:g} x {:g}, {} solid cells, {} objects\n", layer.name,
                 level.lantern_names[layer.link->lantern], layer.link->follow.x.to_double(),
                 layer.link->follow.y.to_double(), solid_cells(layer),
                 std::ranges::count(level.things, i, &Thing::layer));
    }
    if (!layer.is_depth()) continue;
    fmt::print("depth    {}: scale {:g} x {:g}, {} solid cells, {} objects\n", layer.name,
               layer.scale.x.to_double(), layer.scale.y.to_double(), solid_cells(layer),
               std::ranges::count(level.things, i, &Thing::layer));
  }
}

}  // namespace

void print_info(const LevelArgument& argument, bool as_json) {
  const LevelPtr level = open_level(argument).level;
  as_json ? print_info_json(*level) : print_info_text(*level);
}

}  // namespace sidelong
