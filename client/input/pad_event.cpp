#include "client/input/pad_event.hpp"

#include <algorithm>

namespace sidelong {
namespace {

// A thumb that runs sideways also leans the stick up or down, which must not drop the player off a platform.
constexpr double min_vertical_deflection = 0.6;
// A stick that rests on the edge of the dead zone must not chatter.
constexpr double release_fraction = 0.8;

}  // namespace

PadFamily pad_family_in(std::string_view description) {
  if (description.find("057e") != std::string_view::npos) return PadFamily::nintendo;
  return description.find("054c") != std::string_view::npos ? PadFamily::playstation : PadFamily::xbox;
}

void PadAxis::move(PadId pad, std::string_view name, double deflection, double dead_zone,
                   std::vector<PadEvent>& events) {
  const double threshold = name.ends_with('y') ? std::max(dead_zone, min_vertical_deflection) : dead_zone;
  if (deflection * side_ > threshold * release_fraction) return;
  const auto half = [&] { return (side_ < 0 ? "-" : "+") + Control(name); };
  if (side_ != 0) events.push_back({PadEvent::Kind::released, pad, half()});
  side_ = (deflection > threshold) - (deflection < -threshold);
  if (side_ != 0) events.push_back({PadEvent::Kind::pressed, pad, half()});
}

}  // namespace sidelong
