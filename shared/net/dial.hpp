#pragma once

#include <memory>

#include "shared/net/address.hpp"
#include "shared/net/identity.hpp"
#include "shared/net/transport.hpp"

namespace sidelong {

// Starts a connection without blocking. Every failure comes as a `disconnected` event.
using Dial = std::function<std::unique_ptr<Transport>()>;

// Encrypted, over UDP. An unknown host gives `no_answer`, with a `detail` that says so.
Dial dial_to(const Address& server, const Identity& identity);

}  // namespace sidelong
