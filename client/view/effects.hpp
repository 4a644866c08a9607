#pragma once

#include <map>

#include "client/assets/thing_figures.hpp"
#include "client/canvas/pen.hpp"
#include "client/frame/frame.hpp"
#include "client/view/character.hpp"
#include "client/view/view_options.hpp"
#include "shared/level/limits.hpp"

namespace sidelong {

// Purely cosmetic animation: dust, sparkles, postures and screen shake.
class Effects {
 public:
  struct LanternEffects {
    PlayerId bearer = no_player;
    double seconds_held = 0;  // by this bearer
    double lift = 0;          // from 0 at its true place to 1 above its bearer's head
    double swing = 0;         // radians
  };

  void update(const Frame& frame, const Events& events, double seconds, const ViewOptions& options);

  void draw(const Pen& pen, const FramePlayer* viewer) const;

  const Posture& posture_of(PlayerId player) const { return players_.at(player).posture; }
  const LanternEffects& lantern(std::size_t index) const { return lanterns_[index]; }
  // Returns the screen shake of a viewport that follows `player`, in cells.
  Vec2 shake_of(PlayerId player) const;
  // Returns the seconds since a spring or a checkpoint was last touched, or a long time if it never was.
  double seconds_since(ThingId thing) const;

 private:
  // A burst of particles, which fly out evenly within `spread` radians of `heading`.
  struct Burst {
    Symbol symbol = Symbol::dot;
    int count = 1;
    double size = 0.3;
    double speed = 0;
    double life = 0.4;
    double gravity = 0;
    double heading = 0;  // radians from straight up
    double spread = 3.14;
  };
  struct Particle {
    Burst kind;
    Vec2 start;
    Vec2 velocity;
    Colour colour;
    double born = 0;
    PlayerId only_for = no_player;
  };
  struct PlayerEffects {
    Posture posture;
    double next_puff = 0;
    double shake_start = -9;
    double shake = 0;
  };
  // A squashed body, which lies flat for a moment.
  struct Pancake {
    Vec2 position;
    Axis axis = Axis::y;
    std::uint8_t colour = 0;
    double born = 0;
  };

  void follow_lanterns(const Frame& frame, double seconds, const ViewOptions& options);
  void emit(const Burst& burst, Vec2 at, Colour colour, PlayerId only_for = no_player);
  void react(const Frame& frame, const Event& event, const FramePlayer& player);
  void raise_dust(const FramePlayer& player, PlayerEffects& state);

  double now_ = 0;
  Random random_;
  std::vector<Particle> particles_;
  std::vector<Pancake> pancakes_;
  std::array<LanternEffects, limits::lanterns> lanterns_;
  std::map<PlayerId, PlayerEffects> players_;
  std::map<ThingId, double> touched_;
};

}  // namespace sidelong
