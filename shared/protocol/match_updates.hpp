#pragma once

#include <vector>

#include "shared/protocol/messages.hpp"

namespace sidelong {

// Brings a room up to date. The server keeps its own room this way too, so what it tells a joiner is what
// the others have been told. Messages that are not about the room change nothing.
void apply_message(MatchState& match, const ServerMessage& message);

// The messages that bring an empty room to this state, at the round's `tick`.
std::vector<ServerMessage> describe(const MatchState& match, Tick tick);

// Appends as many messages as the limits on one make necessary.
void append_split(std::vector<ServerMessage>& messages, const RosterChange& change);
void append_split(std::vector<ServerMessage>& messages, const Changes& changes);

// Throws Malformed if the changes name a thing that the level does not have.
void check_against(const Level& level, const Changes& changes);

}  // namespace sidelong
