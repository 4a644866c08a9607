#pragma once

#include "client/canvas/raster.hpp"
#include "client/view/game_view.hpp"
#include "shared/sim/world.hpp"

namespace sidelong {

inline LevelPtr share_level(Level level) { return std::make_shared<const Level>(std::move(level)); }

inline bool is_covered(const Image& image) {
  return std::ranges::all_of(image.pixels, [](Colour pixel) { return pixel.a == 255; });
}

inline bool says(const Scene& scene, std::string_view text, const Rect& within = {0, 0, 1e9, 1e9}) {
  return std::ranges::any_of(
      scene.texts, [&](const TextRun& run) { return run.text == text && within.contains(run.box.centre()); });
}

// Returns the centres of the pixels that differ.
inline std::vector<Vec2> differences(const Image& a, const Image& b, const Rect& within = {0, 0, 1e9, 1e9}) {
  std::vector<Vec2> found;
  for (int y = 0; y < a.height; ++y) {
    for (int x = 0; x < a.width; ++x) {
      if (a.at(x, y) != b.at(x, y) && within.contains({x + 0.5, y + 0.5}))
        found.push_back({x + 0.5, y + 0.5});
    }
  }
  return found;
}

inline Vec2 middle_of(const std::vector<Vec2>& points) {
  Vec2 sum;
  for (const Vec2 point : points) sum += point;
  return sum / static_cast<double>(points.size());
}

// A real world and the view of it, with no network between them. Its countdown is over.
struct RenderedRound {
  RenderedRound(LevelPtr played, ModeId mode, PlayerId players)
      : level(std::move(played)), world(start_world(*level, mode, 0)) {
    match.round.mode = mode;
    for (PlayerId id = 0; id < players; ++id) {
      add_player(world, *level, id, 0);
      options.followed.push_back({id});
    }
    world.tick = 0;
    before = world;
  }

  Player& player(PlayerId id) { return world.find(id)->player; }
  void put(PlayerId id, Vec2 position) {
    player(id).body.position = to_fixed_vec(position);
    before = world;
  }
  void hold(PlayerId id, Keys keys) { world.find(id)->input.keys = keys; }

  void advance(int ticks = 1) {
    for (; ticks > 0; --ticks) {
      before = world;
      step(world, *level, events);
    }
  }

  // Returns the frame that is `alpha` of the way through the last tick.
  Frame frame(double alpha = 1) {
    match.shared_level_state = world.shared_level_state;
    match.spilled = world.spilled;
    match.ends_at = world.ends_at;
    Frame made{
        level, &match, world.tick - 1 + alpha, {}, coins_left(*level, world.shared_level_state, world.tick)};
    for (const PlayerSlot& slot : world.slots) {
      const Body& body = slot.player.body;
      const PlayerSlot* earlier = before.find(slot.id);
      const Vec2 position =
          lerp(to_vec2((earlier ? earlier->player.body : body).position), to_vec2(body.position), alpha);
      const auto colour = static_cast<std::uint8_t>(world.is_spare(slot) ? 0 : slot.id % 8);
      made.players.push_back({.id = slot.id,
                              .name = std::string(colour_name(colour)),
                              .colour = colour,
                              .position = position,
                              .velocity = to_vec2(body.velocity) * ticks_per_second,
                              .rule_camera = body.pinned ? to_vec2(body.pin) : position,
                              .flags = pose_flags_of(slot.player) | ride_flags_of(slot, *level, world.tick),
                              .hit = slot.player.hit,
                              .score = slot.player.score,
                              .local = true,
                              .is_spare = world.is_spare(slot),
                              .ghosts = slot.player.grip.ghosts,
                              .flag = slot.player.flag,
                              .level_state = &world.level_state_of(slot)});
    }
    for (std::size_t i = 0; i < world.lanterns.size(); ++i) {
      const LanternCopy& copy = world.slots.front().lanterns[i];
      made.lanterns.push_back(
          {lerp(to_vec2(copy.previous), to_vec2(copy.position), alpha), world.lanterns[i].bearer});
    }
    rank_players(made);
    return made;
  }

  const Scene& draw(double seconds = 0) {
    canvas.begin(window);
    view.draw(canvas, frame(), events, seconds, options);
    events.clear();
    return canvas.scene();
  }

  // Plays `ticks` ticks, and draws each one.
  void play(int ticks) {
    for (; ticks > 0; --ticks) {
      advance();
      draw(1.0 / ticks_per_second);
    }
  }

  // Returns where the last frame's first viewport, which must not be rotated, showed a part of the world.
  Rect on_screen(const Rect& area) const {
    const Vec2 corner = view.point_in_world({})->position;
    const double zoom = 1 / (view.point_in_world({1, 0})->position.x - corner.x);
    return (Transform::scaling({zoom, -zoom}) * Transform::moving(-corner)).bounds_of(area);
  }

  Image picture() { return rasterise(draw()); }

  LevelPtr level;
  World world;
  World before;
  MatchState match;
  Events events;
  Cell window{640, 360};
  ViewOptions options;
  Canvas canvas;
  GameView view;
};

}  // namespace sidelong
