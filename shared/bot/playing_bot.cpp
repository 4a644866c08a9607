#include "shared/bot/bot.hpp"
#include "shared/bot/bot_controller.hpp"
#include "shared/bot/keeper_controller.hpp"

namespace sidelong {
namespace {

using namespace search;

constexpr Tick bot_stride = 90;
constexpr std::size_t max_bot_states = 40'000;
constexpr std::size_t max_bot_cells = 400'000;

BotTuning tuning_for(Strength strength) {
  BotTuning bot_tuning{{.stride = bot_stride, .max_states = max_bot_states, .max_cells = max_bot_cells}};
  SearchOptions& options = bot_tuning.options;
  if (strength == Strength::medium) {
    options.dash_penalty = 15;
    options.rest_every = 150;
    options.rest_ticks = 16;
    bot_tuning.reaction_ticks = 22;
    bot_tuning.pause_percent = 55;
  } else if (strength == Strength::easy) {
    options.dash_penalty = 50;
    options.rest_every = 90;
    options.rest_ticks = 32;
    bot_tuning.reaction_ticks = 42;
    bot_tuning.pause_percent = 80;
  }
  return bot_tuning;
}

class PlayingBot final : public Bot {
 public:
  PlayingBot(Strength strength, std::uint64_t seed) : strength_(strength), random_{seed} {}

  Keys decide(const Observation& now, int effort) override {
    if (mode_of(now.mode).only_bearer_scores) {
      if (!keeper_ || !keeper_->is_for(now)) keeper_.emplace(now, strength_, random_.next());
      return keeper_->decide(now, effort);
    }
    if (!controller_ || !controller_->is_for(now))
      controller_.emplace(now, tuning_for(strength_), random_.next());
    return controller_->decide(now, effort);
  }

 private:
  Strength strength_;
  Random random_;
  std::optional<BotController> controller_;
  std::optional<KeeperController> keeper_;
};

}  // namespace

std::unique_ptr<Bot> make_playing_bot(Strength strength, std::uint64_t seed) {
  return std::make_unique<PlayingBot>(strength, seed);
}

}  // namespace sidelong
