#include "shared/sim/heads.hpp"

#include <algorithm>
#include <utility>

namespace sidelong {
namespace {

constexpr Fixed head_reach = 0.8_cells;
// This is less than a body's height, because the rival may have risen to meet the feet.
constexpr Fixed lowest_approach = 0.625_cells;

PlayerId head_below(std::span<const Head> heads, FixedVec from, FixedVec to, const auto& counts) {
  auto head =
      std::ranges::upper_bound(heads, to.x - head_reach, {}, [](const Head& h) { return h.position.x; });
  for (; head != heads.end() && head->position.x < to.x + head_reach; ++head) {
    const bool lands = from.y - head->position.y >= lowest_approach && to.y - head->position.y < one_cell;
    if (lands && counts(*head)) return head->player;
  }
  return no_player;
}

}  // namespace

void sort_heads(std::vector<Head>& heads) {
  std::ranges::sort(heads, {}, [](const Head& head) { return std::pair(head.position.x, head.player); });
}

PlayerId landed_on(const OtherHeads& other_heads, PlayerId self, FixedVec from, FixedVec to) {
  if (to.y >= from.y) return no_player;
  const PlayerId neighbour = head_below(other_heads.now, from, to, [&](const Head& head) {
    return head.party == other_heads.party && head.player != self;
  });
  if (neighbour != no_player) return neighbour;
  return head_below(other_heads.seen, from, to,
                    [&](const Head& head) { return head.party != other_heads.party; });
}

}  // namespace sidelong
