#include "levels/tool/editor_tileset.hpp"

#include <cmath>

#include <fmt/core.h>

#include "client/canvas/image_file.hpp"

namespace sidelong {
namespace {

// A colour as 0xRRGGBB, or 0 for transparent. Each paint_ function returns the colour at a point, given in
// pixels from the tile's top left.
using Ink = std::uint32_t;

constexpr Ink dark_ink = 0x241B3A;
constexpr Ink white_ink = 0xF6F1FF;
constexpr Ink red_ink = 0xF0506E;

bool in_box(Vec2 p, double left, double top, double right, double bottom) {
  return p.x >= left && p.x < right && p.y >= top && p.y < bottom;
}

bool in_disc(Vec2 p, double x, double y, double radius) { return length(p - Vec2{x, y}) < radius; }

Ink paint_solid(Vec2 p) { return in_box(p, 1, 1, 31, 31) ? 0x5B4B8A : 0x7A68B0; }

Ink paint_platform(Vec2 p) {
  if (p.y < 7) return 0x7FD6C2;
  return p.y < 14 - std::abs(std::fmod(p.x, 16) - 8) * 1.5 ? 0x4C9C8C : 0;
}

Ink paint_bridge(Vec2 p) {
  const double crack = 16 + std::abs(std::fmod(p.y, 16) - 8) - 4;
  return !in_box(p, 1, 1, 31, 31) || std::abs(p.x - crack) < 1 ? 0x6E4424 : 0xC98A4B;
}

Ink paint_spawn(Vec2 p) {
  if (in_disc(p, 14, 13, 2.5) || in_disc(p, 23, 13, 2.5)) return dark_ink;
  return in_disc(p, 16, 15, 14) || in_box(p, 2, 15, 30, 32) ? 0x5CC8FF : 0;
}

Ink paint_coin(Vec2 p) {
  if (in_disc(p, 16, 16, 8)) return 0xFFE27A;
  return in_disc(p, 16, 16, 12) ? 0xF2B134 : 0;
}

Ink paint_enemy(Vec2 p) {
  const Vec2 mirrored{std::abs(p.x - 16), p.y};
  if (in_disc(mirrored, 6, 16, 3.5) && p.y > 17 - mirrored.x / 2) return white_ink;
  return in_disc(p, 16, 16, 14) || in_box(p, 2, 16, 30, 30) ? 0xC2459B : 0;
}

Ink paint_hazard(Vec2 p) { return p.y > 14 + std::abs(std::fmod(p.x, 16) - 8) * 2.25 ? red_ink : 0; }

Ink paint_spring(Vec2 p) {
  if (in_box(p, 0, 16, 32, 21)) return 0x6FE06A;
  return in_box(p, 7, 21, 25, 32) && std::fmod(p.y, 4) >= 2 ? white_ink : 0;
}

Ink paint_checkpoint(Vec2 p) {
  if (in_box(p, 6, 1, 9, 32)) return white_ink;
  return p.x >= 9 && std::abs(p.y - 10) < (29 - p.x) * 0.42 ? 0x6FE06A : 0;
}

Ink paint_goal(Vec2 p) {
  return (static_cast<int>(p.x / 8) + static_cast<int>(p.y / 8)) % 2 == 0 ? white_ink : dark_ink;
}

Ink paint_saw(Vec2 p) {
  if (in_disc(p, 16, 16, 4)) return white_ink;
  const double teeth = std::atan2(p.y - 16, p.x - 16) * 1.59;
  return in_disc(p, 16, 16, 12 + 4 * (teeth - std::floor(teeth))) ? red_ink : 0;
}

constexpr Ink switch_ink = 0xFF9F43;

Ink paint_plate(Vec2 p) {
  if (in_box(p, 0, 29, 32, 32)) return white_ink;
  return in_box(p, 3, 24, 29, 29) ? switch_ink : 0;
}

Ink paint_lever(Vec2 p) {
  if (in_disc(p, 7, 8, 5) || in_disc(p, 16, 32, 9)) return switch_ink;
  return p.y > 8 && std::abs(p.x - 4 - p.y * 0.375) < 1.6 ? white_ink : 0;
}

Ink paint_door(Vec2 p) {
  if (!in_box(p, 3, 0, 29, 32)) return switch_ink;
  return std::fmod(p.y, 8) < 1 ? dark_ink : 0x8A5A3C;
}

Ink paint_lantern(Vec2 p) {
  if (in_box(p, 10, 7, 22, 10) || in_box(p, 10, 28, 22, 31)) return white_ink;
  if (in_disc(p, 16, 19, 5)) return 0xFFF3C4;
  if (in_disc(p, 16, 19, 10)) return 0xFFC247;
  return in_disc(p, 16, 6, 5) && !in_disc(p, 16, 6, 3) ? white_ink : 0;
}

constexpr std::array<Ink (*)(Vec2), editor_tiles.size()> tile_painters{
    paint_solid, paint_platform, paint_bridge, paint_spawn,      paint_coin,
    paint_enemy, paint_hazard,   paint_spring, paint_checkpoint, paint_goal,
    paint_saw,   paint_plate,    paint_lever,  paint_door,       paint_lantern};

// Returns a pixel of the tileset's image, supersampled for smooth edges.
Colour sheet_pixel(int x, int y) {
  constexpr std::array samples{0.125, 0.375, 0.625, 0.875};
  std::array<int, 3> sums{};
  int inked = 0;
  for (const double down : samples) {
    for (const double across : samples) {
      const Ink ink = tile_painters[x / editor_tile_pixels]({x % editor_tile_pixels + across, y + down});
      inked += ink != 0;
      for (std::size_t i = 0; i < sums.size(); ++i) sums[i] += static_cast<int>(ink >> (16 - 8 * i) & 0xFF);
    }
  }
  const auto mean = [&](int sum) { return static_cast<std::uint8_t>(sum / std::max(inked, 1)); };
  return {mean(sums[0]), mean(sums[1]), mean(sums[2]), static_cast<std::uint8_t>(inked * 255 / 16)};
}

}  // namespace

std::string editor_tileset_xml(std::size_t tile_count) {
  std::string xml =
      fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="sidelong" tilewidth="{0}" tileheight="{0}" tilecount="{1}" columns="{1}">
 <properties>
  <property name="themed" type="bool" value="true"/>
 </properties>
 <image source="{2}" width="{3}" height="{0}"/>
)",
                  editor_tile_pixels, tile_count, editor_image_file, editor_tile_pixels * tile_count);
  for (std::size_t id = 0; id < tile_count; ++id) {
    const EditorTile& tile = editor_tiles[id];
    xml += fmt::format(R"( <tile id="{}" type="{}">
  <objectgroup>
   <object id="1" x="{}" y="{}" width="{}" height="{}"/>
  </objectgroup>
 </tile>
)",
                       id, tile.class_name, tile.corner.x, tile.corner.y, tile.size.x, tile.size.y);
  }
  return xml + "</tileset>\n";
}

Bytes editor_tileset_png(std::size_t tile_count) {
  Image sheet = Image::sized({editor_tile_pixels * static_cast<int>(tile_count), editor_tile_pixels});
  for (int y = 0; y < sheet.height; ++y) {
    for (int x = 0; x < sheet.width; ++x) sheet.at(x, y) = sheet_pixel(x, y);
  }
  return encode_png(sheet);
}

}  // namespace sidelong
