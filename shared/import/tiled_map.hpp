#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "shared/level/art.hpp"

// A Tiled map as its files describe it, whatever their format: in pixels, with y down. Groups and
// templates are already applied.
namespace sidelong::tiled {

struct PropertyDetails;

struct Property {
  std::string text;         // "true" if its type is a class, until rules 2 look into it
  bool is_object = false;   // the text is the id of an object
  bool is_default = false;  // it comes from its owner's class
  std::shared_ptr<const PropertyDetails> details;  // of a list or a custom type
};

// Custom properties, keyed by trimmed, lower-case name.
using Properties = std::map<std::string, Property, std::less<>>;

struct PropertyDetails {
  std::string kind;  // Tiled's type, such as "class", "list" or "int"
  std::string type_name;
  Properties members;
  std::vector<Property> items;
};

// The properties that say how a layer moves. A group hands them down to its layers.
inline constexpr std::array<std::string_view, 6> plane_properties{"lantern", "follow_x", "follow_y",
                                                                  "depth_x", "depth_y",  "pin_at"};

// A tile's number across all tilesets, with its flips in the top bits; 0 for none.
using Gid = std::uint32_t;

enum class Shape : std::uint8_t { rectangle, ellipse, capsule, polygon, polyline, text };

// A Tiled object. A point is a rectangle of no size.
struct Object {
  int id = 0;
  std::string name;
  std::string class_name;
  Shape shape = Shape::rectangle;
  Vec2 position;
  Vec2 size;
  double degrees = 0;  // clockwise, about `position`
  Gid gid = 0;
  bool visible = true;
  double opacity = 1;
  std::vector<Vec2> points;  // relative to `position`
  std::string text;
  Properties properties;
  std::string unread;  // under rules 1, something of it that only rules 2 read

  bool is_rounded() const { return shape == Shape::ellipse || shape == Shape::capsule; }
};

struct Image {
  std::filesystem::path path;  // empty if there is no image
  Cell size;                   // as the file states it; may be 0
  std::int32_t transparent_rgb = -1;
};

struct TileDetails {
  std::string class_name;
  Properties properties;
  Image image;  // the tile's own image, in an image collection
  Cell corner;  // the top left of the tile within that image
  Cell size;
  std::vector<ArtTile::Frame> animation;  // frames name tiles by their id in the tileset
  std::vector<Object> collision_shapes;
  std::string unread;
};

struct Tileset {
  std::string name;
  std::filesystem::path source;  // empty if the tileset is embedded in the map
  Gid first_gid = 1;
  std::uint32_t count = 0;  // tile ids are below this
  Cell tile_size;
  int spacing = 0;
  int margin = 0;
  Vec2 offset;
  // The point of a tile object that its position refers to, in fractions of its size.
  Vec2 anchor{0, 1};
  bool fills_cell = false;    // tiles are drawn at the map's tile size, not their own
  bool keeps_aspect = false;  // a tile that is drawn at another size is fitted into it, not stretched
  bool is_themed = false;  // its pictures are for the editor only, and the theme draws the tiles in the game
  Image image;             // empty for an image collection
  std::map<std::uint32_t, TileDetails> tiles;
};

enum class LayerKind : std::uint8_t { tiles, objects, image };

// The attributes that a layer inherits from its groups.
struct Placement {
  Vec2 offset;
  Vec2 parallax{1, 1};
  std::array<double, 4> tint{1, 1, 1, 1};  // red, green, blue, opacity
  bool visible = true;
};

// The smallest rectangle that holds a layer's tiles.
struct TileBlock {
  Cell corner;     // the top left, in tiles
  Grid<Gid> gids;  // row by row, from the top
};

struct MapLayer {
  LayerKind kind = LayerKind::tiles;
  std::string name;
  std::string class_name;
  Properties properties;
  Placement placement;
  TileBlock tiles;
  std::vector<Object> objects;
  bool draws_by_height = true;  // objects are drawn in order of y, not in the order listed
  Image image;
  bool repeat_x = false;
  bool repeat_y = false;
  std::string unread;
};

struct Map {
  int rules = 1;
  Cell size;
  Vec2 tile_size;
  bool infinite = false;
  Vec2 parallax_origin;
  std::int32_t background_rgb = -1;
  Properties properties;
  std::vector<Tileset> tilesets;  // sorted by first gid
  std::vector<MapLayer> layers;   // back to front
};

struct FoundTile {
  const Tileset* tileset = nullptr;
  std::uint32_t id = 0;
  const TileDetails* details = nullptr;  // null if the tileset has no details for this tile

  Vec2 pixels() const;
  // Returns whether the map still uses a tile that its tileset has lost since.
  bool is_removed() const;
};

// Looks up a tile by its gid. Throws Error if no tileset has it, or could have had it before an edit.
FoundTile find_tile(const Map& map, Gid gid);

std::string_view property(const Properties& properties, std::string_view name);

// Returns nothing if the property is missing or empty. Throws Error unless it is a number in the range.
std::optional<double> number_property(const Properties& properties, std::string_view name, double min,
                                      double max);

// Returns whether a property has a value. Tiled writes an object property that points at nothing as 0.
bool is_set(const Properties& properties, std::string_view name);

// Returns the warning for something in a rules 1 map that only rules 2 understand.
std::string needs_rules_2(std::string_view what);

// These describe a layer or an object for use in messages.
std::string label_of(const MapLayer& layer);
std::string label_of(const Object& object);

constexpr Vec2 as_vec2(Cell cell) { return {1.0 * cell.x, 1.0 * cell.y}; }
constexpr Vec2 times(Vec2 a, Vec2 b) { return {a.x * b.x, a.y * b.y}; }
constexpr Vec2 over(Vec2 a, Vec2 b) { return {a.x / b.x, a.y / b.y}; }

}  // namespace sidelong::tiled
