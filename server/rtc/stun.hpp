#pragma once

#include <functional>
#include <string>

#include <stun/stunagent.h>

#include "shared/os/pipe.hpp"

// The STUN messages of an ICE-lite agent (RFC 8445), as libnice reads and writes them.
namespace sidelong {

// Tells STUN from DTLS on one port (RFC 7983).
inline bool is_stun(ByteSpan packet) { return !packet.empty() && packet[0] < 4; }

// Returns the password of one of our ICE user names, or null.
using PasswordOf = std::function<const std::string*(std::string_view user)>;

// Returns the reply to a browser's connectivity check. It is empty unless the check was signed with the
// password.
Bytes answer_check(ByteSpan packet, const Route& from, const PasswordOf& password_of);

// Returns a message that asks for no reply. Sending it opens our router to its receiver.
Bytes binding_indication();

// Asks a STUN server which address our port has outside the router.
class BindingRequest {
 public:
  BindingRequest();

  const Bytes& bytes() const { return bytes_; }
  std::optional<Route> read_response(ByteSpan packet);

 private:
  StunAgent agent_{};
  Bytes bytes_;
};

}  // namespace sidelong
