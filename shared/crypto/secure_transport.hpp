#pragma once

#include <memory>

#include "shared/crypto/handshake.hpp"
#include "shared/net/transport.hpp"

namespace sidelong {

Version this_version();

// Encrypts and authenticates every message of a transport, for 18 bytes each. A peer is `connected` only
// once it has proved its lasting key, and `closed` only if it said so itself.
std::unique_ptr<Transport> make_secure(std::unique_ptr<Transport> plain, Role role, const Identity& identity,
                                       Version version = this_version());

}  // namespace sidelong
