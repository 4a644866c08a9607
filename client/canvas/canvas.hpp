#pragma once

#include <array>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "client/canvas/scene.hpp"

namespace sidelong {

class Atlas;
class Fonts;
struct AtlasRegion;

enum class Align { left, centre, right };

struct TextStyle {
  double size = 20;  // the em size in pixels; 1.3 times this is a good line spacing
  Colour colour = white;
  Align align = Align::left;
  bool bold = true;
  double max_width = 1e9;  // longer text is cut, and ends in an ellipsis
  bool tabular = false;    // digits are equally wide, so a running clock stands still
};

using Quad = std::array<Vec2, 4>;  // four corners, in order round the edge

constexpr Quad corners_of(const Rect& rect) {
  return {rect.low(), Vec2{rect.right(), rect.y}, rect.high(), Vec2{rect.x, rect.bottom()}};
}

// Builds a Scene from antialiased shapes and text, back to front, in pixels from the top left. Keep one
// canvas for the life of the window, since it caches glyphs and shapes.
class Canvas {
 public:
  // Throws Error if the shipped font is missing.
  Canvas();
  Canvas(const Canvas&) = delete;
  Canvas& operator=(const Canvas&) = delete;
  ~Canvas();

  // Starts an empty scene.
  void begin(Cell size);
  const Scene& scene() const { return scene_; }
  Rect bounds() const { return {0, 0, 1.0 * scene_.size.x, 1.0 * scene_.size.y}; }

  // The clip and the opacity apply to whatever is drawn next, until they are set again or a scene begins.
  void set_clip(const Rect& clip);
  const Rect& clip() const { return clip_; }
  void set_opacity(double opacity) { opacity_ = opacity; }

  void fill(const Rect& rect, Colour colour) { gradient(rect, colour, colour); }
  void gradient(const Rect& rect, Colour top, Colour bottom);
  void rounded_box(const Rect& rect, double radius, Colour colour);
  // Draws the outline of a rounded box, just inside `rect`.
  void rounded_outline(const Rect& rect, double radius, double thickness, Colour colour);
  void circle(Vec2 centre, double radius, Colour colour);
  void ring(Vec2 centre, double radius, double thickness, Colour colour);
  // Draws a soft light that fades to nothing at `radius`.
  void glow(Vec2 centre, double radius, Colour colour);
  void line(Vec2 from, Vec2 to, double thickness, Colour colour);
  void triangle(Vec2 a, Vec2 b, Vec2 c, Colour colour);
  void picture(const ImagePtr& image, const Rect& rect, Colour tint = white);

  // Draws one line of UTF-8 and returns its width. Glyphs are placed one by one from the left, so scripts
  // that need shaping come out unjoined. `anchor` is level with the middle of the capitals.
  double text(std::string_view text, Vec2 anchor, const TextStyle& style);
  double text_width(std::string_view text, const TextStyle& style);
  // Splits text into lines at newlines and spaces, and within any word that is wider than `width`.
  std::vector<std::string> wrap(std::string_view text, const TextStyle& style, double width);

  // Draws a quad without antialiasing. The shapes above are made of these.
  void quad(const Quad& corners, const std::array<Colour, 4>& colours);
  void quad(const Quad& corners, const AtlasRegion& region, Colour tint = white);
  // Draws a translucent quad that is never batched with textured ones. Use it for many small quads that add
  // up to a large area.
  void translucent_quad(const Quad& corners, const std::array<Colour, 4>& colours);
  // Antialiases the edge from `a` to `b` with a fringe on its left, as seen on screen.
  void feather(Vec2 a, Vec2 b, Colour at_a, Colour at_b);
  Atlas& atlas() { return *atlas_; }

 private:
  Vertex vertex(Vec2 at, Colour colour, Vec2 texel = {}) const;
  void add(const std::array<Vertex, 4>& corners, const ImagePtr& image, bool opaque);
  void add(const Quad& corners, const std::array<Colour, 4>& colours, const ImagePtr& image, bool opaque);
  void nine_slice(const AtlasRegion& region, const Rect& rect, double corner, Colour colour);

  std::unique_ptr<Atlas> atlas_;
  std::unique_ptr<Fonts> fonts_;
  Scene scene_;
  Rect clip_;
  double opacity_ = 1;
};

}  // namespace sidelong
