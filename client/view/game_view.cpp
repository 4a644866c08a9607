#include "client/view/game_view.hpp"

#include <numbers>

#include "client/view/camera.hpp"
#include "client/view/effects.hpp"
#include "client/view/framing.hpp"
#include "client/view/hud.hpp"
#include "client/view/inset.hpp"
#include "client/view/layout.hpp"
#include "client/view/players_view.hpp"
#include "client/view/round_history.hpp"
#include "client/view/scenery.hpp"
#include "shared/protocol/limits.hpp"

namespace sidelong {
namespace {

constexpr int pointed_coins = 5;  // arrows point to the coins once co-op has this many left
constexpr double max_frame = 0.25;
constexpr double iris_seconds = 0.45;
constexpr double min_wide_zoom = 8;  // pixels a cell; a view in a tiny window must not widen into a minimap

// Draws an iris wipe: black, except for a circle that opens from `centre`.
void draw_iris(Canvas& canvas, Vec2 centre, double opened) {
  constexpr int wedges = 48;
  const double far = 2 * length(canvas.clip().size());
  const double radius = far / 2 * (0.04 + opened * opened);
  const auto way = [](int i) {
    return Transform::turning(2 * std::numbers::pi * (i % wedges) / wedges).x_axis;
  };
  const Colour ink = palette::ink;
  for (int i = 0; i < wedges; ++i) {
    canvas.quad({centre + way(i) * radius, centre + way(i + 1) * radius, centre + way(i + 1) * far,
                 centre + way(i) * far},
                {ink, ink, ink, ink});
  }
  for (int i = 0; i < wedges; ++i)
    canvas.feather(centre + way(i + 1) * radius, centre + way(i) * radius, ink, ink);
}

void fill_gaps(Canvas& canvas, const std::vector<Rect>& cells) {
  const Rect window = canvas.bounds();
  const Rect& first = cells.front();
  canvas.fill(Rect::between({first.right(), 0}, {cells.back().x, window.height}), black);
  canvas.fill(Rect::between({0, first.bottom()}, {window.width, cells.back().y}), black);
}

}  // namespace

struct GameView::State {
  struct Viewport {
    ViewCamera camera;
    Framing framing;
    Inset inset;
    Projection projection;  // of the last frame
    double opened = 1;      // the progress of the iris wipe; 1 is fully open
  };

  // The inputs of one call to `draw`.
  struct DrawArgs {
    Canvas& canvas;
    const Frame& frame;
    const ViewOptions& options;
    double seconds = 0;
    double time = 0;
    double unit = 1;

    double radians() const { return options.rotate_degrees * std::numbers::pi / 180; }

    // Larger text stops growing where the HUD's pills would meet.
    Hud hud(const Rect& viewport) const {
      return {canvas,   frame,
              viewport, std::min(unit * options.text_scale, std::max(unit, viewport.width / 520)),
              time,     options.clock};
    }
  };

  // Returns the size of text in the world. A player's view keeps it readable however small its cells are.
  static double letter_pixels(const DrawArgs& args, const Projection& projection, bool is_players_view) {
    const double cell = std::min(projection.cell_pixels.x, projection.cell_pixels.y);
    if (!is_players_view || args.options.view != ViewMode::follow) return sign_letter_pixels(cell);
    return std::max(sign_letter_pixels(follow_zoom(projection.viewport.size())), 19 * args.unit) *
           args.options.text_scale;
  }

  void catch_up(Canvas& canvas, const Frame& frame) {
    const bool is_new_level = !pictures || pictures->level_ptr() != frame.level;
    if (is_new_level) pictures.emplace(frame.level, canvas.atlas());
    if (is_new_level || round != frame.match->round.number) {
      round = frame.match->round.number;
      effects = {};
      history = {};
      viewports.clear();
      last_coins.clear();
      opens_with_iris = true;
    }
    std::erase_if(viewports, [&](const auto& entry) { return !frame.find(entry.first); });
    list_pointed_coins(frame);
  }

  void list_pointed_coins(const Frame& frame) {
    if (frame.mode().only_bearer_scores && !frame.players.empty()) {
      last_coins = frame.level->coins;
      std::erase_if(last_coins, [&](ThingId coin) {
        return frame.players.front().level_state->is_gone(coin, floor_of(frame.tick) + 1);
      });
      last_coins.resize(std::min<std::size_t>(last_coins.size(), 1));
      return;
    }
    const bool points =
        frame.mode().is_team && !frame.mode().finishes_at_goal && frame.coins_left <= pointed_coins;
    if (!points) last_coins.clear();
    if (!points || std::ssize(last_coins) == frame.coins_left || frame.players.empty()) return;
    last_coins = frame.level->coins;
    std::erase_if(last_coins,
                  [&](ThingId coin) { return frame.players.front().level_state->find(coin) != nullptr; });
  }

  // `controls` is null in an inset and in the overview, which have no signs and no countdown.
  RenderContext draw_world(const DrawArgs& args, const Projection& projection, const FramePlayer* viewer,
                           const ControlLabels* controls) {
    Canvas& canvas = args.canvas;
    const Level& level = *args.frame.level;
    canvas.set_clip(projection.viewport);
    const RenderContext context{Pen(canvas, projection.to_screen()),
                                *pictures,
                                level,
                                theme_named(level.theme),
                                viewer ? *viewer->level_state : args.frame.match->shared_level_state,
                                projection.centre,
                                args.frame.tick,
                                args.time,
                                viewer,
                                &effects,
                                controls,
                                &args.frame,
                                &history,
                                letter_pixels(args, projection, controls != nullptr)};
    const SceneryContext scenery =
        scenery_context_for(canvas, context.theme, projection, level.height(), args.time);
    draw_background(scenery, level, projection);
    draw_waits(context);  // first, so that a bubble hides no sign
    draw_level_behind(context);
    if (controls && args.options.hud) draw_opening(args.hud(projection.viewport));
    draw_players(context, args.frame);
    if (!context.is_minimap()) effects.draw(context.pen, viewer);
    draw_level_in_front(context);
    const bool is_close = controls && args.options.view == ViewMode::follow;
    if (is_close && !args.options.reduced_motion && level.art.layers.empty()) draw_foreground(scenery);
    draw_calls(context);
    return context;
  }

  Projection follow(const DrawArgs& args, const Rect& cell, const FramePlayer& player) {
    const Level& level = *args.frame.level;
    if (args.options.view != ViewMode::follow)
      return whole_map(level, cell, args.options.view == ViewMode::stretch, args.radians());
    Viewport& viewport = viewports[player.id];
    const double usual_zoom = follow_zoom(cell.size());
    viewport.framing.follow(args.frame, player, cell.size() / usual_zoom, args.seconds,
                            args.options.reduced_motion);
    const double zoom =
        std::max(usual_zoom / viewport.framing.widening(), std::min(usual_zoom, min_wide_zoom));
    // A rotated view keeps its player within the part that is visible at any angle.
    const double side = std::min(cell.width, cell.height);
    const Vec2 extent =
        lerp(cell.size(), {side, side}, std::min(1.0, 3 * std::abs(std::sin(args.radians())))) / zoom;
    viewport.opened += args.seconds / iris_seconds;
    if (viewport.camera.follow(level, player, extent, args.seconds, viewport.framing.look(),
                               viewport.framing.below()) &&
        opens_with_iris)
      viewport.opened = 0;
    return {cell, viewport.camera.centre() + effects.shake_of(player.id), {zoom, zoom}, args.radians()};
  }

  void draw_inset(const DrawArgs& args, const Projection& main, const FramePlayer& viewer) {
    Inset& inset = viewports[viewer.id].inset;
    const Hud hud = args.hud(main.viewport);
    const FramePlayer* shown = inset.follow(hud, viewer, main, args.options, args.seconds);
    if (!shown) return;
    draw_world(args, inset.projection(), shown, nullptr);
    args.canvas.set_clip(main.viewport);
    inset.draw_border(hud, *shown);
  }

  void draw_viewport(const DrawArgs& args, const Rect& cell, const FollowedPlayer& followed) {
    const FramePlayer* player = args.frame.find(followed.id);
    if (!player) return draw_overview(args, cell, 0);
    const Projection projection = follow(args, cell, *player);
    viewports[player->id].projection = projection;
    const RenderContext context = draw_world(args, projection, player, &followed.controls);
    const double opened = viewports[player->id].opened;
    if (opened < 1 && args.seconds > 0 && !args.options.reduced_motion) {
      draw_iris(args.canvas, context.pen.to_screen()(player->position), opened);
    }
    const Hud hud = args.hud(cell);
    if (args.options.hud) {
      draw_inset(args, projection, *player);
      draw_pointers(hud, context, last_coins);
      draw_hud(hud, *player);
      draw_objective(hud, context);
    }
    if (args.options.debug) draw_debug(hud, context);
  }

  // Draws the whole map, above a table with room for `rows` of standings.
  void draw_overview(const DrawArgs& args, const Rect& cell, int rows) {
    const double table =
        args.options.hud ? std::min(cell.height / 2, std::round((56 + 38 * rows) * args.unit)) : 0;
    const Rect map{cell.x, cell.y, cell.width, cell.height - std::floor(table)};
    Projection projection =
        whole_map(*args.frame.level, map, args.options.view == ViewMode::stretch, args.radians());
    // A wide map sits low in the viewport, since sky looks better than rock.
    if (projection.radians == 0)
      projection.centre.y += (map.height / projection.cell_pixels.y - args.frame.level->height()) * 0.3;
    const RenderContext context = draw_world(args, projection, nullptr, nullptr);
    const Hud hud{args.canvas, args.frame, cell, args.unit, args.time, args.options.clock};
    if (args.options.debug) draw_debug(hud, context);
    args.canvas.set_clip(cell);
    if (table > 0) draw_standings(hud, Rect::between({cell.x, map.bottom()}, cell.high()));
  }

  std::optional<LevelPictures> pictures;
  std::uint32_t round = 0;
  double clock = 0;
  Effects effects;
  RoundHistory history;
  std::map<PlayerId, Viewport> viewports;
  std::vector<ThingId> last_coins;
  bool opens_with_iris = true;
};

GameView::GameView() : state_(std::make_unique<State>()) {}

GameView::~GameView() = default;

void GameView::draw(Canvas& canvas, const Frame& frame, const Events& events, double seconds,
                    const ViewOptions& options) {
  State& state = *state_;
  seconds = std::clamp(seconds, 0.0, max_frame);
  state.clock += seconds;
  state.catch_up(canvas, frame);
  state.effects.update(frame, events, seconds, options);
  state.history.update(frame, events, seconds);

  const std::size_t players = std::min(options.followed.size(), limits::seats);
  const std::vector<Rect> cells = split_window(canvas.scene().size, players, options.split);
  if (std::min(cells.front().width, cells.front().height) < 8)
    return canvas.fill(canvas.bounds(), palette::ink);
  const Rect window = canvas.bounds();
  const double unit = std::min(window.width / 1280, window.height / 720) * (players > 1 ? 0.8 : 1);
  const State::DrawArgs args{canvas, frame, options, seconds, options.reduced_motion ? 0 : state.clock, unit};
  for (auto& [id, viewport] : state.viewports) viewport.projection = {};
  fill_gaps(canvas, cells);
  for (std::size_t i = 0; i < players; ++i) state.draw_viewport(args, cells[i], options.followed[i]);
  if (cells.size() > players)
    state.draw_overview(args, cells.back(),
                        std::min(players > 0 ? 4 : 2, static_cast<int>(frame.players.size())));
  canvas.set_clip(window);
  state.opens_with_iris = true;
}

void GameView::cut() {
  state_->effects = {};
  state_->history = {};
  state_->viewports.clear();
  state_->last_coins.clear();
  state_->opens_with_iris = false;
}

std::optional<GameView::WorldPoint> GameView::point_in_world(Vec2 pixel) const {
  for (const auto& [id, viewport] : state_->viewports) {
    if (viewport.projection.viewport.contains(pixel))
      return WorldPoint{id, viewport.projection.to_screen().inverse()(pixel)};
  }
  return std::nullopt;
}

}  // namespace sidelong
