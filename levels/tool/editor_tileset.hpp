#pragma once

#include <array>
#include <string>
#include <string_view>

#include "shared/base/bytes.hpp"
#include "shared/math/vec.hpp"

// The tiles that authors paint with in Tiled. They stand in for what the theme draws in the game.
namespace sidelong {

inline constexpr int editor_tile_pixels = 32;
inline constexpr std::string_view editor_tileset_file = "sidelong.tsx";
inline constexpr std::string_view editor_image_file = "sidelong.png";

struct EditorTile {
  std::string_view class_name;
  Cell corner;  // the top left of the collision box, in pixels from the tile's top left
  Cell size{editor_tile_pixels, editor_tile_pixels};
};

// Maps refer to these tiles by index, so new ones go at the end.
inline constexpr std::array<EditorTile, 15> editor_tiles{{
    {"solid"},
    {"platform"},
    {"bridge"},
    {"spawn"},
    {"coin", {4, 4}, {24, 24}},
    {"enemy", {2, 2}, {28, 28}},
    {"hazard", {2, 16}, {28, 16}},
    {"spring", {0, 16}, {32, 16}},
    {"checkpoint"},
    {"goal"},
    {"saw"},
    {"plate", {0, 24}, {32, 8}},
    {"lever"},
    {"door"},
    {"lantern"},
}};

// The tileset that 0.1.0 wrote has only the first tiles, and may still lie in an author's folder.
inline constexpr std::size_t first_release_tiles = 11;

std::string editor_tileset_xml(std::size_t tile_count = editor_tiles.size());
Bytes editor_tileset_png(std::size_t tile_count = editor_tiles.size());

}  // namespace sidelong
