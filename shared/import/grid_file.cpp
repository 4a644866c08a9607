#include "shared/import/grid_file.hpp"

#include <set>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "shared/base/error.hpp"
#include "shared/import/words.hpp"
#include "shared/level/limits.hpp"

namespace sidelong {
namespace {

constexpr std::string_view grid_separators = ",;:=|\"'";
constexpr int longest_title_words = 1000;

struct Header {
  WordReader width;  // each reader is positioned at its number
  WordReader height;
  WordReader values;
  bool runs_into_values = false;  // the bare numbers do not end their line, so they may not be a header
};

struct ValueCount {
  std::size_t values = 0;
  int lines = 0;
  int last_line = 0;
  int odd_line = 0;  // the first line that is not one row long
  int odd_length = 0;
  bool is_even = true;  // whether every line has odd_length values
};

ValueCount count_values(WordReader words, int width) {
  ValueCount count{.last_line = words.line()};
  while (!words.done()) {
    count.last_line = words.line();
    int length = 0;
    for (; !words.done() && words.line() == count.last_line; words.take(), ++length) {
      if (whole_number_in(words.word())) continue;
      throw Error("line {}, value {}: expected a whole number from 0, found {}", words.line(), length + 1,
                  in_quotes(words.word()));
    }
    count.values += length;
    if (length != width && count.odd_line == 0) {
      count.odd_line = count.last_line;
      count.odd_length = length;
    }
    ++count.lines;
    count.is_even = count.is_even && length == count.odd_length;
  }
  return count;
}

// Parses a header such as "Width 5 Height 5", in either order.
std::optional<Header> named_header_at(WordReader words) {
  const std::string first_name = lower_case(words.take());
  const WordReader first = words;
  words.take();
  const std::string second_name = lower_case(words.take());
  const WordReader second = words;
  words.take();
  if (first_name == "width" && second_name == "height") return Header{first, second, words};
  if (first_name == "height" && second_name == "width") return Header{second, first, words};
  return std::nullopt;
}

// Parses a header of two numbers that start a line, perhaps under the headings "Height" and "Width".
std::optional<Header> bare_header_at(WordReader words, bool height_first) {
  const WordReader first = words;
  words.take();
  const WordReader second = words;
  words.take();
  if (!number_in(first.word()) || !number_in(second.word())) return std::nullopt;
  const bool runs_on = !words.done() && words.line() == second.line();
  if (runs_on && !number_in(words.word())) return std::nullopt;
  return height_first ? Header{second, first, words, runs_on} : Header{first, second, words, runs_on};
}

bool fits_its_values(const Header& header) {
  const double claimed = *number_in(header.width.word()) * *number_in(header.height.word());
  return claimed == static_cast<double>(count_values(header.values, 0).values);
}

Header find_header(const WordReader& start) {
  std::optional<Header> bare;
  std::string two_before;
  std::string before;
  int line = 0;
  WordReader words = start;
  for (int i = 0; i < longest_title_words && !words.done(); ++i) {
    if (const std::optional<Header> named = named_header_at(words)) return *named;
    if (!bare && words.line() != line) {
      bare = bare_header_at(words, two_before == "height" && before == "width");
    }
    line = words.line();
    two_before = std::exchange(before, lower_case(words.take()));
  }
  if (!bare || (bare->runs_into_values && !fits_its_values(*bare))) {
    throw Error(R"(line {}: expected a header such as "Width 20" and "Height 15", found {})", start.line(),
                start.done() ? "an empty file" : in_quotes(start.word()));
  }
  return *bare;
}

int side_at(const WordReader& words, std::string_view name) {
  const std::optional<double> cells = whole_number_in(words.word());
  if (!cells || *cells < 1) {
    throw Error("line {}: expected the {} as a whole number from 1, found {}", words.line(), name,
                in_quotes(words.word()));
  }
  if (*cells > limits::level_side) {
    throw Error("line {}: a {} of {:.10g} is over the limit of {} cells", words.line(), name, *cells,
                limits::level_side);
  }
  return static_cast<int>(*cells);
}

// Warns of two layouts that are probably mistakes, although values may be wrapped in any way.
void warn_of_odd_wrapping(const ValueCount& count, Cell size, std::vector<std::string>& warnings) {
  if (count.odd_line == 0 || count.lines == 1) return;
  if (count.lines == size.y) {
    warnings.push_back(fmt::format("line {} has {} values and a row has {}, so the rows after it are shifted",
                                   count.odd_line, count.odd_length, size.x));
  } else if (count.lines == size.x && count.is_even) {
    warnings.push_back(
        fmt::format("it is read as {0} wide and {1} high, but has {0} lines of {1} values; if those are its "
                    "rows, swap the width and the height",
                    size.x, size.y));
  }
}

// Returns the header's size, checked against the number of values. It runs before the map is allocated, so a
// small file cannot claim a large map.
Cell checked_size(const Header& header, std::vector<std::string>& warnings) {
  const Cell size{side_at(header.width, "width"), side_at(header.height, "height")};
  const ValueCount count = count_values(header.values, size.x);
  const std::size_t expected = static_cast<std::size_t>(size.x) * size.y;
  if (count.values == expected) {
    warn_of_odd_wrapping(count, size, warnings);
    return size;
  }
  const bool is_short = count.values < expected;
  const std::string totals = fmt::format("too {} values: expected {} ({} x {}), found {}",
                                         is_short ? "few" : "many", expected, size.x, size.y, count.values);
  const std::string_view advice = is_short ? "; a blank cell needs a 0" : "";
  if (count.odd_line != 0) {
    throw Error("line {}: {}; this line has {} and a row has {}{}", count.odd_line, totals, count.odd_length,
                size.x, advice);
  }
  throw Error("line {}: {}; that is {} rows for a height of {}{}", count.last_line, totals, count.lines,
              size.y, advice);
}

// Adds what a grid value stands for to the level. Returns false for a value that has no meaning here.
bool place_value(Level& level, Cell cell, double value) {
  const auto add = [&](ThingKind kind, FixedVec size) {
    if (level.things.size() == limits::things) {
      throw Error("its spawns, enemies and coins are over the limit of {}", limits::things);
    }
    level.things.push_back({.kind = kind, .box = Box::around(centre_of(cell), size)});
  };
  if (value == 1) level.layers.front().map.set(cell, Tile::solid);
  if (value == 2) add(ThingKind::spawn, body_size);
  if (value == 3) add(ThingKind::enemy, enemy_size);
  if (value == 4) add(ThingKind::coin, coin_size);
  return value <= 4;
}

// Returns whether things seem to hang from ceilings. Coins often float, so it is enough that a quarter of all
// things hang, if they far outnumber the standing ones.
bool looks_upside_down(const Level& level) {
  int hanging = 0;
  int standing = 0;
  for (const Thing& thing : level.things) {
    const Cell cell = cell_of(thing.box.centre());
    const bool above = level.ground().map.at(cell + Cell{0, 1}) == Tile::solid;
    const bool below = level.ground().map.at(cell - Cell{0, 1}) == Tile::solid;
    hanging += above && !below;
    standing += below && !above;
  }
  return hanging > 2 * standing && 4 * hanging >= std::ssize(level.things);
}

}  // namespace

Level read_grid(std::string_view text, RowOrder rows, std::vector<std::string>& warnings) {
  if (text.find('\0') != std::string_view::npos) {
    throw Error(
        R"(it is not UTF-8 text, but a workbook, "Unicode text" or the like; save it as CSV or UTF-8)");
  }
  const Header header = find_header(WordReader(text, grid_separators));
  const Cell size = checked_size(header, warnings);

  Level level;
  level.layers.push_back({.name = "ground", .map = Grid<Tile>::sized(size.x, size.y)});
  constexpr std::size_t max_listed = 20;
  std::set<double> strange;
  bool more_strange = false;
  WordReader words = header.values;
  for (int row = 0; row < size.y; ++row) {
    const int y = rows == RowOrder::top_first ? size.y - 1 - row : row;
    for (int x = 0; x < size.x; ++x) {
      const double value = *number_in(words.take());
      if (place_value(level, {x, y}, value) || strange.contains(value)) continue;
      more_strange = strange.size() == max_listed;
      if (!more_strange) strange.insert(value);
    }
  }

  if (!strange.empty()) {
    warnings.push_back(fmt::format("values above 4 have no meaning here and are empty cells: {}{}",
                                   fmt::join(strange, ", "), more_strange ? " and more" : ""));
  }
  if (looks_upside_down(level)) {
    warnings.push_back(fmt::format("most things hang from ceilings; if it is upside down, use --rows {}",
                                   rows == RowOrder::top_first ? "bottom-first" : "top-first"));
  }
  return level;
}

}  // namespace sidelong
