#include "shared/import/inputs_file.hpp"

#include <algorithm>

#include "shared/base/error.hpp"
#include "shared/import/warnings.hpp"
#include "shared/import/words.hpp"
#include "shared/level/limits.hpp"
#include "shared/os/files.hpp"
#include "shared/sim/key_letters.hpp"

namespace sidelong {
namespace {

Keys keys_at(const WordReader& words) {
  if (const std::optional<Keys> keys = keys_named(words.word())) return *keys;
  throw Error("line {}: expected keys of {}, found {}", words.line(), key_letter_choices,
              in_quotes(words.word()));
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

std::vector<std::vector<Keys>> read_inputs(std::span<const std::string> paths) {
  std::vector<std::vector<Keys>> runs;
  for (const std::string& path : paths) runs.push_back(read_inputs(path));
  return runs;
}

std::string inputs_file_name(std::string stem, std::size_t player, std::size_t players) {
  if (stem.ends_with(".txt")) stem.resize(stem.size() - 4);
  return players == 1 ? stem + ".txt" : fmt::format("{}.{}.txt", stem, player + 1);
}

std::vector<std::string> stored_solution_files(const std::filesystem::path& level_file, ModeId mode) {
  const std::string stem = fmt::format(
      "{}.{}", (level_file.parent_path() / "solutions" / level_file.stem()).string(), traits_of(mode).name);
  std::vector<std::string> files;
  std::error_code missing;
  while (std::filesystem::exists(inputs_file_name(stem, files.size(), 2), missing))
    files.push_back(inputs_file_name(stem, files.size(), 2));
  if (files.empty() && std::filesystem::exists(stem + ".txt", missing)) files.push_back(stem + ".txt");
  return files;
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
