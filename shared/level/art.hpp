#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "shared/base/bytes.hpp"
#include "shared/level/grid.hpp"
#include "shared/level/thing.hpp"

// A map's own pictures. Nothing here affects the simulation.
namespace sidelong {

struct ArtImage {
  Bytes file;  // PNG, JPEG, BMP or GIF
  int width = 0;
  int height = 0;
  std::int32_t transparent_rgb = -1;  // a colour key, or −1

  bool operator==(const ArtImage&) const = default;
};

// A rectangle of an image, in pixels from its top left.
struct ArtTile {
  struct Frame {
    std::uint32_t tile = 0;
    int milliseconds = 0;

    bool operator==(const Frame&) const = default;
  };

  std::uint32_t image = 0;
  Cell corner;
  Cell pixels;
  Vec2 size;    // in cells, when drawn in a grid
  Vec2 offset;  // from the bottom left of its grid cell
  std::vector<Frame> animation;

  bool operator==(const ArtTile&) const = default;
};

// 0 for none, or 1 + an index into Art::tiles, with flips in the top bits as Tiled has them.
using TileRef = std::uint32_t;
inline constexpr TileRef flip_horizontal = 1U << 31;
inline constexpr TileRef flip_vertical = 1U << 30;
inline constexpr TileRef flip_diagonal = 1U << 29;  // applied first
inline constexpr TileRef tile_number_mask = (1U << 28) - 1;

struct Sprite {
  TileRef tile = 0;
  Vec2 corner;               // where the bottom left goes, in the layer's coordinates
  Vec2 across;               // the bottom edge, so a sprite can be turned and stretched
  Vec2 up;                   // the left edge
  ThingId thing = no_thing;  // if set, the sprite stands for that thing: it moves and vanishes with it
  std::uint8_t opacity = 255;

  bool operator==(const Sprite&) const = default;
};

struct ArtLayer {
  Vec2 scale{1, 1};       // parallax
  int depth_layer = -1;   // the Level::layers entry that it shows, and so is placed by; −1 for scenery
  bool in_front = false;  // drawn in front of the players
  std::array<std::uint8_t, 4> tint{255, 255, 255, 255};
  Vec2 origin;  // where `tiles` starts
  Grid<TileRef> tiles;
  std::vector<Sprite> sprites;
  bool repeat_x = false;  // the sprites repeat, at their own size
  bool repeat_y = false;

  bool operator==(const ArtLayer&) const = default;
};

struct Art {
  std::vector<ArtImage> images;
  std::vector<ArtTile> tiles;
  std::vector<ArtLayer> layers;  // back to front
  std::int32_t background_rgb = -1;

  bool operator==(const Art&) const = default;
};

}  // namespace sidelong
