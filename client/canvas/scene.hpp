#pragma once

#include <memory>
#include <string>
#include <vector>

#include "client/canvas/colour.hpp"
#include "client/canvas/geometry.hpp"

// One frame's drawing as plain data, in pixels from the top left. Its colours have premultiplied alpha.
namespace sidelong {

struct Image {
  int width = 0;
  int height = 0;
  std::vector<Colour> pixels;  // row by row, from the top
  std::vector<Rect> changes;   // every rectangle redrawn since creation, so that a texture can catch up

  static Image sized(Cell size, Colour colour = {0, 0, 0, 0}) {
    return {size.x, size.y, std::vector<Colour>(static_cast<std::size_t>(size.x) * size.y, colour)};
  }

  // Returns the first row and the end of the rows that were redrawn after the first `seen` changes, and
  // counts those as seen.
  std::pair<int, int> take_changed_rows(std::size_t& seen) const {
    std::pair rows{height, 0};
    for (; seen < changes.size(); ++seen)
      rows = {std::min(rows.first, floor_of(changes[seen].y)),
              std::max(rows.second, ceil_of(changes[seen].bottom()))};
    return rows;
  }

  Colour& at(int x, int y) { return pixels[static_cast<std::size_t>(y) * width + x]; }
  Colour at(int x, int y) const { return pixels[static_cast<std::size_t>(y) * width + x]; }
};

using ImagePtr = std::shared_ptr<const Image>;

struct Vertex {
  float x = 0;
  float y = 0;
  Colour colour;
  float u = 0;  // in the image's pixels
  float v = 0;

  bool operator==(const Vertex&) const = default;
};

// Triangles that one draw call can paint.
struct Batch {
  Rect clip;            // in whole pixels
  ImagePtr image;       // the texture, if any, which multiplies the vertex colours
  bool opaque = false;  // needs no blending, so it is much cheaper without a graphics card
  std::size_t first = 0;
  std::size_t count = 0;  // the number of vertices, three per triangle
};

// A record of one piece of text in the scene. Its glyphs are drawn with the other triangles.
struct TextRun {
  std::string text;
  Rect box;
};

struct Scene {
  Cell size;
  std::vector<Vertex> vertices;
  std::vector<Batch> batches;  // back to front
  std::vector<TextRun> texts;
};

}  // namespace sidelong
