#pragma once

#include <vector>

#include "shared/protocol/messages.hpp"

namespace sidelong {

// Applies a message to a match state. The server keeps its own state this way too, so a joiner is sent what
// the others have been sent. Messages that are not about the match state change nothing.
void apply_message(MatchState& match, const ServerMessage& message);

// Returns the messages that bring an empty MatchState to this state, at the round's `tick`.
std::vector<ServerMessage> describe(const MatchState& match, Tick tick);

// Appends the change, split into as many messages as the limits on one message require.
void append_split(std::vector<ServerMessage>& messages, const RosterChange& change);
void append_split(std::vector<ServerMessage>& messages, const Changes& changes);

// Throws Malformed if the changes name a thing that the level does not have.
void check_against(const Level& level, const Changes& changes);

}  // namespace sidelong
