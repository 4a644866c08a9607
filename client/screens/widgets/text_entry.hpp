#pragma once

#include "client/screens/widgets/ui.hpp"

namespace sidelong {

// A one-line text field. It takes any script by keyboard or paste, and has a key grid for pad or mouse.
class TextEntry {
 public:
  enum class Kind { plain, name, secret };
  enum class Outcome { editing, done, cancelled };

  // The text starts selected, so that typing replaces it.
  TextEntry(std::string text, std::size_t max_characters, Kind kind);

  Outcome handle(Ui& ui, const Press& press);
  // Draws the field above the grid, and handles clicks on the grid.
  Outcome show(Ui& ui, const Rect& area, Colour colour, bool with_cursor);
  void show_field(Ui& ui, const Rect& field, Colour colour, bool is_for_pad = false);

  const std::string& text() const { return text_; }

 private:
  void type(std::string_view typed);
  void erase();
  void replace(std::string_view whole);
  Outcome press_grid_key(Cell key);
  std::string label_of(Cell key) const;

  std::string text_;
  std::optional<std::string> platform_text_;  // what the platform's own field holds
  std::size_t max_characters_;
  Kind kind_;
  bool is_selected_;
  bool in_capitals_;
  Cell cursor_{0, 1};
};

}  // namespace sidelong
