#pragma once

#include "server/host/host_context.hpp"

namespace sidelong {

// Acts on a connection opening, closing or saying something. What a client gets wrong costs it its
// connection and nothing else.
void handle(HostContext& context, const NetEvent& event);

}  // namespace sidelong
