#pragma once

#include <string>

#include "client/session/session.hpp"
#include "shared/protocol/messages.hpp"

// These build the message for each way in which a session can end. `server` is what to call the server.
namespace sidelong {

Failure failure_from(const DisconnectNotice& notice, const std::string& server, bool gave_password);
Failure failure_from(const NetEvent& disconnection, const std::string& server, bool had_joined);
// For a server that has skipped a request about rooms, and then tired of waiting for a Join.
Failure too_old_for_rooms(const std::string& server);

}  // namespace sidelong
