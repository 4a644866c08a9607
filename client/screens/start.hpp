#pragma once

#include "client/screens/shell.hpp"

// Starting a game, from the menus or the command line.
namespace sidelong {

struct Company {
  std::size_t players = 0;  // seated at once; with none, players take seats in the lobby
  bool spectates = false;
  bool from_command_line = false;  // then a failure ends the program, and the saved bots do not apply
};

struct JoinPlan {
  Address address;
  std::string password;
};

// Both throw Error.
void start_own_game(Shell& shell, ServerPlan plan, const Company& company);
void start_joining(Shell& shell, const JoinPlan& plan, const Company& company);

// What the seat had last time, or was given on the command line.
SeatChoice usual_choice(Shell& shell, std::size_t seat);

}  // namespace sidelong
