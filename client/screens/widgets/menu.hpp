#pragma once

#include "client/screens/widgets/ui.hpp"

namespace sidelong {

// What a menu remembers between frames.
struct Focus {
  std::size_t row = 0;
  std::size_t first_shown = 0;
};

// A column of rows, declared anew each frame. Each call draws a row and says what was done to it. Rows past
// the foot of the area scroll.
class Menu {
 public:
  static constexpr double default_pitch = 56;

  struct Row {
    Rect rect;
    bool shown = false;
    bool focused = false;
    Colour ink;   // for its label
    Colour soft;  // for lesser text
  };

  // A menu that is not `active` is drawn with no row in focus, and takes no press.
  Menu(Ui& ui, Focus& focus, const Rect& area, double pitch = default_pitch, bool active = true);
  Menu(const Menu&) = delete;
  Menu& operator=(const Menu&) = delete;
  // Moves the focus, now that the rows are known.
  ~Menu();

  bool button(std::string_view label);
  // A button that shows a value.
  bool field(std::string_view label, std::string_view value);
  // Returns −1 or 1 to step through the values, otherwise 0.
  int choice(std::string_view label, std::string_view value);
  // These say whether they changed the value.
  bool toggle(std::string_view label, bool& value);
  bool slider(std::string_view label, int& percent, int min, int max);

  // Adds an empty row for the caller to draw on; `chosen` says whether it was activated.
  Row blank_row();
  bool chosen(const Row& row);

 private:
  Row labelled_row(std::string_view label, double space);
  double text_size() const { return std::min(pitch_ * 0.42, 26.0); }

  Ui& ui_;
  Focus& focus_;
  Rect area_;
  double pitch_;
  std::size_t capacity_;
  bool active_;
  std::size_t rows_ = 0;
};

// Draws a panel that holds so many rows, centred on the page under a title, and returns where they go.
Rect menu_panel(Ui& ui, std::string_view title, std::size_t rows, double width,
                double pitch = Menu::default_pitch);

}  // namespace sidelong
