#include "shared/level/motion.hpp"

#include <algorithm>
#include <cmath>

namespace sidelong {
namespace {

Tick phase_of(const Motion& motion, Tick tick) {
  const Tick period = period_of(motion);
  const Tick phase = tick % period;
  return phase < 0 ? phase + period : phase;
}

auto next_stop(const Motion& motion, Tick phase) {
  return std::ranges::upper_bound(motion.stops, phase, {}, &Motion::Stop::tick);
}

}  // namespace

Tick ticks_to_cover(Fixed distance, Fixed cells_per_second) {
  // The cap keeps the longest timetable within a Tick.
  constexpr std::int64_t max_leg = 1 << 19;
  const std::int64_t ticks = std::int64_t{distance.units} * ticks_per_second / cells_per_second.units;
  return static_cast<Tick>(std::clamp<std::int64_t>(ticks, 1, max_leg));
}

Motion travel_along(const std::vector<FixedVec>& offsets, Fixed cells_per_second) {
  if (offsets.size() < 2 || cells_per_second <= Fixed{}) return {};
  std::vector<FixedVec> round_trip = offsets;
  if (offsets.front() != offsets.back())
    round_trip.insert(round_trip.end(), offsets.rbegin() + 1, offsets.rend());
  Motion motion{{{0, round_trip.front()}}};
  for (std::size_t i = 1; i < round_trip.size(); ++i) {
    const Tick leg = ticks_to_cover(length(round_trip[i] - round_trip[i - 1]), cells_per_second);
    motion.stops.push_back({motion.stops.back().tick + leg, round_trip[i]});
  }
  return motion;
}

FixedVec offset_at(const Motion& motion, Tick tick) {
  if (motion.stops.empty()) return {};
  const Tick phase = phase_of(motion, tick);
  const auto to = next_stop(motion, phase);
  const auto from = to - 1;
  return from->offset + fraction_of(to->offset - from->offset, phase - from->tick, to->tick - from->tick);
}

Vec2 smooth_offset_at(const Motion& motion, double tick) {
  const auto before = static_cast<Tick>(std::floor(tick));
  return lerp(to_vec2(offset_at(motion, before)), to_vec2(offset_at(motion, before + 1)), tick - before);
}

Fixed max_step_of(const Motion& motion) {
  Fixed furthest;
  for (std::size_t i = 1; i < motion.stops.size(); ++i) {
    const Motion::Stop& from = motion.stops[i - 1];
    const Motion::Stop& to = motion.stops[i];
    furthest = std::max(furthest, longer_axis(to.offset - from.offset) / (to.tick - from.tick) + one_unit);
  }
  return furthest;
}

int facing_at(const Motion& motion, Tick tick) {
  if (motion.stops.empty()) return 1;
  for (auto to = next_stop(motion, phase_of(motion, tick)); to != motion.stops.begin(); --to) {
    if (const int way = sign(to->offset.x - (to - 1)->offset.x); way != 0) return way;
  }
  return 1;
}

Box reach_of(const Motion& motion, const Box& box) {
  Box reach = box.moved(offset_at(motion, 0));
  for (const Motion::Stop& stop : motion.stops) reach = reach.joined(box.moved(stop.offset));
  return reach;
}

}  // namespace sidelong
