#pragma once

#include "client/game/own_server.hpp"
#include "shared/base/folders.hpp"

namespace sidelong {

// Starts the real server inside this program, with `player` as its admin. `warn` may be called from its
// thread. Throws Error.
std::unique_ptr<OwnServer> open_embedded_server(const ServerPlan& plan, const Identity& player,
                                                const Folders& folders,
                                                const std::function<void(const std::string&)>& warn);

}  // namespace sidelong
