#include "shared/level/thing_index.hpp"

#include <array>
#include <bit>
#include <utility>

namespace sidelong {
namespace {

constexpr int max_buckets = 6;  // of one thing in the grid

// A spread is a sum of distances, which could overflow a Fixed at full precision.
FixedVec coarse(FixedVec point) { return point / 256; }

FixedVec coarse_position(const Thing& thing, Tick tick) { return coarse(thing.box_at(tick).low); }

// Covers the rounding in `coarse` and `offset_at`.
Box padded(const Box& box) {
  constexpr FixedVec margin{one_unit * 6, one_unit * 6};
  return {box.low - margin, box.high + margin};
}

// Returns the box around everywhere that `follower` goes relative to `leader`, which has the same period.
// Both move in straight lines between stops, so the extremes are at a stop, or just before one where a
// timetable jumps back to its start.
Box relative_range(const Thing& leader, const Thing& follower) {
  const auto at = [&](Tick tick) {
    const FixedVec gap = coarse_position(follower, tick) - coarse_position(leader, tick);
    return Box{gap, gap};
  };
  const Tick last = period_of(leader.motion) - 1;
  Box range = at(last);
  for (const Thing* thing : {&leader, &follower}) {
    for (const Motion::Stop& stop : thing->motion.stops) {
      if (stop.tick < last) range = range.joined(at(stop.tick));
    }
  }
  return padded(range);
}

// Returns a key that is equal for things with the same period and, for their size, roughly the same reach.
std::array<int, 5> group_of(const Box& reach, Tick period) {
  const auto bits = [](Fixed size) {
    return static_cast<int>(std::bit_width(static_cast<unsigned>(size.units)));
  };
  const int x_bits = bits(reach.size().x);
  const int y_bits = bits(reach.size().y);
  return {period, x_bits, y_bits, reach.low.x.units >> x_bits, reach.low.y.units >> y_bits};
}

}  // namespace

struct ThingIndex::Subtree {
  Subtree(int node, FixedVec a, FixedVec b) : root(node), key{a.x, a.y, b.x, b.y} {}

  int root;
  std::array<Fixed, 4> key;  // subtrees with similar keys become neighbours
};

ThingIndex::ThingIndex(const std::vector<Thing>& things, const std::function<bool(const Thing&)>& includes) {
  for (ThingId id = 0; id < things.size(); ++id) {
    if (!includes(things[id])) continue;
    const Box reach = reach_of(things[id].motion, things[id].box);
    const Cell low = bucket_of(reach.low);
    const Cell high = bucket_of(reach.high);
    if ((high.x - low.x + 1) * (high.y - low.y + 1) > max_buckets) {
      add_leaf(things[id], id, reach);
      continue;
    }
    for (int y = low.y; y <= high.y; ++y) {
      for (int x = low.x; x <= high.x; ++x) entries_.push_back({key_of({x, y}), id, reach});
    }
  }
  std::ranges::sort(entries_, {}, [](const Entry& entry) { return std::pair(entry.key, entry.thing); });
  if (!nodes_.empty()) add_inner_nodes(things);
}

void ThingIndex::add_leaf(const Thing& thing, ThingId id, const Box& reach) {
  // The rules read a bridge's box where it was placed, even if it has a motion. A door keeps no timetable.
  const Tick period =
      thing.kind == ThingKind::bridge || thing.kind == ThingKind::door ? 0 : period_of(thing.motion);
  nodes_.push_back({.reach = reach,
                    .spread = padded({{}, coarse(thing.box.size())}),
                    .leader = id,
                    .period = period,
                    .is_uniform = period != 0});
}

// Joins each group's leaves by where they are at two ticks, and then the groups by their reach.
void ThingIndex::add_inner_nodes(const std::vector<Thing>& things) {
  const auto group = [](const Node& leaf) { return group_of(leaf.reach, leaf.period); };
  std::ranges::stable_sort(nodes_, {}, group);
  const auto leaves = static_cast<int>(nodes_.size());
  nodes_.reserve(2 * nodes_.size() - 1);
  std::vector<Subtree> groups;
  std::vector<Subtree> members;
  for (int i = 0; i < leaves; ++i) {
    const Thing& thing = things[nodes_[i].leader];
    members.emplace_back(i, thing.box_at(0).low, thing.box_at(nodes_[i].period / 4).high);
    if (i + 1 < leaves && group(nodes_[i + 1]) == group(nodes_[i])) continue;
    const int root = join(things, members);
    groups.emplace_back(root, nodes_[root].reach.low, nodes_[root].reach.high);
    members.clear();
  }
  join(things, groups);
}

// Splits at the median of the key's widest coordinate, as in a k-d tree. Returns the root.
int ThingIndex::join(const std::vector<Thing>& things, std::span<Subtree> subtrees) {
  if (subtrees.size() == 1) return subtrees.front().root;
  std::array<Fixed, 4> widths;
  for (std::size_t i = 0; i < widths.size(); ++i) {
    const auto [min, max] =
        std::ranges::minmax(subtrees, {}, [i](const Subtree& tree) { return tree.key[i]; });
    widths[i] = max.key[i] - min.key[i];
  }
  const auto widest = std::ranges::max_element(widths) - widths.begin();
  const auto half = std::ssize(subtrees) / 2;
  std::ranges::nth_element(subtrees, subtrees.begin() + half, {},
                           [&](const Subtree& tree) { return std::pair(tree.key[widest].units, tree.root); });
  Node node{.left = join(things, subtrees.first(half)), .right = join(things, subtrees.subspan(half))};

  const Node& left = nodes_[node.left];
  const Node& right = nodes_[node.right];
  node.reach = left.reach.joined(right.reach);
  node.leader = left.leader;
  node.is_uniform = left.is_uniform && right.is_uniform && left.reach == right.reach &&
                    things[left.leader].kind == things[right.leader].kind;
  if (left.period != 0 && left.period == right.period) {
    const Box range = relative_range(things[left.leader], things[right.leader]);
    node.period = left.period;
    node.spread = left.spread.joined({right.spread.low + range.low, right.spread.high + range.high});
  }
  nodes_.push_back(node);
  return static_cast<int>(nodes_.size()) - 1;
}

ThingIndex::Action ThingIndex::TickFilter::operator()(const Node& node) {
  if (node.period == 0) return Action::descend;
  if (std::exchange(leader, node.leader) != node.leader) {
    relative_area = Box{coarse(area.low), coarse(area.high)}.moved(-coarse_position(things[leader], tick));
  }
  return node.spread.overlaps(relative_area) ? Action::descend : Action::skip;
}

}  // namespace sidelong
