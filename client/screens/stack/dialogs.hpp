#pragma once

#include "client/screens/stack/screen_stack.hpp"
#include "client/screens/widgets/text_entry.hpp"

// Screens that say or ask one thing, and close themselves.
namespace sidelong {

struct DialogAction {
  std::string label;
  std::function<void(ScreenStack&)> act;
  bool has_focus = false;  // set only for an action that is harmless if chosen by accident
};

// Shows a message with a Back button and, if given, a button for `action`.
ScreenPtr message_screen(std::string title, std::string text,
                         std::optional<DialogAction> action = std::nullopt);

// An Error that `on_done` throws is shown under the field, which stays open.
ScreenPtr text_screen(std::string title, TextEntry entry,
                      std::function<void(ScreenStack&, const std::string&)> on_done);

// `error` is shown under the field from the start.
ScreenPtr password_screen(std::function<void(ScreenStack&, const std::string&)> on_done,
                          std::string error = {}, std::function<void(ScreenStack&)> on_cancel = {});

// Returns an error's line with a capital and a full stop.
std::string as_sentence(std::string line);

}  // namespace sidelong
