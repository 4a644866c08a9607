#include "levels/tool/map_commands.hpp"

#include <algorithm>

#include "levels/tool/editor_project.hpp"
#include "levels/tool/editor_tileset.hpp"
#include "levels/tool/starter_level.hpp"
#include "levels/tool/tmx_writer.hpp"
#include "shared/base/error.hpp"
#include "shared/import/tiled_project.hpp"
#include "shared/import/words.hpp"
#include "shared/os/files.hpp"
#include "shared/program/exit_status.hpp"

namespace sidelong {
namespace {

bool holds_other_work(const std::filesystem::path& path, ByteSpan content) {
  std::error_code failure;
  if (!std::filesystem::is_regular_file(path, failure)) return false;
  const std::uintmax_t size = std::filesystem::file_size(path, failure);
  return size > 0 && (size != content.size() || !std::ranges::equal(read_file(path, size), content));
}

// Returns whether the folder's tileset is missing, or is just as some release wrote it.
bool has_stock_tileset(const std::filesystem::path& folder) {
  return std::ranges::any_of(std::array{first_release_tiles, editor_tiles.size()}, [&](std::size_t tiles) {
    return !holds_other_work(folder / editor_tileset_file, bytes_of(editor_tileset_xml(tiles))) &&
           !holds_other_work(folder / editor_image_file, editor_tileset_png(tiles));
  });
}

void write_map(Level level, const MapOutput& output) {
  const std::filesystem::path path = output.path;
  if (lower_case(path.extension().string()) != ".tmx") {
    throw Error("{} is not the name of a Tiled map; end it with .tmx", output.path);
  }
  add_depth_layers(level);
  const bool is_stock = has_stock_tileset(path.parent_path());
  const std::string map = level_as_tmx(level, is_stock ? editor_tiles.size() : first_release_tiles);
  if (!output.replaces && holds_other_work(path, bytes_of(map))) {
    throw Error("{} already exists; choose another name, or replace it with --force", output.path);
  }
  // Other maps in the folder share the tileset and the project, and their author may have added to them.
  const auto write_shared = [&](std::string_view name, ByteSpan content, bool replaces) {
    const std::filesystem::path beside = path.parent_path() / name;
    if (std::error_code failure; replaces || !std::filesystem::exists(beside, failure))
      write_file(beside, content);
  };
  write_file(path, bytes_of(map));
  write_shared(editor_tileset_file, bytes_of(editor_tileset_xml()), is_stock);
  write_shared(editor_image_file, editor_tileset_png(), is_stock);
  write_shared(tiled::own_project_file, bytes_of(editor_project_json()), false);
  write_shared(editor_object_types_file, bytes_of(editor_object_types_xml()), false);
  write_shared(editor_session_file,
               bytes_of(fmt::format("{{\"project\": \"{}\"}}\n", tiled::own_project_file)), false);
  fmt::print("wrote {}; open it in Tiled with the project {}, and keep {} and {} beside it\n", output.path,
             tiled::own_project_file, editor_tileset_file, editor_image_file);
}

}  // namespace

void write_new_map(const MapOutput& output, std::optional<ModeId> mode) {
  write_map(starter_level(mode), output);
}

void write_converted_map(const LevelArgument& argument, const MapOutput& output) {
  const LevelPtr level = open_level(argument).level;
  if (!level->art.layers.empty()) {
    print_warning(argument.name + ": its own art is not copied; the theme draws the new map");
  }
  write_map(*level, output);
}

}  // namespace sidelong
