#include "client/assets/palette.hpp"
#include "client/view/depth.hpp"
#include "client/view/hud.hpp"
#include "client/view/round_history.hpp"
#include "client/view/sign_icons.hpp"

namespace sidelong {
namespace {

constexpr double sign_width = 11;         // the maximum, in cells
constexpr double letter_size = 0.56;      // cells
constexpr double min_letter_pixels = 12;  // the minimum letter size, in pixels
constexpr double icon_width = 1.5;        // in letter sizes
constexpr Colour hint_panel = rgb(0x5c3320);
constexpr double sign_fade = 1;  // a sign fades out as its centre goes this many cells beyond the view

// A piece of a sign that is never split across lines: some text, or a key cap.
struct SignWord {
  std::string text;
  bool is_key = false;
  std::optional<SignIcon> icon;
  char after = 0;  // a space, a newline, or 0 if the next piece follows at once
  double x = 0;
  double width = 0;
  int line = 0;
};

std::vector<SignWord> words_of(const Level& level, std::string_view text, const ControlLabels& controls) {
  const std::array<std::pair<std::string_view, const std::string*>, 7> keys{{{"{left}", &controls.left},
                                                                             {"{right}", &controls.right},
                                                                             {"{jump}", &controls.jump},
                                                                             {"{down}", &controls.down},
                                                                             {"{dash}", &controls.dash},
                                                                             {"{pin}", &controls.pin},
                                                                             {"{call}", &controls.call}}};
  std::vector<SignWord> words;
  while (!text.empty()) {
    const auto key =
        std::ranges::find_if(keys, [&](const auto& entry) { return text.starts_with(entry.first); });
    const bool is_key = key != keys.end();
    const std::size_t size =
        is_key ? key->first.size() : std::min(text.find_first_of(" \n{", 1), text.size());
    words.push_back({is_key ? *key->second : std::string(text.substr(0, size)), is_key});
    if (!is_key) words.back().icon = sign_icon_for(level, words.back().text);
    text.remove_prefix(size);
    for (; text.starts_with(' ') || text.starts_with('\n'); text.remove_prefix(1))
      words.back().after = text.front();
  }
  return words;
}

// Sets each word's position, and returns each line's width.
std::vector<double> lay_out(Canvas& canvas, std::vector<SignWord>& words, const TextStyle& style,
                            double width) {
  std::vector<double> lines{0};
  char before = 0;
  for (SignWord& word : words) {
    word.width = canvas.text_width(word.text, style);
    if (word.is_key) word.width = std::max(word.width + style.size * 0.7, style.size * 1.3);
    if (word.icon) word.width += icon_width * style.size;
    word.x = lines.back() + (before ? style.size * 0.32 : 0);
    if (before == '\n' || (before && word.x + word.width > width)) {
      word.x = 0;
      lines.push_back(0);
    }
    word.line = static_cast<int>(lines.size()) - 1;
    lines.back() = word.x + word.width;
    before = word.after;
  }
  return lines;
}

// A sign that is laid out, in pixels.
struct SignLayout {
  std::vector<SignWord> words;
  std::vector<double> lines;  // each line's width
  TextStyle style;

  double leading() const { return std::round(style.size * 1.55); }
  Vec2 size() const {
    return Vec2{std::ranges::max(lines), leading() * std::ssize(lines)} + Vec2{1.4, 0.55} * style.size;
  }
};

SignLayout lay_out_sign(Canvas& canvas, std::vector<SignWord> words, double size, double max_width) {
  const TextStyle style{
      .size = size, .colour = palette::paper, .align = Align::centre, .max_width = max_width - 1.4 * size};
  std::vector<double> lines =
      lay_out(canvas, words, style, std::min(style.max_width, size * sign_width / letter_size));
  // Balance the lines, by narrowing the sign until it would need another line.
  for (double width = std::ranges::max(lines); lines.size() > 1 && width > size; width -= size) {
    std::vector<SignWord> narrower = words;
    std::vector<double> tried = lay_out(canvas, narrower, style, width);
    if (tried.size() > lines.size()) break;
    words = std::move(narrower);
    lines = std::move(tried);
  }
  return {std::move(words), std::move(lines), style};
}

void draw_sign(Canvas& canvas, const SignLayout& sign, const Rect& box, Colour panel) {
  const auto& [words, lines, style] = sign;
  const double size = style.size;
  const Rect text = Rect::around({std::round(box.centre().x), std::round(box.centre().y)},
                                 {std::ranges::max(lines), sign.leading() * std::ssize(lines)});
  canvas.rounded_box(Rect::around(text.centre(), box.size()), size * 0.7, panel);
  for (const SignWord& word : words) {
    Vec2 middle{text.centre().x - lines[word.line] / 2 + word.x + word.width / 2,
                text.y + (word.line + 0.5) * sign.leading()};
    TextStyle own = style;
    if (word.is_key) {
      const Rect cap = Rect::around(middle, {word.width, size * 1.25});
      canvas.rounded_box(cap.moved({0, size * 0.13}), size * 0.3, palette::muted);
      canvas.rounded_box(cap, size * 0.3, palette::paper);
      own.colour = palette::ink;
    }
    if (word.icon) {
      Pen::upright(canvas, {middle.x - word.width / 2 + 0.62 * size, middle.y}, 1.15 * size)
          .draw(*word.icon->figure, word.icon->variant, word.icon->place);
      middle.x += icon_width * size / 2;
    }
    canvas.text(word.text, middle, own);
  }
}

// Moves a box by the least that puts it within `area`.
Rect kept_within(const Rect& box, const Rect& area) {
  return {std::max(area.x, std::min(box.x, area.right() - box.width)),
          std::max(area.y, std::min(box.y, area.bottom() - box.height)), box.width, box.height};
}

// Returns the signs whose centres are in or near the view, nearest to the viewer first.
std::vector<const Sign*> shown_signs(const RenderContext& context) {
  const Rect view = context.pen.visible().grown(sign_fade);
  std::vector<const Sign*> shown;
  for (std::size_t i = 0; i < context.level.signs.size(); ++i) {
    const Sign& sign = context.level.signs[i];
    if (!view.contains(to_vec2(sign.centre))) continue;
    if (!context.history ||
        context.history->failures_near(*context.frame, i, context.viewer->id) >= sign.after_failures)
      shown.push_back(&sign);
  }
  if (context.viewer) {
    std::ranges::sort(shown, {}, [&](const Sign* sign) {
      return std::pair(length(to_vec2(sign->centre) - context.viewer->position), sign);
    });
  }
  return shown;
}

}  // namespace

double sign_letter_pixels(double cell_pixels) {
  return std::min(std::max(min_letter_pixels, cell_pixels * letter_size), cell_pixels * 0.7);
}

void draw_signs(const RenderContext& context) {
  Canvas& canvas = context.pen.canvas();
  const double size = std::round(context.letter_pixels);
  const Rect view = canvas.clip();
  // In play, the HUD has the top and the bottom of the view.
  const double top = context.frame && has_objective(*context.frame) ? 5.4 : 3.1;
  const Rect area =
      context.frame ? Rect::between(view.low() + Vec2{0.4, top} * size, view.high() - Vec2{0.4, 2.3} * size)
                    : view;
  std::vector<Rect> taken;
  for (const Sign* sign : shown_signs(context)) {
    const Vec2 centre = context.pen.to_screen()(to_vec2(sign->centre));
    const double opacity = smooth_step(1 - length(nearest_point(view, centre) - centre) /
                                               (sign_fade * context.pen.cell_pixels()));
    if (opacity <= 0) continue;
    const SignLayout layout =
        lay_out_sign(canvas, words_of(context.level, sign->text, *context.controls), size, area.width);
    Rect box = kept_within(Rect::around(centre, layout.size()), area);
    // A sign that another is in the way of goes above it, or else below it, or else waits its turn.
    const auto is_in_the_way = [&](const Rect& other) { return other.overlaps(box); };
    if (const auto other = std::ranges::find_if(taken, is_in_the_way); other != taken.end()) {
      box.y = other->y - box.height - 3 >= area.y ? other->y - box.height - 3 : other->bottom() + 3;
      box = kept_within(box, area);
      if (context.frame && std::ranges::any_of(taken, is_in_the_way)) continue;
    }
    taken.push_back(box);
    canvas.set_opacity(opacity);
    draw_sign(canvas, layout, box,
              sign->after_failures > 0 ? faded(hint_panel, 0.88) : faded(palette::panel, 0.8));
  }
  canvas.set_opacity(1);
}

}  // namespace sidelong
