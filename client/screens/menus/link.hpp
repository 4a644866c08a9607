#pragma once

#include <map>

#include "client/screens/stack/screen_stack.hpp"

namespace sidelong {

// What follows the path in a page's link.
struct LinkRequest {
  std::multimap<std::string, std::string> query;  // the flags of the same names
  std::string code;                               // of a room
  std::size_t held_seats = 0;                     // that this tab had before it was reloaded
};

// Starts the game that the link asks for, or says what is wrong with it. The platform must have a page.
void follow_link(ScreenStack& stack, const LinkRequest& request);

}  // namespace sidelong
