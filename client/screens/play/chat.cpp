#include "client/screens/play/chat.hpp"

#include "client/screens/play/screens.hpp"
#include "client/screens/widgets/text_entry.hpp"

namespace sidelong {
namespace {

constexpr Time line_life = std::chrono::seconds(8);
constexpr std::size_t max_fresh_lines = 4;

// Draws the last `count` chat lines, upwards from `foot`.
void draw_lines(Ui& ui, const Session& session, std::size_t count, Vec2 foot) {
  constexpr TextStyle style{17, palette::paper, Align::left, true, 560};
  constexpr double pitch = style.size * 1.35;
  const std::deque<ChatLine>& chat = session.chat();
  for (auto line = chat.rbegin(); line != chat.rend() && count > 0 && foot.y > 100; ++line, --count) {
    const auto member = session.match_state().members.find(line->from);
    const bool is_notice = line->name.empty();
    const Colour colour = member == session.match_state().members.end()
                              ? palette::muted
                              : player_colour(member->second.choice.colour);
    const double indent = is_notice ? 0 : ui.text_width(line->name, style) + 10;
    const std::vector<std::string> rows = ui.wrap(line->text, style, style.max_width);
    double width = 0;
    for (const std::string& row : rows) width = std::max(width, ui.text_width(row, style));
    const double height = rows.size() * pitch + 8;
    foot.y -= height + 4;
    ui.box({foot.x, foot.y, indent + width + 26, height}, 14, faded(palette::panel, 0.85));
    const Vec2 start = foot + Vec2{13, 4 + pitch / 2};
    ui.text(line->name, start, {style.size, colour});
    ui.paragraph(
        line->text, start + Vec2{indent, 0},
        {style.size, is_notice ? palette::accent : palette::paper, Align::left, true, style.max_width});
  }
}

class ChatScreen : public Screen {
 public:
  void show(ScreenStack& stack, Ui& ui) override {
    stack.draw_background(ui, true);
    Session& session = stack.game()->session();
    const double height = ui.on_pad() ? 270 : 42;
    const Rect area{ui.window().x + 28, ui.window().bottom() - 80 - height, 640, height};
    ui.box(area.grown(10), 20, palette::panel);
    draw_lines(ui, session, 12, area.low() - Vec2{10, 14});
    ui.hints({{ui.on_pad() ? "Start" : "Enter", "Send"}, ui.back_hint("Cancel")});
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

void ChatFeed::show(ScreenStack& stack, Ui& ui) {
  const Session& session = stack.game()->session();
  if (lines_seen_ < session.chat_lines_seen() && !session.chat().empty() &&
      !session.chat().back().name.empty()) {
    ui.sound(Cue::chat);
  }
  for (; lines_seen_ < session.chat_lines_seen(); ++lines_seen_) arrivals_.push_back(stack.now());
  while (!arrivals_.empty() &&
         (arrivals_.size() > max_fresh_lines || arrivals_.front() + line_life < stack.now())) {
    arrivals_.pop_front();
  }
  draw_lines(ui, session, arrivals_.size(), {ui.window().x + 14, ui.window().bottom() - 58});
}

ScreenPtr chat_screen() { return std::make_unique<ChatScreen>(); }

}  // namespace sidelong
