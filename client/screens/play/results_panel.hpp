#pragma once

#include "client/screens/stack/screen_stack.hpp"

namespace sidelong {

// A round's results, and the vote on what comes next, in which each seat has its own marker.
class ResultsPanel {
 public:
  // While `is_typing`, the keyboard belongs to a name field and does not vote.
  void show(ScreenStack& stack, Ui& ui, const Frame& frame, bool is_typing);
  bool covers(const MatchState& match) const;

 private:
  struct Ballot {
    std::size_t option = 0;
    bool is_cast = false;
  };

  void handle(ScreenStack& stack, Ui& ui, const Results& results);
  void select_option(ScreenStack& stack, Ui& ui, std::size_t seat, std::size_t option, bool casts);
  void show_ballot(ScreenStack& stack, Ui& ui, const Round& round, const Results& results);

  std::uint32_t round_ = 0;
  Time age_{};
  Time mash_cutoff_{};
  std::array<Ballot, limits::seats> ballots_;
};

}  // namespace sidelong
