#include "shared/udp/connector.hpp"

#include "shared/crypto/secure_transport.hpp"
#include "shared/udp/udp_transport.hpp"

namespace sidelong {

Connector connector_to(const Address& server, const Identity& identity) {
  return [server, identity] { return make_secure(connect_udp(server), Role::client, identity); };
}

}  // namespace sidelong
