#pragma once

#include <memory>

#include "shared/crypto/handshake.hpp"
#include "shared/net/transport.hpp"

namespace sidelong {

Version this_version();

// Wraps a transport to encrypt and authenticate every message, which adds 18 bytes. A peer is `connected`
// only once it has proved its long-term key, and `closed` only after an authenticated goodbye.
std::unique_ptr<Transport> make_secure(std::unique_ptr<Transport> plain, Role role, const Identity& identity,
                                       Version version = this_version());

}  // namespace sidelong
