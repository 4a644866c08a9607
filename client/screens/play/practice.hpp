#pragma once

#include "client/screens/stack/screen_stack.hpp"

namespace sidelong {

// Lets an author click to go anywhere in their own level, and says when a round sets no record.
class Practice {
 public:
  void show(ScreenStack& stack, Ui& ui, const Frame& frame);

 private:
  std::uint32_t round_ = 0;
  bool is_own_level_ = false;
};

}  // namespace sidelong
