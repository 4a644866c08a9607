#include "shared/bot/bot.hpp"
#include "shared/bot/pilot.hpp"

namespace sidelong {
namespace {

using namespace search;

constexpr Tick bot_stride = 90;
constexpr std::size_t most_bot_states = 40'000;
constexpr std::size_t most_bot_cells = 400'000;

Temper temper_of(Strength strength) {
  Temper temper{{.stride = bot_stride, .most_states = most_bot_states, .most_cells = most_bot_cells}};
  Manner& manner = temper.manner;
  if (strength == Strength::medium) {
    manner.dash_reluctance = 15;
    manner.rest_every = 150;
    manner.rest_ticks = 16;
    temper.reaction_ticks = 22;
    temper.pause_percent = 55;
  } else if (strength == Strength::easy) {
    manner.dash_reluctance = 50;
    manner.rest_every = 90;
    manner.rest_ticks = 32;
    temper.reaction_ticks = 42;
    temper.pause_percent = 80;
  }
  return temper;
}

class PlayingBot final : public Bot {
 public:
  PlayingBot(Strength strength, std::uint64_t seed) : temper_(temper_of(strength)), random_{seed} {}

  Keys decide(const Situation& now, int effort) override {
    if (!pilot_ || !pilot_->is_for(now)) pilot_.emplace(now, temper_, random_.next());
    return pilot_->decide(now, effort);
  }

 private:
  Temper temper_;
  Random random_;
  std::optional<Pilot> pilot_;
};

}  // namespace

std::unique_ptr<Bot> make_playing_bot(Strength strength, std::uint64_t seed) {
  return std::make_unique<PlayingBot>(strength, seed);
}

}  // namespace sidelong
