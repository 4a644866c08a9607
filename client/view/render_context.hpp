#pragma once

#include "client/assets/theme.hpp"
#include "client/canvas/pen.hpp"
#include "client/frame/frame.hpp"
#include "client/view/level_pictures.hpp"
#include "client/view/view_options.hpp"

namespace sidelong {

class Effects;

// Cells are too small for detail, and too many to visit each frame.
inline bool is_miniature(const Pen& pen) { return pen.cell_pixels() < 6; }

// A level as one viewport has it in one frame.
struct RenderContext {
  Pen pen;  // in the world
  LevelPictures& pictures;
  const Level& level;
  const Theme& theme;
  const LevelState& level_state;
  Vec2 view_camera;
  double tick = 0;
  double time = 0;  // seconds of idle animation
  const FramePlayer* viewer = nullptr;
  const Effects* effects = nullptr;
  const ControlLabels* controls = nullptr;  // signs are left out without them

  bool is_miniature() const { return sidelong::is_miniature(pen); }
  bool is_pinned() const { return viewer && (viewer->flags & pose_flag::pinned) != 0; }
};

// How a coin, an enemy or a bridge cell looks because of its mark.
struct Presence {
  double size = 1;  // 0 while it is gone
  Vec2 tremor;
};

Presence presence_of(const RenderContext& context, ThingId thing);

// The ground's outermost cells run on past its sides and bottom, so it never ends in mid-air.
Tile shown_tile(const Level& level, const Layer& layer, Cell cell);

void draw_terrain(const RenderContext& context, const Layer& layer);
void draw_things(const RenderContext& context, const Layer& layer);
void draw_coin(const Pen& pen, Vec2 centre, double size, double time);
void draw_signs(const RenderContext& context);
// `place` takes the layer to the world.
void draw_art_layer(const RenderContext& context, std::size_t index, const Transform& place);

// All of the level that lies behind the players, or all that lies in front of them.
void draw_level_behind(const RenderContext& context);
void draw_level_in_front(const RenderContext& context);

}  // namespace sidelong
