#pragma once

#include "client/assets/palette.hpp"
#include "client/canvas/canvas.hpp"
#include "client/input/controls.hpp"
#include "client/screens/widgets/platform.hpp"

namespace sidelong {

struct Hint {
  std::string control;
  std::string meaning;
};

// One frame of a screen: what is drawn, and the one press that it may act on. Screens are laid out on a
// 1280 × 720 page, which is scaled to fit the window and centred in it.
class Ui {
 public:
  static constexpr Rect page{0, 0, 1280, 720};

  Ui(Canvas& canvas, Platform& platform, Press press, const Controls& controls);

  Canvas& canvas() { return canvas_; }
  Platform& platform() { return platform_; }
  // The whole window, in the page's units.
  Rect window() const;
  Vec2 pixels(Vec2 point) const { return origin_ + point * scale_; }
  Rect pixels(const Rect& rect) const;
  double scale() const { return scale_; }

  const Press& press() const { return press_; }
  void consume() { press_ = {}; }
  // Each consumes the press if it is the one asked about.
  bool take(Nav nav);
  bool take_key(std::string_view control);
  bool take_click(const Rect& rect);
  bool take_back();
  // Consumes a sideways press, and returns −1 for left, 1 for right, otherwise 0.
  int take_sideways();
  // Where the mouse has just moved to or clicked, if that is in the rectangle.
  std::optional<Vec2> pointer_in(const Rect& rect) const;
  void sound(Cue cue) { platform_.play(cue); }

  void box(const Rect& rect, double radius, Colour colour);
  void pill(const Rect& rect, Colour colour) { box(rect, rect.height / 2, colour); }
  void outline(const Rect& rect, double radius, double thickness, Colour colour);
  void circle(Vec2 centre, double radius, Colour colour);
  void line(Vec2 from, Vec2 to, double thickness, Colour colour);
  // Points left for −1 and right for 1.
  void chevron(Vec2 centre, int direction, Colour colour, double size = 7);
  void tick_mark(Vec2 centre, double size, Colour colour);
  void portrait(std::uint8_t colour, Vec2 centre, double size, double seconds, bool cheering = false);
  void bar(const Rect& rect, double fraction, Colour colour);
  double text(std::string_view text, Vec2 anchor, TextStyle style);
  double text_width(std::string_view text, TextStyle style);
  std::vector<std::string> wrap(std::string_view text, TextStyle style, double width);
  // Wraps at the style's `max_width`, and returns where a next line would go.
  double paragraph(std::string_view text, Vec2 anchor, const TextStyle& style);

  void panel(const Rect& rect);
  void dim();
  void heading(std::string_view title, std::string_view subtitle = {});
  // A line of text on a dark pill.
  void banner(std::string_view text, Vec2 centre, Colour colour = palette::paper, double size = 20);
  // A row of controls and what they do, centred, and made smaller if it must be.
  void hint_row(const std::vector<Hint>& hints, Vec2 centre, double size, double max_width = page.width);
  // Draws a hint row along the foot of the window. A click on the Back hint counts as a Back press.
  void hints(const std::vector<Hint>& hints);
  Hint accept_hint(std::string meaning) const { return {label("a", "Return"), std::move(meaning)}; }
  Hint back_hint(std::string meaning = "Back") const { return {label("b", "Esc"), std::move(meaning)}; }
  Hint menu_hint() const { return {label("start", "Esc"), "Menu"}; }
  bool on_pad() const { return controls_.last_used() == Hardware::pad; }
  std::string button_label(const Control& button) const { return controls_.label_of(Hardware::pad, button); }
  std::string key_label(const Control& key) const { return controls_.label_of(Hardware::keyboard, key); }
  // Returns what is written on the button or on the key, by which was used last.
  std::string label(const Control& button, const Control& key) const {
    return on_pad() ? button_label(button) : key_label(key);
  }

 private:
  TextStyle scaled(TextStyle style) const;
  double width_of(const Hint& hint, double size);
  double width_of(const std::vector<Hint>& hints, double size);

  Canvas& canvas_;
  Platform& platform_;
  Press press_;
  const Controls& controls_;
  double scale_;
  Vec2 origin_;
};

// Returns the index `step` places on, wrapping around.
constexpr std::size_t cycled(std::size_t index, int step, std::size_t count) {
  return count == 0 ? 0 : (index + count + step) % count;
}

}  // namespace sidelong
