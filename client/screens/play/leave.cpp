#include "client/screens/play/leave.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

#include <fmt/core.h>

#include "client/screens/stack/dialogs.hpp"

namespace sidelong {
namespace {

// Counts the people on other computers who depend on our server, including those whose seats are being held.
std::size_t guest_count(const Game& game) {
  if (!game.server()) return 0;
  const MatchState& match = game.session().match_state();
  const auto is_player = [&](const auto& entry) { return !entry.second.bot && !game.is_here(entry.second); };
  const auto is_spectator = [&](const Spectator& one) { return one.party != game.session().party(); };
  return std::ranges::count_if(match.members, is_player) +
         std::ranges::count_if(match.spectators, is_spectator);
}

void confirm_if_hosting(ScreenStack& stack, DialogAction exit) {
  const std::size_t guests = guest_count(*stack.game());
  if (guests == 0) {
    exit.act(stack);
    return;
  }
  stack.push(message_screen("End the game for everybody?",
                            fmt::format("You are the host, so {} will be disconnected",
                                        guests == 1 ? "your guest" : fmt::format("your {} guests", guests)),
                            std::move(exit)));
}

}  // namespace

void request_leave(ScreenStack& stack) {
  confirm_if_hosting(stack, {"End the game", &ScreenStack::leave_game});
}

void request_quit(ScreenStack& stack) {
  confirm_if_hosting(stack, {"End the game and quit", [](ScreenStack& confirmed) { confirmed.quit(); }});
}

}  // namespace sidelong
