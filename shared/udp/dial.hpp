#pragma once

#include "shared/crypto/identity.hpp"
#include "shared/net/address.hpp"
#include "shared/net/transport.hpp"

namespace sidelong {

// Encrypted, over UDP. An unknown host gives `no_answer`, with a `detail` that says so.
Dial dial_to(const Address& server, const Identity& identity);

}  // namespace sidelong
