#pragma once

#include "server/web/web_options.hpp"
#include "shared/udp/udp_transport.hpp"

namespace sidelong {

// Returns what makes a server serve the page on the TCP port of its own number, and take browsers' datagrams
// as it takes UDP ones.
AddPipes web_pipes(const WebOptions& options, bool has_rooms);

}  // namespace sidelong
