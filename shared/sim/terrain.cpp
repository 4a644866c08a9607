#include "shared/sim/terrain.hpp"

#include <algorithm>

namespace sidelong {
namespace {

bool is_near_map(const Layer& layer, FixedVec centre) {
  const Cell cell = cell_of(centre);
  return layer.map.width > 0 && cell.x >= -1 && cell.x <= layer.map.width && cell.y >= -1 &&
         cell.y <= layer.map.height;
}

}  // namespace

Sides Terrain::flags(const Surface& surface, const Body& body) const {
  const Layer& layer = *surface.layer;
  const FixedVec centre = surface.centre_of(body);
  if (!is_near_map(layer, centre)) return 0;
  return test_hot_spots(centre, [&](Cell cell) { return is_solid(layer, cell); }, slack_of(layer.scale));
}

bool Terrain::is_clear(const Body& body) const {
  return body.position.x == within_edges(level, body.position.x) &&
         body.position.y <= limits::max_body_position &&
         !any_surface([&](const Surface& surface) { return flags(surface, body) != 0; });
}

Contacts Terrain::contacts(const Surface& surface, const Body& body) const {
  const Layer& layer = *surface.layer;
  const FixedVec centre = surface.centre_of(body);
  Contacts found;
  if (!is_near_map(layer, centre)) return found;
  const FixedVec slack = slack_of(layer.scale);
  for (const HotSpot& spot : default_hot_spots) {
    if (spot.side == side::top) continue;
    const FixedVec beyond =
        spot.side == side::bottom ? FixedVec{{}, -slack.y} : FixedVec{slack.x * sign(spot.offset.x), {}};
    if (is_solid(layer, cell_of(hot_spot_at(centre, spot, slack) + beyond))) found.solid |= spot.side;
  }
  found.on_platform = meets_platform(layer, centre, centre - FixedVec{{}, slack.y});
  return found;
}

Contacts Terrain::contacts(const Body& body) const {
  Contacts all;
  any_surface([&](const Surface& surface) {
    const Contacts found = contacts(surface, body);
    all.solid |= found.solid;
    all.on_platform = all.on_platform || found.on_platform;
    return false;
  });
  return all;
}

bool meets_platform(const Layer& layer, FixedVec from, FixedVec to) {
  if ((to.y - half_cell).floor() >= (from.y - half_cell).floor()) return false;
  const auto is_platform = [&](Cell cell) { return layer.map.at(cell) == Tile::platform; };
  return (test_hot_spots(to, is_platform, slack_of(layer.scale)) & side::bottom) != 0;
}

Fixed within_edges(const Level& level, Fixed x) {
  return std::clamp(x, half_cell, Fixed::whole(level.width()) - half_cell);
}

}  // namespace sidelong
