#pragma once

#include "client/screens/stack/screen_stack.hpp"

// Starting a game, from the menus or the command line.
namespace sidelong {

struct SeatingPlan {
  std::size_t players = 0;  // seated at once; with none, players take seats in the lobby
  bool spectates = false;
  bool from_command_line = false;  // then a failure ends the program, and the saved bots do not apply
  bool has_saved_bots = true;
};

struct JoinPlan {
  Address address;
  std::optional<RoomRequest> room;  // empty for the main room
  std::string password;
  bool prompts_for_password =
      false;  // on the command line, a refused password is asked for and is no failure

  JoinPlan with_password(std::string typed) const {
    return {address, room, std::move(typed), prompts_for_password};
  }
};

// Returns the plan for an address or an invitation as it was typed. Throws Error.
JoinPlan plan_to_join(std::string_view typed);
// Returns what is needed to talk to a server: a connector, its label and the check of its key. Throws Error.
SessionConfig session_with(ScreenStack& stack, const Address& server);

// Both throw Error.
void start_own_game(ScreenStack& stack, ServerPlan plan, const SeatingPlan& seating);
void start_joining(ScreenStack& stack, const JoinPlan& plan, const SeatingPlan& seating);

// Plays a file that was dropped on the window: in our own game, or else in a new local one.
void open_map(ScreenStack& stack, const std::string& file);

}  // namespace sidelong
