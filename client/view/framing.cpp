#include "client/view/framing.hpp"

#include <utility>

#include "client/view/depth.hpp"
#include "client/view/lantern_view.hpp"

namespace sidelong {
namespace {

// How many cells wide a view becomes near a depth layer, and near a lantern's.
constexpr double depth_width = 40;
constexpr double lantern_width = 32;
constexpr double max_widening = 1.5;   // beyond this, a character in a shared window is too small
constexpr Vec2 noticed_within{14, 9};  // cells from the player
constexpr double framed_within = 27;
constexpr double carried_within = 18;       // cells under a bearer
constexpr double max_look_fraction = 0.22;  // of the view's width
constexpr double framing_rate = 3.5;        // per second
constexpr double stays_wide_seconds = 2.5;

// What lies around a player, in cells from them.
struct Surroundings {
  double width = 0;  // that the view should have
  double left = 0;   // how far the depth layers reach on each side
  double right = 0;
};

double width_for(const Layer& layer) {
  if (layer.link) return lantern_width;
  return layer.is_depth() ? depth_width : 0;
}

double greatest_width_in(const Level& level) {
  double width = 0;
  for (const Layer& layer : level.layers) {
    if (width_for(layer) > width &&
        std::ranges::any_of(layer.map.values, [](Tile tile) { return tile != Tile::empty; }))
      width = width_for(layer);
  }
  return width;
}

Surroundings survey(const Frame& frame, const FramePlayer& player) {
  Surroundings found;
  for (const Layer& layer : frame.level->layers) {
    if (width_for(layer) == 0) continue;
    const Vec2 centre =
        layer_to_world(layer, &player, &frame).inverse()(player.position) - to_vec2(layer.origin);
    const Rect cells = Rect::around(centre, Vec2{framed_within, noticed_within.y} * 2)
                           .within({0, 0, 1.0 * layer.map.width, 1.0 * layer.map.height});
    for (int y = floor_of(cells.y); y < cells.bottom(); ++y) {
      for (int x = floor_of(cells.x); x < cells.right(); ++x) {
        if (layer.map.at({x, y}) == Tile::empty) continue;
        const double offset = x + 0.5 - centre.x;
        if (std::abs(offset) < noticed_within.x) found.width = std::max(found.width, width_for(layer));
        if (layer.link) continue;
        found.left = std::max(found.left, -offset);
        found.right = std::max(found.right, offset);
      }
    }
  }
  return found;
}

// Returns how many cells under a bearer the view must reach to show their lantern's layers, or else 0.
double reach_under(const Frame& frame, const FramePlayer& player) {
  constexpr double margin = 3;
  const std::optional<int> lantern = lantern_borne_by(frame, player.id);
  double reach = 0;
  for (const Layer& layer : frame.level->layers) {
    if (!layer.link || lantern != layer.link->lantern) continue;
    const Vec2 centre =
        layer_to_world(layer, &player, &frame).inverse()(player.position) - to_vec2(layer.origin);
    const Rect cells =
        Rect::between(centre - Vec2{noticed_within.x, carried_within}, centre + Vec2{noticed_within.x, 0})
            .within({0, 0, 1.0 * layer.map.width, 1.0 * layer.map.height});
    for (int y = floor_of(cells.y); y < cells.bottom(); ++y) {
      for (int x = floor_of(cells.x); x < cells.right(); ++x) {
        if (layer.map.at({x, y}) != Tile::empty) reach = std::max(reach, centre.y - y + margin);
      }
    }
  }
  return reach;
}

}  // namespace

void Framing::Eased::follow(double target, double share) {
  halfway = std::lerp(halfway, target, share);
  value = std::lerp(value, halfway, share);
}

void Framing::follow(const Frame& frame, const FramePlayer& player, Vec2 extent, double seconds,
                     bool reduced_motion) {
  Surroundings around = survey(frame, player);
  const double under = reach_under(frame, player);
  if (under > 0) around.width = std::max(around.width, lantern_width);
  seconds_wide_ -= seconds;
  if (reduced_motion) {
    if (!placed_) width_ = greatest_width_in(*frame.level);
  } else if (around.width >= width_ || seconds_wide_ <= 0) {
    width_ = around.width;
    seconds_wide_ = stays_wide_seconds;
  }
  const double share = std::exchange(placed_, true) ? 1 - std::exp(-framing_rate * seconds) : 1;
  // A small level has nothing more to show.
  const double wanted =
      std::min(width_, std::max(1.0 * frame.level->width(), frame.level->height() * extent.x / extent.y));
  widening_.follow(std::clamp(wanted / extent.x, 1.0, max_widening), share);
  // The camera turns only as far as it takes to bring the terrain's ends into view.
  const double width = extent.x * widening();
  const auto hidden = [&](double reach) { return std::max(0.0, reach + 3 - width / 2); };
  const double look = around.width == depth_width ? hidden(around.right) - hidden(around.left) : 0;
  look_.follow(std::clamp(look, -max_look_fraction * width, max_look_fraction * width), share);
  below_.follow(under, share);
}

}  // namespace sidelong
