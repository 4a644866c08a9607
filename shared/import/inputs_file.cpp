#include "shared/import/inputs_file.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include "shared/base/error.hpp"
#include "shared/base/files.hpp"
#include "shared/import/warnings.hpp"
#include "shared/import/words.hpp"
#include "shared/level/limits.hpp"

namespace sidelong {
namespace {

struct KeyLetter {
  char letter = 0;
  Keys keys = 0;
};

constexpr std::array<KeyLetter, 8> key_letters{{{'L', key::left},
                                                {'R', key::right},
                                                {'J', key::jump},
                                                {'D', key::down},
                                                {'X', key::dash},
                                                {'P', key::pin},
                                                {'B', key::respawn},
                                                {'-', 0}}};

Keys keys_at(const WordReader& words) {
  Keys keys = 0;
  for (const unsigned char letter : words.word()) {
    const auto* found = std::ranges::find(key_letters, std::toupper(letter), &KeyLetter::letter);
    if (found == key_letters.end()) {
      throw Error("line {}: expected keys of L R J D X P B, or - for none, found {}", words.line(),
                  in_quotes(words.word()));
    }
    keys |= found->keys;
  }
  return keys;
}

void read_stretch(WordReader& words, std::vector<Keys>& ticks) {
  const int line = words.line();
  const auto has_more = [&] {
    return !words.done() && words.line() == line && !words.word().starts_with('#');
  };
  if (!has_more()) return;
  const std::optional<double> count = whole_number_in(words.word());
  if (!count) throw Error("line {}: expected a number of ticks, found {}", line, in_quotes(words.word()));
  if (*count > static_cast<double>(max_input_ticks - ticks.size())) {
    throw Error("line {}: the inputs are over the limit of {} ticks", line, max_input_ticks);
  }
  words.take();
  if (!has_more()) throw Error("line {}: expected keys after the number of ticks, or - for none", line);
  Keys keys = 0;
  for (; has_more(); words.take()) keys |= keys_at(words);
  ticks.insert(ticks.end(), static_cast<std::size_t>(*count), keys);
}

}  // namespace

std::vector<Keys> parse_inputs(std::string_view text) {
  std::vector<Keys> ticks;
  for (WordReader words(text, ",;\""); !words.done();) {
    const int line = words.line();
    read_stretch(words, ticks);
    while (!words.done() && words.line() == line) words.take();  // skip a comment
  }
  return ticks;
}

std::vector<Keys> read_inputs(const std::filesystem::path& path) {
  const std::string text = read_text_file(path, limits::level_bytes);
  return within(path.string(), [&] { return parse_inputs(text); });
}

std::string format_inputs(std::span<const Keys> ticks) {
  std::string text;
  for (auto from = ticks.begin(); from != ticks.end();) {
    const auto to = std::find_if(from, ticks.end(), [&](Keys keys) { return keys != *from; });
    std::string letters;
    for (const KeyLetter& key : key_letters) {
      if (*from & key.keys) letters += key.letter;
    }
    text += fmt::format("{} {}\n", to - from, letters.empty() ? "-" : letters);
    from = to;
  }
  return text;
}

}  // namespace sidelong
