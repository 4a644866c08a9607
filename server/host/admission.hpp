#pragma once

#include "server/host/host_context.hpp"

// Admits and removes parties and seats.
namespace sidelong {

// Seats a connection's party, new or returning, or dismisses it with the cause.
void admit(HostContext& context, PeerId peer, const Join& join);
// Logs the refusal, and dismisses a connection that has not joined.
void refuse(HostContext& context, PeerId peer, const DisconnectNotice& refusal);
// Takes, changes or gives up a seat. A bot makes way if need be.
void take_seat(HostContext& context, Party& party, std::size_t seat, const std::optional<SeatChoice>& choice);
DisconnectNotice full_house(const HostContext& context);

// Tells the clients that cannot play the current level to update, and frees their seats.
void dismiss_outdated_clients(HostContext& context);

// Keeps the seats of a party whose connection has dropped.
void hold_seats(HostContext& context, Party& party);
// Ends connections that never joined, and frees seats that have been held long enough.
void enforce_deadlines(HostContext& context);

}  // namespace sidelong
