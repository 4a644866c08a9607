#include "client/screens/widgets/chat_feed.hpp"

namespace sidelong {
namespace {

constexpr Time line_life = std::chrono::seconds(8);
constexpr std::size_t max_fresh_lines = 4;

}  // namespace

void draw_chat(Ui& ui, const Session& session, std::size_t count, Vec2 foot, double text_scale) {
  const TextStyle style{17 * text_scale, palette::paper, Align::left, true, 560};
  const double pitch = style.size * 1.35;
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
    ui.box({foot.x, foot.y, indent + width + 26, height}, 14, faded(palette::ink, 0.92));
    const Vec2 start = foot + Vec2{13, 4 + pitch / 2};
    ui.text(line->name, start, {style.size, colour});
    ui.paragraph(
        line->text, start + Vec2{indent, 0},
        {style.size, is_notice ? palette::accent : palette::paper, Align::left, true, style.max_width});
  }
}

void ChatFeed::show(Ui& ui, const Session& session, Time now, double text_scale) {
  if (lines_seen_ < session.chat_lines_seen() && !session.chat().empty() &&
      !session.chat().back().name.empty()) {
    ui.sound(Cue::chat);
  }
  for (; lines_seen_ < session.chat_lines_seen(); ++lines_seen_) arrivals_.push_back(now);
  while (!arrivals_.empty() && (arrivals_.size() > max_fresh_lines || arrivals_.front() + line_life < now)) {
    arrivals_.pop_front();
  }
  draw_chat(ui, session, arrivals_.size(), {ui.window().x + 14, ui.window().bottom() - 58}, text_scale);
}

}  // namespace sidelong
