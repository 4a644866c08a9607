#include "client/screens/play/screens.hpp"
#include "client/screens/widgets/text_entry.hpp"

namespace sidelong {
namespace {

class ChatScreen : public Screen {
 public:
  bool shows_chat() const override { return true; }

  void show(ScreenStack& stack, Ui& ui) override {
    stack.draw_background(ui, true);
    Session& session = stack.game()->session();
    const double height = ui.on_pad() ? 270 : 42;
    const Rect area{ui.window().x + 28, ui.window().bottom() - 80 - height, 640, height};
    ui.box(area.grown(10), 20, palette::panel);
    draw_chat(ui, session, 12, area.low() - Vec2{10, 14}, stack.text_scale());
    ui.hints({{ui.label("start", "Enter"), "Send"}, ui.back_hint("Cancel")});
    TextEntry::Outcome outcome = entry_.handle(ui, ui.press());
    if (!ui.on_pad()) {
      entry_.show_field(ui, area, palette::accent);
    } else if (outcome == TextEntry::Outcome::editing) {
      outcome = entry_.show(ui, area, palette::accent, true);
    }
    if (outcome == TextEntry::Outcome::done && !entry_.text().empty()) session.say(entry_.text());
    if (outcome != TextEntry::Outcome::editing) stack.return_to_game();
  }

 private:
  TextEntry entry_{"", limits::chat_characters, TextEntry::Kind::plain};
};

}  // namespace

ScreenPtr chat_screen() { return std::make_unique<ChatScreen>(); }

}  // namespace sidelong
