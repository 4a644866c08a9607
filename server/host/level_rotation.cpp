#include "server/host/level_rotation.hpp"

#include <algorithm>
#include <utility>

namespace sidelong {
namespace {

constexpr std::size_t stages_on_ballot = 3;

bool same_stage(const Stage& a, const Stage& b) {
  return a.bundle->hash == b.bundle->hash && a.mode == b.mode;
}

}  // namespace

LevelRotation::LevelRotation(std::vector<Stage> stages)
    : stages_(std::move(stages)), current_(stages_.at(0)) {}

void LevelRotation::choose(Stage stage) {
  const auto listed =
      std::ranges::find_if(stages_, [&](const Stage& other) { return same_stage(other, stage); });
  if (listed != stages_.end()) position_ = listed - stages_.begin();
  current_ = std::move(stage);
}

bool LevelRotation::fall_back_to(int max_rules) {
  const auto is_playable = [&](const Stage& stage) { return stage.level->rules <= max_rules; };
  const auto first = std::ranges::find_if(stages_, is_playable);
  if (is_playable(current_) || first == stages_.end()) return false;
  choose(*first);
  return true;
}

bool LevelRotation::replace_level(const Stage& saved) {
  const auto renewed = [&](const Stage& stage) {
    return stage.source == saved.source ? with_mode(saved, stage.mode) : stage;
  };
  std::vector<Stage> stages(stages_.size());
  std::ranges::transform(stages_, stages.begin(), renewed);
  const Stage before = std::exchange(current_, renewed(current_));
  stages_ = std::move(stages);
  return !same_stage(before, current_);
}

std::vector<Results::Option> LevelRotation::open_ballot(int max_rules) {
  votes_.clear();
  ballot_.clear();
  std::vector<Results::Option> options{{current_.level->title, current_.mode}};
  for (std::size_t ahead = 1; ahead <= stages_.size() && ballot_.size() < stages_on_ballot; ++ahead) {
    const std::size_t index = (position_ + ahead) % stages_.size();
    if (same_stage(stages_[index], current_) || stages_[index].level->rules > max_rules) continue;
    ballot_.push_back(index);
    options.push_back({stages_[index].level->title, stages_[index].mode});
  }
  return options;
}

void LevelRotation::vote(PlayerId voter, std::size_t option) {
  if (option <= ballot_.size()) votes_[voter] = option;
}

std::vector<int> LevelRotation::vote_count() const {
  std::vector<int> count(ballot_.size() + 1);
  for (const auto& [voter, option] : votes_) ++count[option];
  return count;
}

bool LevelRotation::close_ballot(bool retry, Random& random) {
  std::size_t winner = retry || ballot_.empty() ? 0 : 1;
  if (!votes_.empty()) {
    const std::vector<int> count = vote_count();
    do {
      winner = random.next() % count.size();
    } while (count[winner] < std::ranges::max(count));
  }
  if (winner == 0) return true;
  position_ = ballot_[winner - 1];
  current_ = stages_[position_];
  return false;
}

}  // namespace sidelong
