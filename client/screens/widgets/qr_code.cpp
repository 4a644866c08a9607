#include "client/screens/widgets/qr_code.hpp"

#include <qrcodegen.hpp>

namespace sidelong {

void QrCode::draw(Ui& ui, const std::string& text, const Rect& square) {
  constexpr int quiet_zone = 3;
  if (std::exchange(text_, text) != text) {
    const qrcodegen::QrCode code = qrcodegen::QrCode::encodeText(text.c_str(), qrcodegen::QrCode::Ecc::LOW);
    side_ = code.getSize() + 2 * quiet_zone;
    dark_.clear();
    for (int i = 0; i < side_ * side_; ++i) {
      if (code.getModule(i % side_ - quiet_zone, i / side_ - quiet_zone))
        dark_.push_back({i % side_, i / side_});
    }
  }
  const Rect area = ui.pixels(square);
  const double module = std::max(1.0, std::floor(area.width / side_));
  const Rect paper = Rect::around(area.centre(), Vec2{module, module} * side_).snapped();
  ui.canvas().fill(paper, white);
  for (const Cell cell : dark_)
    ui.canvas().fill({paper.x + cell.x * module, paper.y + cell.y * module, module, module}, black);
}

}  // namespace sidelong
