#pragma once

#include <algorithm>
#include <functional>
#include <span>
#include <vector>

#include "shared/level/thing.hpp"

namespace sidelong {

// Finds things near a place in one layer, so that a tick or a frame costs the same in a level of any
// size.
//
// A thing's reach is the box around everywhere that it goes. Things with a small reach are in a uniform grid,
// and the others in a bounding volume hierarchy. Where all the things under a node have the same period, the
// node also has a box that moves with one of them, so a query for one tick can skip those that are far away.
//
// Each query returns its cost: the number of grid entries and nodes that it tested.
class ThingIndex {
 public:
  ThingIndex() = default;
  ThingIndex(const std::vector<Thing>& things, const std::function<bool(const Thing&)>& includes);

  bool empty() const { return entries_.empty() && nodes_.empty(); }

  // Calls `visit(ThingId)` once for each thing whose reach overlaps `area`.
  int for_each_near(const Box& area, auto&& visit) const {
    return search(
        area, [](const Node&) { return Action::descend; }, [&](ThingId id, const Box&) { visit(id); });
  }

  // Calls `visit(ThingId)` once for each thing that overlaps `area` at `tick`, and for some that are close
  // by. `things` are those that the index was built from.
  int for_each_near(const std::vector<Thing>& things, const Box& area, Tick tick, auto&& visit) const {
    TickFilter filter{things, area, tick};
    return search(area, filter, [&](ThingId id, const Box&) { visit(id); });
  }

  // Calls `visit(ThingId, const Box& reach)` for each reach that overlaps `area`. One thing may stand for all
  // the moving things of its kind that have the same reach, such as the enemies on one floor.
  int for_each_reach(const Box& area, auto&& visit) const {
    return search(
        area, [](const Node& node) { return node.is_uniform ? Action::visit : Action::descend; }, visit);
  }

  bool operator==(const ThingIndex&) const = default;

 private:
  struct Entry {
    int key = 0;
    ThingId thing = 0;
    Box reach;

    bool operator==(const Entry&) const = default;
  };
  struct Node {
    Box reach;
    Box spread;          // if `period` is set, holds all its things relative to the leader; in coarse units
    ThingId leader = 0;  // the first thing under it
    Tick period = 0;     // 0 unless all its things move with this period
    int left = -1;       // -1 in a leaf
    int right = -1;
    bool is_uniform = false;  // its things all move, and have one kind and one reach

    bool operator==(const Node&) const = default;
  };
  struct Subtree;

  enum class Action : std::uint8_t { skip, descend, visit };

  // Skips the nodes whose things are all outside the area at the tick.
  struct TickFilter {
    const std::vector<Thing>& things;
    const Box& area;
    Tick tick = 0;
    ThingId leader = no_thing;  // the last node's leader, since a left child has its parent's
    Box relative_area;          // the query's area, relative to that leader

    Action operator()(const Node& node);
  };

  static Cell bucket_of(FixedVec point) { return {point.x.floor() >> 3, point.y.floor() >> 3}; }
  static int key_of(Cell bucket) { return bucket.y * 16384 + bucket.x; }

  int search(const Box& area, auto&& filter, auto&& visit) const {
    int cost = nodes_.empty() ? 0 : search_tree(nodes_.back(), area, filter, visit);
    const Cell low = bucket_of(area.low);
    const Cell high = bucket_of(area.high);
    for (int row = low.y; row <= high.y; ++row) {
      auto entry = std::ranges::lower_bound(entries_, key_of({low.x, row}), {}, &Entry::key);
      for (; entry != entries_.end() && entry->key <= key_of({high.x, row}); ++entry, ++cost) {
        const Cell first = bucket_of(entry->reach.low);
        const Cell first_shared{std::max(first.x, low.x), std::max(first.y, low.y)};
        if (entry->key == key_of(first_shared) && entry->reach.overlaps(area))
          visit(entry->thing, entry->reach);
      }
    }
    return cost;
  }

  int search_tree(const Node& node, const Box& area, auto& filter, auto& visit) const {
    const Action action = node.reach.overlaps(area) ? filter(node) : Action::skip;
    if (action == Action::skip) return 1;
    if (action == Action::visit || node.left < 0) {
      visit(node.leader, node.reach);
      return 1;
    }
    const int left_cost = search_tree(nodes_[node.left], area, filter, visit);
    return 1 + left_cost + search_tree(nodes_[node.right], area, filter, visit);
  }

  void add_leaf(const Thing& thing, ThingId id, const Box& reach);
  void add_inner_nodes(const std::vector<Thing>& things);
  int join(const std::vector<Thing>& things, std::span<Subtree> subtrees);

  std::vector<Entry> entries_;  // one for each grid bucket that a thing reaches, by key
  std::vector<Node> nodes_;     // the leaves come first, and the root is last
};

}  // namespace sidelong
