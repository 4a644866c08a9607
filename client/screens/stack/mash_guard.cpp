#include "client/screens/stack/mash_guard.hpp"

#include <memory>
#include <utility>

namespace sidelong {
namespace {

class MashGuard : public Screen {
 public:
  MashGuard(ScreenPtr screen, Time cutoff) : screen_(std::move(screen)), cutoff_(cutoff) {}

  void show(ScreenStack& stack, Ui& ui) override {
    screen_->show(stack, ui);
    show_mash_notice(stack, ui, cutoff_);
  }

  bool ignores(const ScreenStack& /*stack*/, const Press& press) const override {
    return press.is_mashed(cutoff_);
  }

 private:
  ScreenPtr screen_;
  Time cutoff_;
};

}  // namespace

ScreenPtr with_mash_guard(ScreenPtr screen, Time cutoff) {
  return std::make_unique<MashGuard>(std::move(screen), cutoff);
}

void show_mash_notice(const ScreenStack& stack, Ui& ui, Time cutoff) {
  if (!stack.controls().is_mashing(cutoff, stack.now())) return;
  const Rect bar = Rect::around({Ui::page.centre().x, ui.window().bottom() - 34}, {640, 44});
  ui.pill(bar, palette::panel);
  ui.text("Let go of the buttons for a second, then choose", bar.centre(),
          {18, palette::gold, Align::centre});
}

}  // namespace sidelong
