#include "client/view/inset.hpp"

#include "client/view/lantern_view.hpp"

namespace sidelong {
namespace {

constexpr Vec2 inset_cells{20, 12};
constexpr double inset_linger_seconds = 0.8;
constexpr double inset_slide_seconds = 0.18;

const FramePlayer* unseen_partner(const Frame& frame, const FramePlayer& viewer, const Projection& main,
                                  const ViewOptions& options, PlayerId preferred) {
  if (!frame.mode().is_team || frame.lanterns.empty()) return nullptr;
  const FramePlayer* found = nullptr;
  for (const FramePlayer& other : frame.players) {
    const bool is_linked = carrier_of(frame, viewer) == &other || carrier_of(frame, other) == &viewer;
    if (!is_linked || std::ranges::count(options.followed, other.id, &FollowedPlayer::id) > 0 ||
        main.viewport.contains(main.to_screen()(other.position)))
      continue;
    if (!found || other.id == preferred) found = &other;
  }
  return found;
}

}  // namespace

const FramePlayer* Inset::follow(const Hud& hud, const FramePlayer& viewer, const Projection& main,
                                 const ViewOptions& options, double seconds) {
  seconds_left_ -= seconds;
  if (const FramePlayer* partner = unseen_partner(hud.frame, viewer, main, options, shown_)) {
    if (partner->id != shown_) {
      camera_ = {};
      is_on_left_ = main.to_screen()(partner->position).x < main.viewport.centre().x;
    }
    shown_ = partner->id;
    seconds_left_ = inset_linger_seconds;
  }
  const double step = options.reduced_motion || seconds == 0 ? 1 : seconds / inset_slide_seconds;
  opened_ = std::clamp(opened_ + (seconds_left_ > 0 ? step : -step), 0.0, 1.0);
  const FramePlayer* shown = opened_ > 0 ? hud.frame.find(shown_) : nullptr;
  if (!shown) {
    *this = {};
    return nullptr;
  }
  const Rect& view = main.viewport;
  const double zoom = std::sqrt(0.1 * view.width * view.height / (inset_cells.x * inset_cells.y));
  const Vec2 size = inset_cells * zoom;
  // It leaves room for the pointers at the side, and for the HUD's tabs above.
  const double margin = 66 * hud.unit;
  const Vec2 corner{is_on_left_ ? view.x + margin : view.right() - margin - size.x, view.y + 116 * hud.unit};
  const Rect rect =
      Rect::around(corner + size / 2, {size.x, size.y * smooth_step(opened_)}).within(view).snapped();
  camera_.follow(*hud.frame.level, *shown, inset_cells, seconds);
  projection_ = {rect, camera_.centre(), {zoom, zoom}, main.radians};
  return std::min(rect.width, rect.height) < 8 ? nullptr : shown;
}

void Inset::draw_border(const Hud& hud, const FramePlayer& shown) const {
  const double unit = hud.unit;
  const Rect& rect = projection_.viewport;
  const Colour colour = player_colour(shown.colour);
  hud.canvas.rounded_outline(rect.grown(6 * unit), 12 * unit, 9 * unit, palette::ink);
  hud.canvas.rounded_outline(rect.grown(4 * unit), 10 * unit, 4 * unit, colour);
  const TextStyle style{
      .size = 16 * unit, .colour = palette::ink, .align = Align::centre, .max_width = rect.width * 0.7};
  const std::string_view name = shown.is_spare ? "Your other body" : std::string_view(shown.name);
  const Rect tab = Rect::around({rect.centre().x, rect.y - 2 * unit},
                                {hud.canvas.text_width(name, style) + 22 * unit, 23 * unit});
  hud.canvas.rounded_box(tab.grown(2 * unit), tab.height, palette::ink);
  hud.canvas.rounded_box(tab, tab.height, colour);
  hud.canvas.text(name, tab.centre(), style);
}

}  // namespace sidelong
