#include "client/screens/widgets/ui.hpp"

#include "client/view/menu_art.hpp"

namespace sidelong {
namespace {

// These lengths are multiples of the text size.
constexpr double keycap_padding = 0.45;
constexpr double keycap_gap = 0.45;
constexpr double hint_gap = 1.4;

}  // namespace

Ui::Ui(Canvas& canvas, Platform& platform, Press press, const Controls& controls)
    : canvas_(canvas),
      platform_(platform),
      press_(std::move(press)),
      controls_(controls),
      scale_(std::min(canvas.bounds().width / page.width, canvas.bounds().height / page.height)),
      origin_(canvas.bounds().centre() - page.centre() * scale_) {}

Rect Ui::window() const { return Rect::around(page.centre(), canvas_.bounds().size() / scale_); }

Rect Ui::pixels(const Rect& rect) const {
  return Rect::between(pixels(rect.low()), pixels(rect.high())).snapped();
}

bool Ui::take(Nav nav) {
  if (press_.nav != nav) return false;
  consume();
  return true;
}

bool Ui::take_key(std::string_view control) {
  if (press_.control != control || press_.repeated) return false;
  consume();
  return true;
}

bool Ui::take_click(const Rect& rect) {
  if (press_.kind != Press::Kind::click || !pointer_in(rect)) return false;
  consume();
  return true;
}

bool Ui::take_back() {
  if (!take(Nav::back)) return false;
  sound(Cue::menu_back);
  return true;
}

int Ui::take_sideways() { return take(Nav::left) ? -1 : static_cast<int>(take(Nav::right)); }

std::optional<Vec2> Ui::pointer_in(const Rect& rect) const {
  const Vec2 point = (press_.pointer - origin_) / scale_;
  const bool is_mouse = press_.kind == Press::Kind::point || press_.kind == Press::Kind::click;
  return is_mouse && rect.contains(point) ? std::optional(point) : std::nullopt;
}

void Ui::box(const Rect& rect, double radius, Colour colour) {
  canvas_.rounded_box(pixels(rect), radius * scale_, colour);
}

void Ui::outline(const Rect& rect, double radius, double thickness, Colour colour) {
  canvas_.rounded_outline(pixels(rect), radius * scale_, thickness * scale_, colour);
}

void Ui::circle(Vec2 centre, double radius, Colour colour) {
  canvas_.circle(pixels(centre), radius * scale_, colour);
}

void Ui::line(Vec2 from, Vec2 to, double thickness, Colour colour) {
  canvas_.line(pixels(from), pixels(to), thickness * scale_, colour);
}

void Ui::chevron(Vec2 centre, int direction, Colour colour, double size) {
  const Vec2 tip = centre + Vec2{direction * size / 2, 0};
  for (const double side : {-size, size}) line(tip, tip + Vec2{-direction * size, side}, size * 0.45, colour);
}

void Ui::tick_mark(Vec2 centre, double size, Colour colour) {
  const Vec2 foot = centre + Vec2{-0.3, 0.65} * size;
  line(foot, centre + Vec2{-0.95, 0} * size, size * 0.42, colour);
  line(foot, centre + Vec2{1, -0.7} * size, size * 0.42, colour);
}

void Ui::portrait(std::uint8_t colour, Vec2 centre, double size, double seconds, bool cheering) {
  draw_portrait(canvas_, colour, pixels(centre), size * scale_, seconds, cheering);
}

void Ui::bar(const Rect& rect, double fraction, Colour colour) {
  pill(rect, faded(colour, 0.25));
  if (fraction <= 0) return;
  pill({rect.x, rect.y, std::max(rect.height, rect.width * std::min(fraction, 1.0)), rect.height}, colour);
}

TextStyle Ui::scaled(TextStyle style) const {
  style.size *= scale_;
  style.max_width *= scale_;
  return style;
}

double Ui::text(std::string_view text, Vec2 anchor, TextStyle style) {
  return canvas_.text(text, pixels(anchor), scaled(style)) / scale_;
}

double Ui::text_width(std::string_view text, TextStyle style) {
  return canvas_.text_width(text, scaled(style)) / scale_;
}

std::vector<std::string> Ui::wrap(std::string_view text, TextStyle style, double width) {
  return canvas_.wrap(text, scaled(style), width * scale_);
}

double Ui::paragraph(std::string_view text, Vec2 anchor, const TextStyle& style) {
  for (const std::string& line : wrap(text, style, style.max_width)) {
    this->text(line, anchor, style);
    anchor.y += style.size * 1.35;
  }
  return anchor.y;
}

void Ui::panel(const Rect& rect) {
  box(rect, 26, palette::panel);
  outline(rect, 26, 2, palette::raised);
}

void Ui::dim() { canvas_.fill(canvas_.bounds(), faded(palette::ink, 0.55)); }

void Ui::heading(std::string_view title, std::string_view subtitle) {
  const Vec2 anchor{page.centre().x, subtitle.empty() ? 62.0 : 52.0};
  text(title, anchor + Vec2{0, 3}, {46, faded(palette::ink, 0.5), Align::centre, true, 1150});
  text(title, anchor, {46, palette::paper, Align::centre, true, 1150});
  if (!subtitle.empty()) banner(subtitle, anchor + Vec2{0, 54}, palette::paper, 18);
}

void Ui::banner(std::string_view text, Vec2 centre, Colour colour, double size) {
  const TextStyle style{size, colour, Align::centre, true, 1180};
  const double width = std::min(text_width(text, style), style.max_width);
  pill(Rect::around(centre, {width + size * 2, size * 1.9}), faded(palette::panel, 0.95));
  this->text(text, centre, style);
}

double Ui::width_of(const Hint& hint, double size) {
  return text_width(hint.control, {size * 0.9}) + text_width(hint.meaning, {size}) +
         size * (2 * keycap_padding + keycap_gap);
}

double Ui::width_of(const std::vector<Hint>& hints, double size) {
  double width = -hint_gap * size;
  for (const Hint& hint : hints) width += width_of(hint, size) + hint_gap * size;
  return width;
}

void Ui::hint_row(const std::vector<Hint>& hints, Vec2 centre, double size, double max_width) {
  size *= std::min(1.0, max_width / width_of(hints, size));
  double x = centre.x - width_of(hints, size) / 2;
  for (const Hint& hint : hints) {
    const Rect cap{x, centre.y - size * 0.75,
                   text_width(hint.control, {size * 0.9}) + 2 * keycap_padding * size, size * 1.5};
    box(cap, size * 0.4, palette::paper);
    text(hint.control, cap.centre(), {size * 0.9, palette::ink, Align::centre});
    text(hint.meaning, {cap.right() + keycap_gap * size, centre.y}, {size, palette::paper});
    const Rect whole{x, cap.y, width_of(hint, size), cap.height};
    if (hint.control == back_hint().control && take_click(whole.grown(8))) press_.nav = Nav::back;
    x = whole.right() + hint_gap * size;
  }
}

void Ui::hints(const std::vector<Hint>& hints) {
  constexpr double size = 17;
  const Vec2 centre{page.centre().x, window().bottom() - 34};
  pill(Rect::around(centre, {width_of(hints, size) + 40, 42}), faded(palette::panel, 0.95));
  hint_row(hints, centre, size);
}

}  // namespace sidelong
