#include "client/screens/stack/dialogs.hpp"

#include "client/screens/widgets/menu.hpp"
#include "shared/base/error.hpp"

namespace sidelong {
namespace {

class MessageScreen : public Screen {
 public:
  MessageScreen(std::string title, std::string text, std::optional<DialogAction> action)
      : title_(std::move(title)), text_(as_sentence(std::move(text))), action_(std::move(action)) {
    if (action_ && action_->has_focus) focus_.row = 1;
  }

  void show(ScreenStack& stack, Ui& ui) override {
    stack.draw_background(ui);
    const TextStyle style{22, palette::paper, Align::centre, false, 680};
    const double text_height = ui.wrap(text_, style, style.max_width).size() * style.size * 1.35;
    const double menu_height = (action_ ? 2 : 1) * Menu::default_pitch;
    const Rect panel = Rect::around(Ui::page.centre(), {760, 140 + text_height + menu_height});
    ui.panel(panel);
    ui.text(title_, {panel.centre().x, panel.y + 50}, {32, palette::accent, Align::centre, true, 700});
    ui.paragraph(text_, {panel.centre().x, panel.y + 106}, style);

    Menu menu(ui, focus_, {panel.centre().x - 190, panel.bottom() - 20 - menu_height, 380, menu_height});
    if (menu.button("Back") || ui.take_back()) stack.pop();
    if (action_ && menu.button(action_->label)) {
      stack.pop();
      action_->act(stack);
    }
  }

 private:
  std::string title_;
  std::string text_;
  std::optional<DialogAction> action_;
  Focus focus_;
};

class TextScreen : public Screen {
 public:
  TextScreen(std::string title, TextEntry entry,
             std::function<void(ScreenStack&, const std::string&)> on_done, std::string error_text = {},
             std::function<void(ScreenStack&)> on_cancel = {})
      : title_(std::move(title)),
        entry_(std::move(entry)),
        on_done_(std::move(on_done)),
        on_cancel_(std::move(on_cancel)),
        error_text_(std::move(error_text)) {}

  void show(ScreenStack& stack, Ui& ui) override {
    stack.draw_background(ui);
    if (ui.on_pad()) {
      ui.hints({{ui.button_label("a"), "Type"},
                {ui.button_label("x"), "Delete"},
                {ui.button_label("y"), "Shift"},
                {ui.button_label("start"), "Done"},
                ui.back_hint("Cancel")});
    } else {
      ui.hints({{"Ctrl+V", "Paste"}, {"Enter", "Done"}, ui.back_hint("Cancel")});
    }
    const Rect area = menu_panel(ui, title_, 6, 680);
    TextEntry::Outcome outcome = entry_.show(ui, area, palette::accent, ui.on_pad());
    if (!error_text_.empty())
      ui.banner(error_text_, {area.centre().x, area.bottom() + 58}, palette::gold, 18);
    if (outcome == TextEntry::Outcome::editing) outcome = entry_.handle(ui, ui.press());
    if (outcome == TextEntry::Outcome::cancelled) {
      stack.pop();
      if (on_cancel_) on_cancel_(stack);
    }
    if (outcome == TextEntry::Outcome::done) finish(stack, ui);
  }

 private:
  void finish(ScreenStack& stack, Ui& ui) {
    try {
      on_done_(stack, entry_.text());
      stack.pop();
      ui.sound(Cue::menu_accept);
    } catch (const Error& error) {
      error_text_ = as_sentence(error.what());
      ui.sound(Cue::menu_error);
    }
  }

  std::string title_;
  TextEntry entry_;
  std::function<void(ScreenStack&, const std::string&)> on_done_;
  std::function<void(ScreenStack&)> on_cancel_;
  std::string error_text_;
};

}  // namespace

ScreenPtr message_screen(std::string title, std::string text, std::optional<DialogAction> action) {
  return std::make_unique<MessageScreen>(std::move(title), std::move(text), std::move(action));
}

ScreenPtr text_screen(std::string title, TextEntry entry,
                      std::function<void(ScreenStack&, const std::string&)> on_done) {
  return std::make_unique<TextScreen>(std::move(title), std::move(entry), std::move(on_done));
}

ScreenPtr password_screen(std::function<void(ScreenStack&, const std::string&)> on_done, std::string error,
                          std::function<void(ScreenStack&)> on_cancel) {
  return std::make_unique<TextScreen>("Password",
                                      TextEntry{"", limits::password_bytes, TextEntry::Kind::secret},
                                      std::move(on_done), std::move(error), std::move(on_cancel));
}

std::string as_sentence(std::string line) {
  // A file's or a host's name keeps its case.
  const std::size_t word_end = line.find_first_not_of("abcdefghijklmnopqrstuvwxyz");
  if (word_end != 0 && word_end < line.size() && line[word_end] == ' ') line.front() += 'A' - 'a';
  return line.ends_with('.') ? line : line + '.';
}

}  // namespace sidelong
