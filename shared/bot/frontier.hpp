#pragma once

#include <cstdint>
#include <optional>
#include <queue>
#include <unordered_map>

namespace sidelong::search {

// The search's open list, lowest estimate first. Taking a state penalises the others in its neighbourhood, so
// a dead end is sampled rather than exhausted before the search looks elsewhere.
class Frontier {
 public:
  using State = std::uint32_t;

  void add(State state, int estimate, std::uint64_t neighbourhood);
  std::optional<State> take();

 private:
  struct Waiting {
    int estimate = 0;
    State state = 0;

    bool operator<(const Waiting& other) const {
      return estimate != other.estimate ? estimate > other.estimate : state < other.state;
    }
  };
  struct Neighbourhood {
    std::priority_queue<Waiting> waiting;
    int delay = 0;
  };
  struct Offer {
    Waiting best;  // with the delay added; stale if the neighbourhood has changed since
    Neighbourhood* from = nullptr;

    bool operator<(const Offer& other) const { return best < other.best; }
  };

  void offer(Neighbourhood& neighbourhood);

  std::unordered_map<std::uint64_t, Neighbourhood> neighbourhoods_;
  std::priority_queue<Offer> offers_;
};

}  // namespace sidelong::search
