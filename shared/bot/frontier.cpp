#include "shared/bot/frontier.hpp"

namespace sidelong::search {
namespace {

constexpr int delay_per_visit = 10;

}  // namespace

void Frontier::offer(Neighbourhood& neighbourhood) {
  const Waiting& best = neighbourhood.waiting.top();
  offers_.push({{best.estimate + neighbourhood.delay, best.state}, &neighbourhood});
}

void Frontier::add(State state, int estimate, std::uint64_t neighbourhood) {
  Neighbourhood& place = neighbourhoods_[neighbourhood];
  place.waiting.push({estimate, state});
  if (place.waiting.top().state == state) offer(place);
}

std::optional<Frontier::State> Frontier::take() {
  while (!offers_.empty()) {
    const auto [best, place] = offers_.top();
    offers_.pop();
    if (place->waiting.empty()) continue;
    const Waiting& top = place->waiting.top();
    if (top.state != best.state || top.estimate + place->delay != best.estimate) continue;
    place->waiting.pop();
    place->delay += delay_per_visit;
    if (!place->waiting.empty()) offer(*place);
    return best.state;
  }
  return std::nullopt;
}

}  // namespace sidelong::search
