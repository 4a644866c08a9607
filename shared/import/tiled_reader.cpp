#include "shared/import/tiled_reader.hpp"

#include <algorithm>

#include "shared/import/image_check.hpp"
#include "shared/import/tiled_data.hpp"
#include "shared/import/tiled_json.hpp"
#include "shared/import/tiled_properties.hpp"
#include "shared/import/tiled_settings.hpp"
#include "shared/import/tiled_xml.hpp"
#include "shared/import/warnings.hpp"
#include "shared/import/words.hpp"
#include "shared/level/limits.hpp"

namespace sidelong::tiled {
namespace {

using Path = std::filesystem::path;

constexpr std::size_t max_map_layers = 4096;
constexpr std::size_t max_tilesets = 4096;
constexpr std::size_t max_template_chain = 16;

Placement placed_within(Placement group, pugi::xml_node node) {
  // Old versions of Tiled kept an image layer's offset in x and y.
  const bool is_old_image = std::string_view(node.name()) == "imagelayer" && !node.attribute("offsetx");
  group.offset += pair_at(node, "offsetx", "offsety", is_old_image ? pair_at(node, "x", "y") : Vec2{});
  group.parallax = times(group.parallax, pair_at(node, "parallaxx", "parallaxy", {1, 1}));
  group.visible = group.visible && node.attribute("visible").as_bool(true);
  const std::uint32_t argb = argb_at(node, "tintcolor").value_or(UINT32_MAX);
  const std::array shifts{16, 8, 0, 24};
  for (std::size_t i = 0; i < shifts.size(); ++i) group.tint[i] *= (argb >> shifts[i] & 0xFF) / 255.0;
  group.tint[3] *= std::clamp(number_at(node, "opacity", 1), 0.0, 1.0);
  return group;
}

std::string class_name(pugi::xml_node node) { return node.attribute("class").value(); }

std::size_t bytes_in(const Object& object) {
  std::size_t bytes = object.name.size() + object.class_name.size() + object.text.size() +
                      object.points.size() * sizeof(Vec2);
  for (const auto& entry : object.properties)
    bytes += sizeof(entry) + entry.first.size() + entry.second.text.size();
  return bytes;
}

class MapReader {
 public:
  MapReader(Path folder, SourceFiles& files, Warnings& warnings)
      : folder_(std::move(folder)),
        files_(files),
        warnings_(warnings),
        resolver_(read_projects(folder_, files, warnings)) {}

  Map read(pugi::xml_node root) {
    read_header(root);
    for (const pugi::xml_node tileset : root.children("tileset")) {
      add_tileset(tileset, folder_, integer_at(tileset, "firstgid", 1));
    }
    std::ranges::sort(map_.tilesets, {}, &Tileset::first_gid);
    read_layers(root, {}, 0);
    return std::move(map_);
  }

 private:
  void read_header(pugi::xml_node root) {
    const std::string_view orientation = root.attribute("orientation").as_string("orthogonal");
    if (orientation != "orthogonal") {
      throw Error("the map is {}; only orthogonal maps can be played", in_quotes(orientation));
    }
    map_.size = cell_at(root, "width", "height");
    map_.tile_size = pair_at(root, "tilewidth", "tileheight");
    map_.infinite = root.attribute("infinite").as_bool();
    if (std::min(map_.tile_size.x, map_.tile_size.y) < 1)
      throw Error("tilewidth and tileheight must be 1 or more");
    if (std::min(map_.size.x, map_.size.y) < (map_.infinite ? 0 : 1)) {
      throw Error("width and height must be 1 or more");
    }
    if (std::max(map_.size.x, map_.size.y) > limits::level_side) {
      throw Error("a map of {} x {} is over the limit of {} cells each way", map_.size.x, map_.size.y,
                  limits::level_side);
    }
    map_.parallax_origin = pair_at(root, "parallaxoriginx", "parallaxoriginy");
    map_.background_rgb = rgb_at(root, "backgroundcolor");
    add_properties_of(root, map_.properties);
    map_.rules = rules_in(resolver_.rules_text(map_.properties, class_name(root)), warnings_);
    resolver_.set_rules(map_.rules);
    const std::string unread = resolver_.resolve(map_.properties, "map", class_name(root));
    if (!unread.empty()) warnings_.add(needs_rules_2(unread));
  }

  void add_tileset(pugi::xml_node node, const Path& folder, std::int64_t first_gid) {
    if (map_.tilesets.size() == max_tilesets)
      throw Error("it is over the limit of {} tilesets", max_tilesets);
    if (first_gid < 1 || first_gid > tile_number_mask) throw Error("a tileset's firstgid is {}", first_gid);
    const Path source = path_at(node, "source", folder);
    Tileset tileset = source.empty() ? tileset_of(node, folder) : read_tileset(source);
    tileset.source = source;
    tileset.first_gid = first_gid;
    // Tiled counts tiles in the image as it is now, which may have grown since the tileset was saved.
    if (!tileset.image.path.empty())
      tileset.count = std::max(tileset.count, tiles_in_sheet(tileset, size_on_disk(tileset.image)));
    for (auto& [id, tile] : tileset.tiles) finish_tile(tile);
    map_.tilesets.push_back(std::move(tileset));
  }

  Cell size_on_disk(const Image& image) {
    try {
      return image_size_at(files_.locate(image.path));
    } catch (const Error&) {
      return {};  // its name fits two files, which matters only if it is drawn
    }
  }

  void finish_tile(TileDetails& tile) {
    tile.unread = resolver_.resolve(tile.properties, "tile", tile.class_name);
    for (Object& shape : tile.collision_shapes) {
      finish_object(shape, nullptr);
      if (tile.unread.empty()) tile.unread = shape.unread;
    }
    if (tile.image.path.empty() || tile.size != tile.image.size) return;
    const Cell size = size_on_disk(tile.image);
    if (size == Cell{} || size == tile.size) return;
    if (map_.rules >= 2) tile.size = tile.image.size = size;
    if (map_.rules < 2 && tile.size != Cell{}) tile.unread = "the new size of a tile's image";
  }

  void finish_object(Object& object, const TileDetails* tile) {
    object.unread = resolver_.resolve(object, tile);
    if (map_.rules >= 2 || object.shape != Shape::capsule) return;
    object.shape = Shape::rectangle;
    object.unread = "a capsule is a rectangle here: its round shape";
  }

  // Returns the details of an object's tile. A wrong id is reported later, with the object's place.
  const TileDetails* details_of(const Object& object) const {
    try {
      return object.gid == 0 ? nullptr : find_tile(map_, object.gid).details;
    } catch (const Error&) {
      return nullptr;
    }
  }

  Bytes read_part(std::string_view kind, const Path& path) {
    const Path found = files_.locate(path);
    if (found.empty()) {
      throw Error("the {} {} is missing; copy it there, as the map needs it", kind, path.string());
    }
    return within(kind, [&] { return files_.read(found); });
  }

  Tileset read_tileset(const Path& source) {
    const Bytes content = read_part("tileset", source);
    return within("tileset " + source.string(), [&] {
      pugi::xml_document document;
      return tileset_of(parse_document(content, "tileset", document), source.parent_path());
    });
  }

  // Converts a template's gid to the map's numbering. A template has its own tileset, which the map need not
  // list.
  Gid gid_in_map(Gid gid, pugi::xml_node tileset, const Path& folder) {
    const Path source = path_at(tileset, "source", folder);
    if (source.empty()) throw Error("it has a tile, but names no tileset");
    auto found = std::ranges::find(map_.tilesets, source, &Tileset::source);
    if (found == map_.tilesets.end()) {
      // Number the tileset far above the map's own gids, so that a wrong gid in the map stays unknown.
      std::int64_t first_free = tile_number_mask / 2;
      for (const Tileset& known : map_.tilesets) {
        first_free = std::max(first_free, std::int64_t{known.first_gid} + known.count + 1);
      }
      add_tileset(tileset, folder, first_free);
      found = map_.tilesets.end() - 1;
    }
    return gid - integer_at(tileset, "firstgid", 1) + found->first_gid;
  }

  const Object& template_at(const Path& path) {
    if (const auto known = templates_.find(path); known != templates_.end()) return known->second;
    if (std::ranges::count(open_templates_, path) > 0 || open_templates_.size() == max_template_chain) {
      throw Error("templates refer to each other in a loop, back to {}", path.filename().string());
    }
    const Bytes content = read_part("template", path);
    open_templates_.push_back(path);
    Object object = within("template " + path.string(), [&] {
      pugi::xml_document document;
      const pugi::xml_node root = parse_document(content, "template", document);
      const pugi::xml_node node = root.child("object");
      if (!node) throw Error("it has no object");
      Object found = read_object(node, path.parent_path());
      if (found.gid != 0 && node.attribute("gid")) {
        found.gid = gid_in_map(found.gid, root.child("tileset"), path.parent_path());
      }
      return found;
    });
    open_templates_.pop_back();
    return templates_[path] = std::move(object);
  }

  Object read_object(pugi::xml_node node, const Path& folder) {
    const Path source = path_at(node, "template", folder);
    if (source.empty()) return object_of(node);
    const Object& base = template_at(source);
    template_bytes_ += bytes_in(base);
    if (template_bytes_ > limits::level_bytes) {
      throw Error("the copies of templates are over the limit of {} MiB", limits::level_bytes >> 20);
    }
    return object_of(node, base);
  }

  void read_objects(pugi::xml_node group, MapLayer& layer) {
    layer.kind = LayerKind::objects;
    layer.draws_by_height = std::string_view(group.attribute("draworder").value()) != "index";
    for (const pugi::xml_node node : group.children("object")) {
      if (++objects_ > limits::things) throw Error("the map is over the limit of {} objects", limits::things);
      within(label_of(Object{.id = node.attribute("id").as_int(), .name = node.attribute("name").value()}),
             [&] {
               Object& object = layer.objects.emplace_back(read_object(node, folder_));
               finish_object(object, details_of(object));
             });
    }
  }

  void read_content(pugi::xml_node node, MapLayer& layer) {
    const std::string_view kind = node.name();
    if (kind == "layer") {
      layer.tiles = read_tile_data(node, map_.size, cells_left_);
    } else if (kind == "objectgroup") {
      read_objects(node, layer);
    } else {
      layer.kind = LayerKind::image;
      layer.image = image_of(node, folder_);
      layer.repeat_x = node.attribute("repeatx").as_bool();
      layer.repeat_y = node.attribute("repeaty").as_bool();
    }
  }

  static void hand_down(const MapLayer& group, MapLayer& layer) {
    for (const std::string_view name : plane_properties) {
      const auto found = group.properties.find(name);
      if (found != group.properties.end()) layer.properties.insert(*found);
    }
  }

  void read_layers(pugi::xml_node parent, const MapLayer& group, int depth) {
    if (depth > deepest_group) throw Error("groups are nested more than {} deep", deepest_group);
    for (const pugi::xml_node node : parent.children()) {
      const std::string_view kind = node.name();
      if (kind != "layer" && kind != "objectgroup" && kind != "imagelayer" && kind != "group") continue;
      MapLayer layer{.name = node.attribute("name").value()};
      layer.placement = within(label_of(layer), [&] { return placed_within(group.placement, node); });
      add_properties_of(node, layer.properties);
      hand_down(group, layer);
      layer.class_name = class_name(node);
      layer.unread = resolver_.resolve(layer.properties, "layer", layer.class_name);
      if (const std::string_view mode = node.attribute("mode").as_string("normal"); mode != "normal") {
        warnings_.move_to(label_of(layer));
        warnings_.add("blend modes are not used, so it is drawn as a normal layer");
      }
      if (kind == "group") {
        read_layers(node, layer, depth + 1);
        continue;
      }
      if (map_.layers.size() == max_map_layers)
        throw Error("it is over the limit of {} layers", max_map_layers);
      within(label_of(layer), [&] { read_content(node, layer); });
      map_.layers.push_back(std::move(layer));
    }
  }

  Path folder_;
  SourceFiles& files_;
  Warnings& warnings_;
  PropertyResolver resolver_;
  Map map_;
  std::map<Path, Object> templates_;
  std::vector<Path> open_templates_;
  std::size_t template_bytes_ = 0;
  std::size_t objects_ = 0;
  std::size_t cells_left_ = limits::level_cells;
};

}  // namespace

Map read_map(ByteSpan content, const std::filesystem::path& folder, SourceFiles& files, Warnings& warnings) {
  pugi::xml_document document;
  return MapReader(folder, files, warnings).read(parse_document(content, "map", document));
}

}  // namespace sidelong::tiled
