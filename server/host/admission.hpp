#pragma once

#include "server/host/venue.hpp"

// How parties and seats come and go.
namespace sidelong {

// Seats a connection's party, new or returning, or dismisses it with the cause.
void admit(Venue& venue, PeerId peer, const Join& join);
// Takes, changes or gives up a seat. A bot makes way if need be.
void take_seat(Venue& venue, Party& party, std::size_t seat, const std::optional<SeatChoice>& choice);
Farewell full_house(const Venue& venue);

// For a party whose connection has dropped.
void hold_seats(Venue& venue, Party& party);
// Ends connections that never joined, and frees seats that have been held long enough.
void enforce_deadlines(Venue& venue);

}  // namespace sidelong
