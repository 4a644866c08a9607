#include "shared/net/dial.hpp"

#include "shared/net/secure_transport.hpp"
#include "shared/net/udp_transport.hpp"

namespace sidelong {

Dial dial_to(const Address& server, const Identity& identity) {
  return [server, identity] { return make_secure(connect_udp(server), Role::client, identity); };
}

}  // namespace sidelong
