#pragma once

#include <memory>

#include "shared/os/pipe.hpp"

namespace sidelong {

bool has_ipv6();

// Opens a server's socket, and writes the real port back. The address :: takes both families. Throws Error
// with the cause and what to do.
std::unique_ptr<Pipe> bind_udp_pipe(const IpAddress& ip, std::uint16_t& port);

// Opens a socket that talks to one server. Throws Error if there is no route to it.
std::unique_ptr<Pipe> connect_udp_pipe(const Route& server);

}  // namespace sidelong
