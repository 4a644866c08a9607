#include <array>
#include <utility>

#include "shared/bot/bot.hpp"

namespace sidelong {
namespace {

class WanderingBot final : public Bot {
 public:
  explicit WanderingBot(std::uint64_t seed) : random_{seed} {}

  Keys decide(const Observation& /*observation*/, int /*effort*/) override {
    if (ticks_left_ == 0) pick();
    --ticks_left_;
    // A jump needs a press, so one that follows another starts a tick late.
    held_ = std::exchange(lets_go_, false) ? picked_ & ~key::jump : picked_;
    return held_;
  }

 private:
  void pick() {
    constexpr std::array<Keys, 3> directions{key::left, key::right, 0};
    ticks_left_ = random_.between(ticks_per_second / 5, ticks_per_second * 3 / 5);
    picked_ = directions.at(random_.between(0, 2));
    if (random_.between(0, 1) == 1) picked_ |= key::jump;
    lets_go_ = (held_ & key::jump) != 0;
  }

  Random random_;
  Tick ticks_left_ = 0;
  Keys picked_ = 0;
  Keys held_ = 0;
  bool lets_go_ = false;
};

}  // namespace

std::unique_ptr<Bot> make_wandering_bot(std::uint64_t seed) { return std::make_unique<WanderingBot>(seed); }

}  // namespace sidelong
