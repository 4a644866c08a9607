#include "shared/bot/waypoints.hpp"

#include <algorithm>
#include <cmath>

#include <fast_float/fast_float.h>

#include "shared/base/error.hpp"
#include "shared/base/text.hpp"
#include "shared/level/limits.hpp"
#include "shared/sim/key_letters.hpp"

namespace sidelong {
namespace {

constexpr std::size_t everybody = SIZE_MAX;
constexpr std::size_t max_waypoint_ticks = 600 * ticks_per_second;
constexpr std::size_t full_jump_ticks = 24;

// The words of one line. A word in quotes keeps its opening quote, so that it is never a keyword.
class WaypointWords {
 public:
  WaypointWords(std::string text, int line) : text_(std::move(text)), line_(line) { take(); }

  int line() const { return line_; }
  const std::string& word() const { return word_; }
  std::size_t offset() const { return start_; }
  std::string text_from(std::size_t offset) const {
    std::string text = clean_text(text_.substr(offset, start_ - offset));
    while (text.ends_with(',') || text.ends_with('.')) text.pop_back();
    return text;
  }
  bool is(std::initializer_list<std::string_view> words) const {
    return std::ranges::count(words, word_) > 0;
  }
  bool ends_waypoint() const { return is({"", ";", "while", "and", "then"}); }

  std::string take() {
    start_ = std::min(text_.find_first_not_of(" ,():=", end_), text_.size());
    if (text_[start_] == '#') text_.resize(start_);
    const bool is_quoted = text_[start_] == '"';
    end_ = std::min(text_.find_first_of(is_quoted ? "\"" : " ,():=;#", start_ + 1), text_.size());
    if (is_quoted && end_ == text_.size()) fail("a closing quote");
    if (text_[start_] == ';') end_ = start_ + 1;
    std::string next = folded(text_.substr(start_, end_ - start_));
    if (is_quoted) ++end_;
    if (!is_quoted && next.ends_with('.')) next.pop_back();
    return std::exchange(word_, std::move(next));
  }
  bool skip(std::initializer_list<std::string_view> words) { return is(words) && !take().empty(); }

  std::optional<double> number() const {
    double value = 0;
    const char* end = word_.data() + word_.size();
    const auto [stop, error] = fast_float::from_chars(word_.data(), end, value);
    return error == std::errc{} && stop == end && std::isfinite(value) ? std::optional(value) : std::nullopt;
  }
  double take_number(double low, double high, std::string_view what) {
    const std::optional<double> value = number();
    if (!value || *value < low || *value > high) fail(fmt::format("{} from {} to {}", what, low, high));
    take();
    return *value;
  }

  [[noreturn]] void fail(std::string_view expected) const {
    throw Error("line {}: expected {}, found {}", line_, expected,
                word_.empty() ? "nothing" : in_quotes(word_));
  }

 private:
  std::string text_;
  int line_;
  std::string word_;
  std::size_t start_ = 0;
  std::size_t end_ = 0;
};

Fixed read_coordinate(WaypointWords& words) {
  return Fixed::nearest(words.take_number(0, limits::level_side, "a coordinate"));
}

void read_destination(WaypointWords& words, Waypoint& waypoint) {
  words.skip({"the"});
  // A number is a coordinate, unless it follows a word, as in "checkpoint 2".
  while (!words.ends_waypoint() && !words.is({"at", "near", "x", "y"}) &&
         !(waypoint.object.empty() && words.number())) {
    waypoint.object.push_back(words.take());
  }
  const bool needs_place = words.skip({"at", "near"}) || waypoint.object.empty();
  if (words.number()) {
    waypoint.x = read_coordinate(words);
    waypoint.y = read_coordinate(words);
  }
  if (words.skip({"x"})) waypoint.x = read_coordinate(words);
  if (words.skip({"y"})) waypoint.y = read_coordinate(words);
  if (needs_place && !waypoint.x && !waypoint.y) words.fail("an object, or a place such as x 60 or (60, 12)");
}

void read_wait(WaypointWords& words, Waypoint& waypoint) {
  words.skip({"for"});
  if (!words.number()) {
    waypoint.verb = Waypoint::Verb::wait_until_still;
    words.skip({"the"});
    words.skip({"door", "doors", "lantern", "lanterns", "ledge"});
    return;
  }
  double ticks = words.take_number(0, max_waypoint_ticks, "a time");
  if (words.skip({"s", "second", "seconds"})) ticks *= ticks_per_second;
  if (ticks > max_waypoint_ticks) words.fail(fmt::format("a wait of at most {} ticks", max_waypoint_ticks));
  words.skip({"tick", "ticks"});
  waypoint.keys.resize(std::lround(ticks));
}

void read_keys(WaypointWords& words, Waypoint& waypoint) {
  do {
    const double ticks = words.take_number(0, static_cast<double>(max_waypoint_ticks - waypoint.keys.size()),
                                           "a number of ticks");
    const std::optional<Keys> keys = words.ends_waypoint() ? std::nullopt : keys_named(words.word());
    if (!keys) words.fail(fmt::format("keys of {}", key_letter_choices));
    waypoint.keys.insert(waypoint.keys.end(), std::lround(ticks), *keys);
    words.take();
  } while (!words.ends_waypoint());
}

// Reads the verbs that may be followed by an object which adds nothing, as in "leaves the lantern".
bool read_plain_verb(WaypointWords& words, Waypoint& waypoint) {
  using enum Waypoint::Verb;
  if (words.skip({"pin", "pins"})) {
    waypoint.verb = pin;
  } else if (words.skip({"release", "releases"})) {
    waypoint.verb = release;
  } else if (words.skip({"leave", "leaves"})) {
    waypoint.verb = leave;
  } else if (words.skip({"ride", "rides"})) {
    waypoint.verb = ride;
  } else {
    return false;
  }
  if (words.skip({"the"})) words.take();
  return true;
}

void read_verb(WaypointWords& words, Waypoint& waypoint) {
  if (read_plain_verb(words, waypoint)) return;
  waypoint.verb = Waypoint::Verb::press;
  if (words.skip({"wait", "waits"})) return read_wait(words, waypoint);
  if (words.skip({"keys", "presses"})) return read_keys(words, waypoint);
  const bool jumps = words.skip({"jump", "jumps"});
  if (jumps && !words.is({"to", "onto"})) {
    const Keys direction = words.is({"left"}) ? key::left : key::right;
    waypoint.keys.assign(full_jump_ticks, key::jump | (words.skip({"left", "right"}) ? direction : 0));
    return;
  }
  words.skip({"go", "goes", "walk", "walks", "run", "runs", "fly", "flies"});
  waypoint.verb = words.is({"onto"}) ? Waypoint::Verb::board : Waypoint::Verb::go;
  if (!words.skip({"to", "onto", "take", "takes", "pull", "pulls"}))
    words.fail("to, onto, rides, pins, releases, leaves, waits, jumps or keys");
  read_destination(words, waypoint);
}

std::optional<std::size_t> read_player(WaypointWords& words) {
  if (words.skip({"both", "all"})) return everybody;
  if (!words.skip({"player"}) && !words.number()) return std::nullopt;
  if (words.word().size() != 1) words.fail(fmt::format("a player from 1 to {}", max_waypoint_players));
  return static_cast<std::size_t>(words.take_number(1, max_waypoint_players, "a player")) - 1;
}

void read_steps(WaypointWords& words, std::vector<WaypointStep>& steps) {
  std::string joint = ";";
  for (; !joint.empty(); joint = words.take()) {
    if (words.ends_waypoint()) continue;
    const std::size_t start = words.offset();
    const std::optional<std::size_t> player = read_player(words);
    if (!player && (joint == ";" || steps.empty())) words.fail("a player's number, or both");
    if (steps.empty() || joint == ";" || (joint == "then" && player && player != steps.back().back().player))
      steps.emplace_back();
    Waypoint waypoint{.player = player ? *player : steps.back().back().player, .line = words.line()};
    read_verb(words, waypoint);
    if (!words.ends_waypoint()) words.fail("the end of the step");
    waypoint.text = words.text_from(start);
    steps.back().push_back(std::move(waypoint));
  }
}

void expand_everybody(std::vector<WaypointStep>& steps) {
  std::size_t players = 2;
  for (const WaypointStep& step : steps) {
    for (const Waypoint& waypoint : step) {
      if (waypoint.player != everybody) players = std::max(players, waypoint.player + 1);
    }
  }
  for (WaypointStep& step : steps) {
    for (Waypoint& waypoint : std::exchange(step, {})) {
      const bool is_for_all = waypoint.player == everybody;
      if (!is_for_all) step.push_back(waypoint);
      for (waypoint.player = 0; is_for_all && waypoint.player < players; ++waypoint.player)
        step.push_back(waypoint);
    }
  }
}

}  // namespace

std::vector<WaypointStep> parse_waypoints(std::string_view text, bool is_alone) {
  std::vector<WaypointStep> steps;
  for (int line = 1; !text.empty(); ++line) {
    const std::size_t length = std::min(text.find_first_of("\r\n"), text.size());
    WaypointWords words(clean_input(text.substr(0, length)), line);
    text.remove_prefix(std::min(length + (text.substr(length).starts_with("\r\n") ? 2 : 1), text.size()));
    const bool is_left_out = words.is({is_alone ? "together" : "alone"});
    words.skip({"together", "alone"});
    std::vector<WaypointStep> left_out;
    read_steps(words, is_left_out ? left_out : steps);
  }
  if (steps.empty()) throw Error("there are no waypoints; write a line such as \"1 to the goal\"");
  expand_everybody(steps);
  return steps;
}

}  // namespace sidelong
