#pragma once

#include "client/assets/theme.hpp"
#include "client/canvas/pen.hpp"
#include "client/frame/frame.hpp"
#include "client/view/level_pictures.hpp"
#include "client/view/view_options.hpp"

namespace sidelong {

class Effects;
class RoundHistory;

inline constexpr double min_detailed_cell_pixels = 6;

// Returns whether to draw a minimap, because cells are too small for detail and too many to visit each frame.
inline bool is_minimap(const Pen& pen) { return pen.cell_pixels() < min_detailed_cell_pixels; }

// Everything needed to draw a level in one viewport for one frame.
struct RenderContext {
  Pen pen;  // draws in world coordinates
  LevelPictures& pictures;
  const Level& level;
  const Theme& theme;
  const LevelState& level_state;
  Vec2 view_camera;
  double tick = 0;
  double time = 0;  // seconds of idle animation
  const FramePlayer* viewer = nullptr;
  const Effects* effects = nullptr;
  const ControlLabels* controls = nullptr;  // if null, signs are not drawn
  // These two and `effects` are null in a picture of a level that nobody plays.
  const Frame* frame = nullptr;
  const RoundHistory* history = nullptr;
  double letter_pixels = 0;  // the size of text in the world

  bool is_minimap() const { return sidelong::is_minimap(pen); }
  bool is_pinned() const { return viewer && (viewer->flags & pose_flag::pinned) != 0; }
  // These return where a layer and a thing are drawn in the world.
  Transform place_of(const Layer& layer) const;
  Rect box_of(const Thing& thing) const;
};

// How a coin, an enemy or a bridge cell is scaled and shaken because of its mark.
struct ThingAppearance {
  double size = 1;  // 0 while the thing is gone
  Vec2 shake;
};

ThingAppearance appearance_of(const RenderContext& context, ThingId thing);

// Returns the tile to draw at `cell`. The ground's outermost cells repeat past its sides and bottom, so it
// never ends in mid-air.
Tile drawn_tile(const Level& level, const Layer& layer, Cell cell);

// Draws a cell's figure, cropped exactly at the sides where it joins a neighbour.
void draw_joined(const Pen& pen, const Figure& figure, int variant, Cell cell, int joins,
                 Colour tint = white);
// Draws the path that a thing's centre travels. The pen draws in its layer's coordinates.
void draw_path(const Pen& pen, const Thing& thing, Colour colour);

void draw_terrain(const RenderContext& context, const Layer& layer);
void draw_things(const RenderContext& context, const Layer& layer);
void draw_coin(const Pen& pen, Vec2 centre, double size, double time);
// Returns the size of a sign's letters that suits cells of this size.
double sign_letter_pixels(double cell_pixels);
void draw_signs(const RenderContext& context);
// Draws one layer of a map's own art. `place` maps the layer to the world.
void draw_art_layer(const RenderContext& context, std::size_t index, const Transform& place);

// These draw the parts of the level that lie behind the players and in front of them.
void draw_level_behind(const RenderContext& context);
void draw_level_in_front(const RenderContext& context);

}  // namespace sidelong
