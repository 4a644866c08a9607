#pragma once

#include "client/game/own_server.hpp"
#include "server/web/web_options.hpp"
#include "shared/crypto/identity.hpp"
#include "shared/os/folders.hpp"

namespace sidelong {

// Starts the real server inside this program. A hosted one can forward its port, and serves the page unless
// `web` says not to. `warn` may be called from its thread. Throws Error.
std::unique_ptr<OwnServer> open_own_server(const ServerPlan& plan, const Identity& player,
                                           const Folders& folders, const WebOptions& web,
                                           const std::function<void(const std::string&)>& warn);

}  // namespace sidelong
