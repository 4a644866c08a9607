// The HUD's line that says what the team waits for, who carries whom, or whom to chase.
#include <fmt/core.h>

#include "client/assets/thing_figures.hpp"
#include "client/view/hud.hpp"
#include "client/view/lantern_view.hpp"
#include "client/view/menu_art.hpp"
#include "client/view/round_history.hpp"

namespace sidelong {
namespace {

struct Objective {
  std::string text;
  std::optional<int> lantern;  // the icon, or else a flag
  Colour colour = palette::paper;
};

std::string name_for(const FramePlayer& player) { return player.is_spare ? "Your other body" : player.name; }

std::optional<Objective> wait_objective(const Frame& frame, const FramePlayer& viewer, const Wait& wait) {
  const std::vector<const FramePlayer*> awaited = awaited_at(frame, wait);
  const auto first = std::ranges::find_if(
      frame.players, [&](const FramePlayer& player) { return wait.arrived.contains(player.id); });
  if (awaited.empty() || first == frame.players.end()) return std::nullopt;
  const char* place = frame.level->things[wait.place].kind == ThingKind::goal ? "goal" : "flag";
  if (!wait.arrived.contains(viewer.id))
    return Objective{fmt::format("{} waits for you at the {}", name_for(*first), place), {}, palette::gold};
  std::string names = awaited.front()->is_spare ? "your other body" : awaited.front()->name;
  if (awaited.size() == 2) names += " and " + awaited.back()->name;
  if (awaited.size() > 2) names += fmt::format(" and {} more", awaited.size() - 1);
  return Objective{fmt::format("Waiting for {} at the {}", names, place)};
}

Objective keeper_objective(const Frame& frame, const FramePlayer& viewer) {
  const FramePlayer* bearer = frame.find(frame.lanterns.front().bearer);
  if (!bearer) return {"Take the lantern!", 0};
  const bool is_safe = (bearer->flags & pose_flag::shielded) != 0;
  if (bearer == &viewer) return {is_safe ? "Safe for now: run!" : "Run to the coin!", 0, palette::gold};
  if (is_safe) return {fmt::format("{} is safe for now", bearer->name), 0, palette::muted};
  return {fmt::format("Catch {}!", bearer->name), 0, mix(player_colour(bearer->colour), white, 0.3)};
}

std::optional<Objective> objective_of(const Frame& frame, const RenderContext& context) {
  const FramePlayer& viewer = *context.viewer;
  if (frame.mode().only_bearer_scores && !frame.lanterns.empty()) return keeper_objective(frame, viewer);
  const std::vector<Wait> waits = context.history->waits();
  if (auto waiting = waits.empty() ? std::nullopt : wait_objective(frame, viewer, waits.back()))
    return waiting;
  if (const FramePlayer* carrier = carrier_of(frame, viewer))
    return Objective{fmt::format("{} carries you", name_for(*carrier)), lantern_ridden_by(frame, viewer)};
  const std::optional<int> borne = lantern_borne_by(frame, viewer.id);
  if (!borne) return std::nullopt;
  return Objective{fmt::format(fmt::runtime(context.is_pinned() ? "The {}s stay put" : "You move the {}s"),
                               emblem_names[*borne]),
                   borne};
}

// Tells a lone player on a journey which key swaps bodies.
void draw_swap_hint(const Hud& hud, const RenderContext& context) {
  const Frame& frame = hud.frame;
  const auto is_player = [](const FramePlayer& player) { return !player.is_spare && !player.best_run; };
  if (!frame.mode().keeps_together || !context.viewer->local ||
      std::ranges::count_if(frame.players, is_player) != 1)
    return;
  const double unit = hud.unit;
  const std::string_view text = frame.find(spare_id) ? "Swap" : "Second body";
  const TextStyle style{.size = 16 * unit, .colour = palette::paper};
  const TextStyle key{.size = 15 * unit, .colour = palette::ink, .align = Align::centre};
  const double cap_width =
      std::max(22 * unit, hud.canvas.text_width(context.controls->call, key) + 10 * unit);
  const double width = cap_width + hud.canvas.text_width(text, style) + 32 * unit;
  const Rect tab{hud.viewport.right() - 14 * unit - width,
                 hud.viewport.y + (frame.link.poor ? 98 : 62) * unit, width, 30 * unit};
  const Rect cap{tab.x + 11 * unit, tab.y + 5 * unit, cap_width, 20 * unit};
  hud.canvas.rounded_box(tab, tab.height / 2, hud_panel);
  hud.canvas.rounded_box(cap, 5 * unit, palette::paper);
  hud.canvas.text(context.controls->call, cap.centre(), key);
  hud.canvas.text(text, {cap.right() + 8 * unit, tab.centre().y}, style);
}

}  // namespace

void draw_objective(const Hud& hud, const RenderContext& context) {
  if (hud.frame.match->results || !has_objective(hud.frame)) return;
  draw_swap_hint(hud, context);
  const std::optional<Objective> objective = objective_of(hud.frame, context);
  if (!objective || hud.frame.tick < opening_end(hud.frame.mode()) * ticks_per_second) return;
  const double unit = hud.unit;
  // A wide view has room for it between the two pills.
  const bool is_wide = hud.viewport.width > 1200 * unit;
  const TextStyle style{.size = 19 * unit,
                        .colour = objective->colour,
                        .max_width = std::min(hud.viewport.width - 90 * unit, 440 * unit)};
  const Rect pill = Rect::around({hud.viewport.centre().x, hud.viewport.y + (is_wide ? 35 : 78) * unit},
                                 {hud.canvas.text_width(objective->text, style) + 60 * unit, 34 * unit});
  hud.canvas.rounded_box(pill, pill.height / 2, hud_panel);
  const Pen icon = Pen::upright(hud.canvas, {pill.x + 24 * unit, pill.centre().y}, 22 * unit);
  if (objective->lantern) {
    icon.draw(lantern_figure, *objective->lantern, placed({0, -0.07}));
  } else {
    icon.draw(flag_figure, 0, placed({-0.4, 0}), palette::gold);
  }
  hud.canvas.text(objective->text, {pill.x + 43 * unit, pill.centre().y}, style);
}

}  // namespace sidelong
