#include "client/assets/palette.hpp"
#include "client/view/render_context.hpp"

namespace sidelong {
namespace {

constexpr double sign_width = 11;         // the maximum, in cells
constexpr double letter_size = 0.56;      // cells
constexpr double min_letter_pixels = 12;  // the minimum letter size, in pixels

// A piece of a sign that is never split across lines: some text, or a key cap.
struct SignWord {
  std::string text;
  bool is_key = false;
  char after = 0;  // a space, a newline, or 0 if the next piece follows at once
  double x = 0;
  double width = 0;
  int line = 0;
};

std::vector<SignWord> words_of(std::string_view text, const ControlLabels& controls) {
  const std::array<std::pair<std::string_view, const std::string*>, 6> keys{{{"{left}", &controls.left},
                                                                             {"{right}", &controls.right},
                                                                             {"{jump}", &controls.jump},
                                                                             {"{down}", &controls.down},
                                                                             {"{dash}", &controls.dash},
                                                                             {"{pin}", &controls.pin}}};
  std::vector<SignWord> words;
  while (!text.empty()) {
    const auto* key =
        std::ranges::find_if(keys, [&](const auto& entry) { return text.starts_with(entry.first); });
    const bool is_key = key != keys.end();
    const std::size_t size =
        is_key ? key->first.size() : std::min(text.find_first_of(" \n{", 1), text.size());
    words.push_back({is_key ? *key->second : std::string(text.substr(0, size)), is_key});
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

void draw_sign(Canvas& canvas, Vec2 centre, std::vector<SignWord> words, double size) {
  const TextStyle style{.size = size, .colour = palette::paper, .align = Align::centre};
  std::vector<double> lines = lay_out(canvas, words, style, size * sign_width / letter_size);
  // Balance the lines, by narrowing the sign until it would need another line.
  for (double width = std::ranges::max(lines); lines.size() > 1 && width > size; width -= size) {
    std::vector<SignWord> narrower = words;
    std::vector<double> tried = lay_out(canvas, narrower, style, width);
    if (tried.size() > lines.size()) break;
    words = std::move(narrower);
    lines = std::move(tried);
  }
  const double leading = std::round(size * 1.55);
  const Rect text = Rect::around({std::round(centre.x), std::round(centre.y)},
                                 {std::ranges::max(lines), leading * std::ssize(lines)});
  canvas.rounded_box(Rect::around(text.centre(), text.size() + Vec2{size * 1.4, size * 0.55}), size * 0.7,
                     faded(palette::panel, 0.76));
  for (const SignWord& word : words) {
    const Vec2 middle{text.centre().x - lines[word.line] / 2 + word.x + word.width / 2,
                      text.y + (word.line + 0.5) * leading};
    TextStyle own = style;
    if (word.is_key) {
      const Rect cap = Rect::around(middle, {word.width, size * 1.25});
      canvas.rounded_box(cap.moved({0, size * 0.13}), size * 0.3, palette::muted);
      canvas.rounded_box(cap, size * 0.3, palette::paper);
      own.colour = palette::ink;
    }
    canvas.text(word.text, middle, own);
  }
}

}  // namespace

void draw_signs(const RenderContext& context) {
  const double cell = context.pen.cell_pixels();
  const double size = std::min(std::max(min_letter_pixels, cell * letter_size), cell * 0.7);
  const Rect view = context.pen.visible().grown(sign_width);
  for (const Sign& sign : context.level.signs) {
    if (!view.contains(to_vec2(sign.centre))) continue;
    draw_sign(context.pen.canvas(), context.pen.to_screen()(to_vec2(sign.centre)),
              words_of(sign.text, *context.controls), std::round(size));
  }
}

}  // namespace sidelong
