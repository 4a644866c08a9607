#pragma once

#include "shared/crypto/identity.hpp"
#include "shared/net/address.hpp"
#include "shared/net/transport.hpp"

namespace sidelong {

// Returns a Connector for encrypted UDP connections. An unknown host gives `no_answer`, with a `detail`.
Connector connector_to(const Address& server, const Identity& identity);

}  // namespace sidelong
