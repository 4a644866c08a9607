#pragma once

#include "server/host/venue.hpp"

namespace sidelong {

// Acts on a connection opening, closing or saying something. What a client gets wrong costs it its
// connection and nothing else.
void handle(Venue& venue, const NetEvent& event);

}  // namespace sidelong
