#pragma once

#include <optional>

#include "client/frame/frame.hpp"

namespace sidelong {

// Returns the axis along which a death was a squash, or nothing for any other event. A death does not carry
// its cause, so this looks for a mover on one side of the body and a solid on the other.
std::optional<Axis> squash_axis(const Frame& frame, const Event& event);

}  // namespace sidelong
