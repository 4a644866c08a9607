#pragma once

#include <memory>
#include <string>
#include <vector>

#include "client/canvas/colour.hpp"
#include "client/canvas/geometry.hpp"

// One picture as plain data, in pixels from the top left. Its colours have their alpha premultiplied.
namespace sidelong {

struct Image {
  int width = 0;
  int height = 0;
  std::vector<Colour> pixels;  // row by row, from the top
  std::vector<Rect> changes;   // every part redrawn since it was made, so a copy can catch up

  static Image sized(Cell size, Colour colour = {0, 0, 0, 0}) {
    return {size.x, size.y, std::vector<Colour>(static_cast<std::size_t>(size.x) * size.y, colour)};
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
  Rect clip;            // whole pixels
  ImagePtr image;       // multiplies the colours, if there is one
  bool opaque = false;  // needs no blending, which is much cheaper without a graphics card
  std::size_t first = 0;
  std::size_t count = 0;  // of vertices, three a triangle
};

// What the scene says. The glyphs are among the triangles.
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
