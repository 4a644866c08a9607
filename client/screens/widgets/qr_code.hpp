#pragma once

#include "client/screens/widgets/ui.hpp"

namespace sidelong {

class QrCode {
 public:
  // Draws the text's code on white, within the square. Its modules are whole pixels, so that cameras read it.
  void draw(Ui& ui, const std::string& text, const Rect& square);

 private:
  std::string text_;
  int side_ = 0;
  std::vector<Cell> dark_;
};

}  // namespace sidelong
