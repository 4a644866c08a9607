#pragma once

#include <memory>

#include "shared/net/address.hpp"
#include "shared/net/pipe.hpp"

namespace sidelong {

// Opens a server's socket, and writes the numeric address and the real port back into `address`. An empty
// host or :: takes both families. Throws Error.
std::unique_ptr<Pipe> bind_udp_pipe(Address& address);

// Opens a socket that talks to one server. Throws Error if there is no route to it.
std::unique_ptr<Pipe> connect_udp_pipe(const Route& server);

}  // namespace sidelong
