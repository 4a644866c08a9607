#pragma once

#include <map>
#include <vector>

#include "server/host/host_config.hpp"
#include "shared/math/random.hpp"

namespace sidelong {

// Holds the current stage, and the vote on the next one.
class LevelRotation {
 public:
  explicit LevelRotation(std::vector<Stage> stages);

  const Stage& current() const { return current_; }
  // Selects any stage, listed or not. If the playlist has that level, it continues from there.
  void choose(Stage stage);
  // Selects the first stage that needs no rules above `max_rules`, if the current one does. Returns whether
  // it did.
  bool fall_back_to(int max_rules);
  // Returns whether the current stage changed. Throws Error, and changes nothing, if it cannot be played.
  bool replace_level(const Stage& saved);

  // Returns the rematch, then the next few stages that need no rules above `max_rules`. Forgets earlier
  // votes.
  std::vector<Results::Option> open_ballot(int max_rules);
  void vote(PlayerId voter, std::size_t option);
  void forget_voter(PlayerId voter) { votes_.erase(voter); }
  bool has_voted(PlayerId voter) const { return votes_.contains(voter); }
  std::vector<int> vote_count() const;
  // Chooses the winner, at random in a tie. With no votes: the next stage, or the same again if `retry`.
  // Returns whether it is the rematch.
  bool close_ballot(bool retry, Random& random);

 private:
  std::vector<Stage> stages_;
  std::size_t position_ = 0;
  Stage current_;
  std::vector<std::size_t> ballot_;  // indices into stages_: the options after the rematch
  std::map<PlayerId, std::size_t> votes_;
};

}  // namespace sidelong
