#include "client/view/effects.hpp"

#include "client/assets/lantern_figures.hpp"
#include "client/assets/machine_figures.hpp"
#include "client/frame/squash.hpp"
#include "client/view/depth.hpp"

namespace sidelong {
namespace {

// Other players stop emitting particles at the lower limit, which leaves room for the followed players'.
constexpr std::size_t max_particles = 400;
constexpr std::size_t max_for_a_crowd = 200;
constexpr double air_drag = 4.5;  // per second
constexpr Colour dust_colour = faded(palette::paper, 0.7);
constexpr Vec2 to_feet{0, -0.42};
constexpr double pancake_seconds = 0.7;

// Returns the colour of a lantern, or of a switch's circuit.
Colour colour_of_thing(const Level& level, ThingId id) {
  const auto lantern = std::ranges::find(level.lanterns, id);
  if (lantern != level.lanterns.end()) return lantern_colour(lantern - level.lanterns.begin());
  return id < level.things.size() ? circuit_colour(level.things[id].circuit) : white;
}

}  // namespace

void Effects::update(const Frame& frame, const Events& events, double seconds, const ViewOptions& options) {
  now_ += seconds;
  std::erase_if(particles_,
                [&](const Particle& particle) { return now_ >= particle.born + particle.kind.life; });
  std::erase_if(players_, [&](const auto& entry) { return !frame.find(entry.first); });
  std::erase_if(touched_, [&](const auto& entry) { return now_ > entry.second + 2; });
  std::erase_if(pancakes_, [&](const Pancake& pancake) { return now_ >= pancake.born + pancake_seconds; });
  follow_lanterns(frame, seconds, options);
  const auto has_room = [&](PlayerId id) {
    const bool is_followed = std::ranges::count(options.followed, id, &FollowedPlayer::id) > 0;
    return !options.reduced_motion && particles_.size() < (is_followed ? max_particles : max_for_a_crowd);
  };
  for (const FramePlayer& player : frame.players) {
    PlayerEffects& state = players_[player.id];
    state.posture.follow(player, seconds);
    if (options.reduced_motion) state.posture.stretch = state.posture.stretch_rate = state.posture.lean = 0;
    if (seconds > 0 && has_room(player.id) && !player.best_run) raise_dust(player, state);
  }
  for (const Event& event : events) {
    const FramePlayer* player = frame.find(event.player);
    if (player && has_room(player->id)) react(frame, event, *player);
  }
}

void Effects::follow_lanterns(const Frame& frame, double seconds, const ViewOptions& options) {
  // The first frame, which may be a still one, shows each lantern where it would come to rest.
  const double easing = players_.empty() ? 1 : 1 - std::exp(-12 * seconds);
  for (std::size_t i = 0; i < std::min(frame.lanterns.size(), lanterns_.size()); ++i) {
    LanternEffects& lantern = lanterns_[i];
    const FramePlayer* bearer = frame.find(frame.lanterns[i].bearer);
    lantern.seconds_held = lantern.bearer == frame.lanterns[i].bearer ? lantern.seconds_held + seconds : 0;
    lantern.bearer = frame.lanterns[i].bearer;
    lantern.lift = std::lerp(lantern.lift, bearer ? 1 : 0, easing);
    const bool swings = bearer && (bearer->flags & pose_flag::pinned) == 0 && !options.reduced_motion;
    lantern.swing =
        std::lerp(lantern.swing, swings ? std::clamp(-0.025 * bearer->velocity.x, -0.5, 0.5) : 0, easing);
  }
}

void Effects::emit(const Burst& burst, Vec2 at, Colour colour, PlayerId only_for) {
  for (int i = 0; i < burst.count; ++i) {
    const double angle = burst.heading + burst.spread * (2 * (i + random_.fraction()) / burst.count - 1);
    Burst own = burst;
    if (burst.count > 1) own.size *= 0.7 + 0.6 * random_.fraction();
    if (burst.count > 1) own.life *= 0.75 + 0.5 * random_.fraction();
    const Vec2 velocity =
        Vec2{std::sin(angle), std::cos(angle)} * (burst.speed * (0.6 + 0.6 * random_.fraction()));
    particles_.push_back({own, at, velocity, colour, now_, only_for});
  }
}

void Effects::raise_dust(const FramePlayer& player, PlayerEffects& state) {
  if (now_ < state.next_puff) return;
  const double facing = player.flags & pose_flag::faces_left ? -1 : 1;
  const Burst puff{.size = 0.3, .speed = 1.6, .life = 0.38, .heading = -facing * 0.8, .spread = 0.5};
  if (player.flags & pose_flag::sliding) {
    emit(puff, player.position + Vec2{0.42 * facing, 0.2}, dust_colour);
  } else if ((player.flags & pose_flag::grounded) && std::abs(player.velocity.x) > 7) {
    emit(puff, player.position + to_feet - Vec2{0.3 * facing, 0}, dust_colour);
  } else {
    return;
  }
  state.next_puff = now_ + 0.075;
}

void Effects::react(const Frame& frame, const Event& event, const FramePlayer& player) {
  const Level& level = *frame.level;
  const bool has_thing = event.thing < level.things.size();
  const Vec2 at = to_vec2(event.position);
  // In a race each player has their own coins and bridges, and on a depth layer each sees them in a different
  // place.
  const Vec2 thing_at =
      has_thing ? drawn_box(level, level.things[event.thing], event.tick, &player, &frame).centre() : at;
  const PlayerId owner = frame.mode().isolates_players ? player.id : no_player;
  const Colour own = player_colour(player.colour);
  const auto ring = [&](Vec2 centre, double size, Colour colour) {
    emit({.symbol = Symbol::ring, .size = size}, centre, colour);
  };
  const auto stars = [&](Vec2 centre, int count, Colour colour, PlayerId only_for) {
    emit({.symbol = Symbol::sparkle, .count = count, .size = 0.5, .speed = 4.0 + count * 0.3, .life = 0.5},
         centre, colour, only_for);
  };
  const auto shake = [&](double cells) {
    players_[player.id].shake_start = now_;
    players_[player.id].shake = cells;
  };
  if (event.kind == EventKind::spring || (event.kind == EventKind::checkpoint && player.local))
    touched_[event.thing] = now_;
  switch (event.kind) {
    case EventKind::jump:
    case EventKind::wall_jump:
      return emit({.count = 4, .size = 0.34, .speed = 2.5, .spread = 1.7}, at + to_feet, dust_colour);
    case EventKind::land:
      for (const double way : {-1.4, 1.4}) {
        emit({.count = 3, .size = 0.36, .speed = 4, .heading = way, .spread = 0.25}, at + to_feet,
             dust_colour);
      }
      return;
    case EventKind::press:
    case EventKind::pull:
      return stars(thing_at, 4, colour_of_thing(level, event.thing), owner);
    case EventKind::take_lantern:
      if (frame.find(event.other)) {
        players_[event.other].shake_start = now_;
        players_[event.other].shake = 0.25;
        ring(at, 8, white);
      }
      ring(at, 5, colour_of_thing(level, event.thing));
      return stars(at, 10, colour_of_thing(level, event.thing), no_player);
    case EventKind::leave_lantern:
      return ring(at, 2.5, colour_of_thing(level, event.thing));
    case EventKind::flag:
      return stars(thing_at, 5, own, no_player);
    case EventKind::light:
      return ring(thing_at, 7, palette::gold);
    case EventKind::swap:
      if (const FramePlayer* spare = frame.find(spare_id)) ring(spare->position, 2, white);
      return ring(at, 4, own);
    case EventKind::release:  // what these change shows by itself
    case EventKind::door:
    case EventKind::go_back:
    case EventKind::call:
      return;
    case EventKind::dash:
      return ring(at, 1.9, faded(white, 0.8));
    case EventKind::pin:
      return ring(at, 5, own);
    case EventKind::unpin:
      return ring(at, 2, own);
    case EventKind::coin:
      emit({.symbol = Symbol::ring, .size = 1.6, .life = 0.3}, thing_at, palette::gold, owner);
      return stars(thing_at, 6, mix(palette::gold, white, 0.4), owner);
    case EventKind::spring:
      return emit({.symbol = Symbol::sparkle, .count = 5, .size = 0.45, .speed = 9, .spread = 0.6}, thing_at,
                  palette::good);
    case EventKind::crumble:
      return emit(
          {.symbol = Symbol::chip, .count = 4, .size = 0.26, .speed = 2.5, .life = 0.9, .gravity = 16},
          thing_at, theme_named(level.theme).wood, owner);
    case EventKind::stomp:
      shake(0.1);
      emit({.count = 8, .size = 0.42, .speed = 7, .life = 0.55, .gravity = 12, .spread = 1.7}, thing_at,
           palette::danger, owner);
      return stars(thing_at, 4, white, owner);
    case EventKind::bounce:
      return stars(at + to_feet, 5, white, no_player);
    case EventKind::spill:
      shake(0.2);
      return ring(at, 3, palette::gold);
    case EventKind::death:
      shake(0.3);
      if (const std::optional<Axis> axis = squash_axis(frame, event)) {
        pancakes_.push_back({at, *axis, player.colour, now_});
        const double heading = *axis == Axis::y ? 1.57 : 0;
        for (const double way : {heading, heading + 3.14})
          emit({.count = 7, .size = 0.45, .speed = 14, .life = 0.6, .heading = way, .spread = 0.2}, at, own);
        return;
      }
      ring(at, 4, white);
      return emit({.count = 14, .size = 0.52, .speed = 10, .life = 0.6}, at, own);
    case EventKind::checkpoint:
    case EventKind::respawn:
    case EventKind::revive:
      ring(at, 3, own);
      return stars(at, 9, mix(own, white, 0.5), no_player);
    case EventKind::finish:
      for (std::uint8_t colour = 0; colour < 8; ++colour) {
        emit({.symbol = Symbol::chip,
              .count = 5,
              .size = 0.34,
              .speed = 24,
              .life = 1.7,
              .gravity = 5,
              .spread = 0.9},
             at, player_colour(colour));
      }
      return;
  }
}

void Effects::draw(const Pen& pen, const FramePlayer* viewer) const {
  const Rect view = pen.visible().grown(3);
  for (const Pancake& pancake : pancakes_) {
    const double spent = (now_ - pancake.born) / pancake_seconds;
    Vec2 size = Vec2{1, 1} * (1 + 0.7 * smooth_step(spent * 6));
    size[pancake.axis] = 1 - 0.72 * smooth_step(spent * 6);
    draw_character(pen, placed(pancake.position, size), pancake.colour, {}, 0, smooth_step((1 - spent) * 3));
  }
  for (const auto& [kind, start, velocity, colour, born, only_for] : particles_) {
    if (only_for != no_player && viewer && viewer->id != only_for) continue;
    const double age = now_ - born;
    const double spent = age / kind.life;
    const Vec2 at = start + velocity * ((1 - std::exp(-air_drag * age)) / air_drag) -
                    Vec2{0, kind.gravity * age * age / 2};
    if (!view.contains(at)) continue;
    if (kind.symbol == Symbol::ring) {
      const double size = kind.size * (0.25 + 0.75 * std::sqrt(spent));
      pen.draw(ripple_figure, 0, placed(at, Vec2{size, size} / ripple_size), faded(colour, 1 - spent));
    } else {
      const double size = kind.size * (1 - spent * spent);
      pen.draw(symbol_figure, static_cast<int>(kind.symbol),
               placed(at, {size, size}, kind.symbol == Symbol::dot ? 0 : velocity.x * (1 + age)), colour);
    }
  }
}

Vec2 Effects::shake_of(PlayerId player) const {
  const PlayerEffects& state = players_.at(player);
  const double age = now_ - state.shake_start;
  return Vec2{std::sin(age * 63), std::sin(age * 47 + 1)} * (state.shake * smooth_step(1 - age / 0.3));
}

double Effects::seconds_since(ThingId thing) const {
  const auto found = touched_.find(thing);
  return found == touched_.end() ? 9 : now_ - found->second;
}

}  // namespace sidelong
