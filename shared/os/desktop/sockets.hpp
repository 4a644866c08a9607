#pragma once

#include <memory>
#include <system_error>

#include "shared/os/descriptor.hpp"
#include "shared/os/desktop/socket_address.hpp"
#include "shared/os/pipe.hpp"

// What Linux and Windows each do in their own way for udp.cpp.
namespace sidelong {

// The socket never blocks.
Descriptor open_udp_socket(int family);

// Returns why the last socket call failed.
std::error_code socket_error();

// Sets a server's socket up before it is bound.
void prepare_to_serve(const Descriptor& socket, const IpAddress& ip);

// `family` is AF_UNSPEC for a connected socket, whose datagrams need no address.
std::unique_ptr<Pipe> make_udp_pipe(Descriptor socket, int family);

// Returns how long the last datagram read had waited in the socket. The first call starts the timing.
Time time_in_queue(const Descriptor& socket);

inline void set_option(const Descriptor& socket, int level, int option, int value) {
  setsockopt(socket.get(), level, option, reinterpret_cast<const char*>(&value), sizeof value);
}

}  // namespace sidelong
