#pragma once

#include "client/screens/stack/screen_stack.hpp"
#include "client/screens/widgets/qr_code.hpp"

namespace sidelong {

// What to tell friends: a link, a room's code, or a hosted game's address and the port to forward.
class InvitationCard {
 public:
  // Returns the line to show. It is empty for a game to which we have no invitation.
  const std::string& words(ScreenStack& stack);

  // Draws the link's QR code, if there is a link. A click on it or the C key copies the link.
  void show_code(ScreenStack& stack, Ui& ui, const Rect& square);

  // Copies the link, and has `show_code` say so.
  void copy(ScreenStack& stack);

 private:
  std::optional<std::string> link_;  // that the words are for
  std::string words_;
  QrCode code_;
  Time copied_until_{};
};

// Returns the link with which a browser joins the game, or an empty string.
std::string link_to(ScreenStack& stack);

// Shows the router's answer, if port forwarding was requested, or else how to get a page that is missing.
void show_hosting_notice(Ui& ui, const OwnServer& server, Vec2 centre);

}  // namespace sidelong
