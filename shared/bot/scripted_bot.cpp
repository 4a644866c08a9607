#include <algorithm>
#include <utility>

#include "shared/bot/bot.hpp"

namespace sidelong {
namespace {

class ScriptedBot final : public Bot {
 public:
  explicit ScriptedBot(std::vector<Keys> run) : run_(std::move(run)) {}

  Keys decide(const Observation& now, int /*effort*/) override {
    if (now.level != level_ || now.tick < last_tick_) start_ = std::max(now.tick, 0);
    level_ = now.level;
    last_tick_ = now.tick;
    const Tick index = now.tick - start_;
    return index >= 0 && index < std::ssize(run_) ? run_[index] : 0;
  }

 private:
  std::vector<Keys> run_;
  LevelPtr level_;
  Tick last_tick_ = 0;
  Tick start_ = 0;
};

}  // namespace

std::unique_ptr<Bot> make_scripted_bot(std::vector<Keys> run) {
  return std::make_unique<ScriptedBot>(std::move(run));
}

}  // namespace sidelong
