#include "shared/import/tiled_xml.hpp"

#include <algorithm>
#include <charconv>

#include "shared/base/text.hpp"
#include "shared/import/tiled_json.hpp"
#include "shared/import/warnings.hpp"
#include "shared/import/words.hpp"

namespace sidelong::tiled {
namespace {

constexpr double max_number = 1 << 28;
constexpr std::uint32_t max_sheet_tiles = 1 << 20;

double checked_number(std::string_view word, const char* name) {
  const std::optional<double> number = number_in(word);
  if (!number) throw Error("expected a number for {}, found {}", name, in_quotes(word));
  if (std::abs(*number) > max_number) throw Error("{} is {}, far over the limit", name, in_quotes(word));
  return *number;
}

std::vector<Vec2> points_of(pugi::xml_node shape) {
  std::vector<Vec2> points;
  for (WordReader words(shape.attribute("points").value(), ","); !words.done();) {
    const double x = checked_number(words.take(), "a point");
    points.push_back({x, checked_number(words.take(), "a point")});
  }
  if (points.empty()) throw Error("its {} has no points", shape.name());
  return points;
}

Vec2 anchor_named(std::string_view name) {
  if (name.empty() || name == "unspecified") return {0, 1};
  Vec2 anchor{0.5, 0.5};
  if (name.ends_with("left")) anchor.x = 0;
  if (name.ends_with("right")) anchor.x = 1;
  if (name.starts_with("top")) anchor.y = 0;
  if (name.starts_with("bottom")) anchor.y = 1;
  return anchor;
}

void add_details_of(pugi::xml_node node, const std::filesystem::path& folder, TileDetails& tile) {
  add_properties_of(node, tile.properties);
  if (tile.class_name.empty()) tile.class_name = class_of(node);
  if (node.child("image")) {
    tile.image = image_of(node, folder);
    tile.corner = cell_at(node, "x", "y");
    tile.size = {integer_at(node, "width", tile.image.size.x), integer_at(node, "height", tile.image.size.y)};
  }
  for (const pugi::xml_node frame : node.child("animation").children("frame")) {
    const auto id = static_cast<std::uint32_t>(integer_at(frame, "tileid"));
    tile.animation.push_back({id, std::max(integer_at(frame, "duration"), 1)});
  }
  for (const pugi::xml_node shape : node.child("objectgroup").children("object")) {
    tile.collision_shapes.push_back(object_of(shape));
  }
}

// Reads a property or a list's item. Lists and classes count only at the top.
Property property_of(pugi::xml_node entry, int depth) {
  const std::string_view kind = entry.attribute("type").value();
  // A file of object types says "default" for "value".
  const char* text =
      entry.attribute("value").as_string(entry.attribute("default").as_string(entry.text().get()));
  Property property{kind == "class" ? "true" : text, kind == "object"};
  PropertyDetails details{std::string(kind), entry.attribute("propertytype").value()};
  if (kind != "class" && kind != "list" && details.type_name.empty()) return property;
  if (depth == 0) {
    for (const pugi::xml_node member : entry.child("properties").children("property")) {
      details.members[lower_case(member.attribute("name").value())] = property_of(member, 1);
    }
    for (const pugi::xml_node item : entry.children("item")) details.items.push_back(property_of(item, 1));
  }
  property.details = std::make_shared<const PropertyDetails>(std::move(details));
  return property;
}

// Returns a tileset's number of tiles. Old files state no count, and some not even the size of their image.
std::uint32_t tile_count(pugi::xml_node node, const Tileset& tileset) {
  if (tileset.image.path.empty()) return tileset.tiles.empty() ? 0 : tileset.tiles.rbegin()->first + 1;
  if (const int stated = integer_at(node, "tilecount"); stated > 0) return stated;
  const std::uint32_t count = tiles_in_sheet(tileset, tileset.image.size);
  return count > 0 ? count : max_sheet_tiles;
}

}  // namespace

pugi::xml_node parse_document(ByteSpan content, std::string_view kind, pugi::xml_document& document) {
  const std::string_view text = text_of(content);
  const WordReader words(text, "");
  if (words.done()) throw Error("the file is empty");
  if (words.word().starts_with('{') || words.word().starts_with('[')) {
    json_as_xml(text, document);
  } else if (const pugi::xml_parse_result result = document.load_buffer(text.data(), text.size()); !result) {
    if (result.encoding != pugi::encoding_utf8 && result.encoding != pugi::encoding_latin1) {
      throw Error("it is not UTF-8 text; save it as UTF-8, not as UTF-16");
    }
    if (result.status == pugi::status_no_document_element && !words.word().starts_with('<')) {
      throw Error("it is neither XML nor JSON: it starts with {}", in_quotes(words.word()));
    }
    throw Error("line {}: the XML is broken or cut short: {}",
                std::ranges::count(text.substr(0, result.offset), '\n') + 1, result.description());
  }
  const pugi::xml_node root = document.document_element();
  const std::string_view found = root.name();
  if (found == kind) return root;
  if (found != "map" && found != "tileset" && found != "template" && found != "project")
    throw Error("it is not a Tiled {}", kind);
  throw Error("it is a Tiled {}, not a {}", found, kind);
}

double number_at(pugi::xml_node node, const char* name, double otherwise) {
  const pugi::xml_attribute attribute = node.attribute(name);
  return attribute ? checked_number(attribute.value(), name) : otherwise;
}

int integer_at(pugi::xml_node node, const char* name, int otherwise) {
  const double number = number_at(node, name, otherwise);
  if (number != std::floor(number)) throw Error("expected a whole number for {}, found {}", name, number);
  return static_cast<int>(number);
}

Vec2 pair_at(pugi::xml_node node, const char* x, const char* y, Vec2 otherwise) {
  return {number_at(node, x, otherwise.x), number_at(node, y, otherwise.y)};
}

Cell cell_at(pugi::xml_node node, const char* x, const char* y) {
  return {integer_at(node, x), integer_at(node, y)};
}

std::optional<std::uint32_t> argb_at(pugi::xml_node node, const char* name) {
  std::string_view digits = node.attribute(name).value();
  if (digits.empty()) return std::nullopt;
  if (digits.starts_with('#')) digits.remove_prefix(1);
  std::uint32_t colour = 0;
  const char* start = digits.data();
  const char* end = start + digits.size();
  if ((digits.size() != 6 && digits.size() != 8) || std::from_chars(start, end, colour, 16).ptr != end) {
    throw Error("expected a colour such as #80c0ff for {}, found {}", name, in_quotes(digits));
  }
  return digits.size() == 6 ? colour | 0xFF000000 : colour;
}

std::int32_t rgb_at(pugi::xml_node node, const char* name) {
  const std::optional<std::uint32_t> colour = argb_at(node, name);
  return colour ? static_cast<std::int32_t>(*colour & 0xFFFFFF) : -1;
}

std::filesystem::path path_at(pugi::xml_node node, const char* name, const std::filesystem::path& folder) {
  std::string path = node.attribute(name).value();
  std::ranges::replace(path, '\\', '/');
  return path.empty() ? std::filesystem::path() : (folder / path).lexically_normal();
}

Gid parse_gid(std::string_view word) {
  const std::optional<double> gid = whole_number_in(word);
  if (!gid || *gid > UINT32_MAX) throw Error("expected a tile id, found {}", in_quotes(word));
  const auto bits = static_cast<Gid>(*gid);
  return bits & tile_number_mask ? bits : 0;
}

std::string class_of(pugi::xml_node node) {
  const std::string name = node.attribute("class").value();
  return name.empty() ? node.attribute("type").value() : name;
}

void add_property(pugi::xml_node entry, Properties& properties) {
  properties[lower_case(clean_text(entry.attribute("name").value()))] = property_of(entry, 0);
}

void add_properties_of(pugi::xml_node node, Properties& properties) {
  for (const pugi::xml_node entry : node.child("properties").children("property"))
    add_property(entry, properties);
}

Image image_of(pugi::xml_node node, const std::filesystem::path& folder) {
  const pugi::xml_node image = node.child("image");
  Image found{path_at(image, "source", folder), cell_at(image, "width", "height"), rgb_at(image, "trans")};
  if (image.child("data")) found.path = folder / "(an image inside the file)";
  return found;
}

Object object_of(pugi::xml_node node, Object object) {
  object.id = integer_at(node, "id");
  object.name = node.attribute("name").as_string(object.name.c_str());
  if (std::string name = class_of(node); !name.empty()) object.class_name = std::move(name);
  object.position = pair_at(node, "x", "y");
  object.size = pair_at(node, "width", "height", object.size);
  object.degrees = number_at(node, "rotation", object.degrees);
  object.visible = node.attribute("visible").as_bool(object.visible);
  if (const pugi::xml_attribute gid = node.attribute("gid")) object.gid = parse_gid(gid.value());
  add_properties_of(node, object.properties);
  // Rules 1 never read an opacity, so one that is no number must not refuse the map.
  object.opacity =
      std::clamp(number_in(node.attribute("opacity").value()).value_or(object.opacity), 0.0, 1.0);
  if (node.child("ellipse")) object.shape = Shape::ellipse;
  if (node.child("capsule") && object.shape == Shape::rectangle) object.shape = Shape::capsule;
  if (const pugi::xml_node text = node.child("text")) {
    object.shape = Shape::text;
    object.text = text.text().get();
  }
  for (const auto& [name, shape] : {std::pair{"polygon", Shape::polygon}, {"polyline", Shape::polyline}}) {
    if (!node.child(name)) continue;
    object.shape = shape;
    object.points = points_of(node.child(name));
  }
  return object;
}

std::uint32_t tiles_in_sheet(const Tileset& tileset, Cell pixels) {
  const auto along = [&](Axis axis) -> std::int64_t {
    return (pixels[axis] - tileset.margin + tileset.spacing) / (tileset.tile_size[axis] + tileset.spacing);
  };
  return std::clamp<std::int64_t>(along(Axis::x) * along(Axis::y), 0, max_sheet_tiles);
}

Tileset tileset_of(pugi::xml_node node, const std::filesystem::path& folder) {
  Properties properties;
  add_properties_of(node, properties);
  Tileset tileset{
      .name = node.attribute("name").value(),
      .tile_size = cell_at(node, "tilewidth", "tileheight"),
      .spacing = integer_at(node, "spacing"),
      .margin = integer_at(node, "margin"),
      .offset = pair_at(node.child("tileoffset"), "x", "y"),
      .anchor = anchor_named(node.attribute("objectalignment").value()),
      .fills_cell = std::string_view(node.attribute("tilerendersize").value()) == "grid",
      .keeps_aspect = std::string_view(node.attribute("fillmode").value()) == "preserve-aspect-fit",
      .is_themed = lower_case(property(properties, "themed")) == "true",
      .image = image_of(node, folder)};
  const int min_side = tileset.image.path.empty() ? 0 : 1;
  if (std::min(tileset.tile_size.x, tileset.tile_size.y) < min_side ||
      std::min(tileset.spacing, tileset.margin) < 0) {
    throw Error("tileset {} has a wrong tile size, spacing or margin", in_quotes(tileset.name));
  }
  for (const pugi::xml_node tile : node.children("tile")) {
    const int id = integer_at(tile, "id");
    if (id < 0) throw Error("tileset {} has a tile with the id {}", in_quotes(tileset.name), id);
    within(fmt::format("tile {}", id), [&] { add_details_of(tile, folder, tileset.tiles[id]); });
  }
  tileset.count = tile_count(node, tileset);
  return tileset;
}

}  // namespace sidelong::tiled
