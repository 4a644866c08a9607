#pragma once

#include "shared/net/transport.hpp"

namespace sidelong {

// Starts an unencrypted connection to the server that the page came from: ENet, over the page's link.
std::unique_ptr<Transport> connect_from_page();

}  // namespace sidelong
