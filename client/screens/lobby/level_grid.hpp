#pragma once

#include "client/screens/stack/screen_stack.hpp"

namespace sidelong {

// One tab of the level picker.
struct LevelPage {
  enum class Kind { grid, map, cup };  // a cup's levels are shown, and are not chosen one by one

  struct Row {
    std::string title;           // on the map, the world's
    std::vector<CardPtr> cards;  // null stands for "Open a map"
  };

  void add(const LevelSection& section);

  std::string title;
  Kind kind = Kind::grid;
  std::vector<Row> rows;
};

// The level picker's tabs, and the cursor in the levels under them.
class LevelGrid {
 public:
  enum class Action { none, select, play };

  static constexpr Rect area{30, 88, 850, 566};

  explicit LevelGrid(std::vector<LevelPage> pages) : pages_(std::move(pages)) {}

  // Puts the cursor on the level that has this source, if one has.
  void select(const std::string& source);
  LevelPage& page() { return pages_[page_]; }
  // Returns null on "Open a map", and on the cup's page.
  CardPtr selected() const;

  // Draws the tabs and the page. It takes clicks always, and keys only if it `has_focus`.
  Action show(ScreenStack& stack, Ui& ui, bool has_focus);

 private:
  void turn_to(std::size_t page);
  Action steer(Ui& ui);
  void step_along(int step);
  void show_tabs(Ui& ui, bool has_focus);
  Action show_rows(ScreenStack& stack, Ui& ui, bool has_focus);

  std::vector<LevelPage> pages_;
  std::size_t page_ = 0;
  std::size_t row_ = 0;
  std::size_t column_ = 0;
  std::size_t first_shown_ = 0;
  bool on_tabs_ = false;
};

}  // namespace sidelong
