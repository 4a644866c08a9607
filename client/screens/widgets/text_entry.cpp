#include "client/screens/widgets/text_entry.hpp"

#include <utility>

#include <fmt/core.h>

#include "shared/base/text.hpp"

namespace sidelong {
namespace {

constexpr int grid_columns = 10;
constexpr int grid_rows = 5;
constexpr int command_row = grid_rows - 1;
constexpr std::array<std::string_view, 4> small_keys{"1234567890", "abcdefghij", "klmnopqrst", "uvwxyz.:-_"};
constexpr std::array<std::string_view, 4> capital_keys{"!?@#$%&*()", "ABCDEFGHIJ", "KLMNOPQRST",
                                                       "UVWXYZ,'+/"};

enum class Command { shift, space, erase, done };
constexpr std::array<std::string_view, 4> command_titles{"Shift", "Space", "Delete", "Done"};

constexpr int command_at(int column) { return column * 4 / grid_columns; }

bool starts_character(char byte) { return (byte & 0xC0) != 0x80; }

std::size_t characters_in(std::string_view text) { return std::ranges::count_if(text, starts_character); }

}  // namespace

TextEntry::TextEntry(std::string text, std::size_t max_characters, Kind kind)
    : text_(std::move(text)),
      max_characters_(max_characters),
      kind_(kind),
      is_selected_(!text_.empty()),
      in_capitals_(kind == Kind::name) {}

void TextEntry::type(std::string_view typed) {
  if (std::exchange(is_selected_, false)) text_.clear();
  const std::size_t space = max_characters_ - std::min(max_characters_, characters_in(text_));
  // clean_input trims, so the typed text is tested between two letters.
  const bool is_space = clean_input(fmt::format("a{}a", typed)) == "a a";
  if (is_space && kind_ != Kind::secret) typed = " ";
  if (typed == " ") {
    if (space > 0 && !text_.empty()) text_ += ' ';
  } else {
    // A joiner that is typed alone shows nothing, and is still part of a word.
    const bool is_pasted = kind_ != Kind::secret && characters_in(std::string(typed)) > 1;
    text_ += is_pasted ? clean_input(typed, space) : clean_text(typed, space);
  }
}

void TextEntry::erase() {
  is_selected_ = false;
  const auto last = std::find_if(text_.rbegin(), text_.rend(), starts_character);
  if (last != text_.rend()) text_.erase(last.base() - 1, text_.end());
}

void TextEntry::replace(std::string_view whole) {
  text_.clear();
  is_selected_ = false;
  // The characters are typed one by one, since pasted text would lose the space before its next word.
  for (auto start = whole.begin(); start != whole.end() && characters_in(text_) < max_characters_;) {
    const auto end = std::find_if(start + 1, whole.end(), starts_character);
    type({std::exchange(start, end), end});
  }
}

std::string TextEntry::label_of(Cell key) const {
  if (key.y == command_row) return std::string(command_titles[command_at(key.x)]);
  return {(in_capitals_ ? capital_keys : small_keys)[key.y][key.x]};
}

TextEntry::Outcome TextEntry::press_grid_key(Cell key) {
  if (key.y != command_row) {
    type(label_of(key));
    if (kind_ == Kind::name) in_capitals_ = false;
    return Outcome::editing;
  }
  switch (static_cast<Command>(command_at(key.x))) {
    case Command::shift:
      in_capitals_ = !in_capitals_;
      break;
    case Command::space:
      type(" ");
      break;
    case Command::erase:
      erase();
      break;
    case Command::done:
      return Outcome::done;
  }
  return Outcome::editing;
}

TextEntry::Outcome TextEntry::handle(Ui& ui, const Press& press) {
  const bool by_pad = press.hardware == Hardware::pad;
  if (press.nav == Nav::back) return Outcome::cancelled;
  if (press.nav == Nav::start || press.control == "Return") return Outcome::done;
  if (!press.text.empty()) type(press.text);
  if (press.kind == Press::Kind::erase || (by_pad && press.control == "x")) erase();
  if (!by_pad) return Outcome::editing;

  ui.sound(Cue::menu_move);
  if (press.control == "y") in_capitals_ = !in_capitals_;
  const int across = (press.nav == Nav::right) - (press.nav == Nav::left);
  const int from = command_at(cursor_.x);
  do {
    cursor_.x = cycled(cursor_.x, across, grid_columns);
  } while (across != 0 && cursor_.y == command_row && command_at(cursor_.x) == from);
  cursor_.y = cycled(cursor_.y, (press.nav == Nav::down) - (press.nav == Nav::up), grid_rows);
  return press.nav == Nav::accept ? press_grid_key(cursor_) : Outcome::editing;
}

void TextEntry::show_field(Ui& ui, const Rect& field, Colour colour, bool is_for_pad) {
  const bool has_changed = std::exchange(platform_text_, text_) != text_;
  if (const auto edited = ui.platform().edit(
          {text_, ui.pixels(field), kind_ == Kind::secret, is_selected_, is_for_pad, has_changed})) {
    platform_text_ = edited;
    replace(*edited);
  }
  ui.box(field, 12, palette::ink);
  ui.outline(field, 12, 2, colour);
  std::string shown = text_;
  if (kind_ == Kind::secret) {
    shown.clear();
    for (std::size_t count = characters_in(text_); count > 0; --count) shown += "•";
  }
  const TextStyle style{field.height * 0.48, palette::paper};
  const double width = ui.text_width(shown, style);
  // Long text slides left, so that its end stays in sight.
  const Vec2 start{std::min(field.x + 14, field.right() - 18 - width), field.centre().y};
  const Rect caret{start.x + width + 2, start.y - style.size * 0.6, 2, style.size * 1.2};
  ui.canvas().set_clip(ui.pixels(field.grown(-4)));
  if (is_selected_) ui.box({start.x - 3, caret.y, width + 6, caret.height}, 4, faded(colour, 0.35));
  ui.text(shown, start, style);
  ui.box(caret, 1, colour);
  ui.canvas().set_clip(ui.canvas().bounds());
}

TextEntry::Outcome TextEntry::show(Ui& ui, const Rect& area, Colour colour, bool with_cursor) {
  const double pitch = area.height / (grid_rows + 1.4);
  show_field(ui, {area.x, area.y, area.width, pitch * 1.15}, colour, with_cursor);
  Outcome outcome = Outcome::editing;
  for (int row = 0; row < grid_rows; ++row) {
    const int count = row == command_row ? 4 : grid_columns;
    const double width = area.width / count;
    for (int index = 0; index < count; ++index) {
      const Cell key{(index * grid_columns + count - 1) / count, row};
      const Rect rect =
          Rect{area.x + index * width, area.y + (row + 1.4) * pitch, width, pitch}.grown(-pitch / 22);
      const int cursor_index = row == command_row ? command_at(cursor_.x) : cursor_.x;
      const bool lit = with_cursor && cursor_.y == row && cursor_index == index;
      ui.box(rect, pitch / 5, lit ? colour : palette::raised);
      ui.text(
          label_of(key), rect.centre(),
          {pitch * (row == command_row ? 0.4 : 0.48), lit ? palette::ink : palette::paper, Align::centre});
      if (ui.take_click(rect)) outcome = press_grid_key(key);
    }
  }
  return outcome;
}

}  // namespace sidelong
