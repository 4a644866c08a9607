#pragma once

#include <map>
#include <string>
#include <vector>

#include "shared/base/error.hpp"

namespace sidelong {

// Runs `work`, and puts `place` before the text of any Error from it.
auto within(std::string_view place, auto&& work) {
  try {
    return work();
  } catch (const Error& error) {
    throw Error("{}: {}", place, error.what());
  }
}

// Collects warnings. Each cause is reported once, at its first place, however often a map repeats it.
class Warnings {
 public:
  // Sets the place in the map that the following warnings refer to.
  void move_to(std::string place) { place_ = std::move(place); }
  const std::string& place() const { return place_; }
  void add(const std::string& cause);
  std::vector<std::string> lines() const;

 private:
  struct Entry {
    std::string text;
    std::string last_place;
    int other_places = 0;
  };

  std::string place_;
  std::vector<Entry> entries_;
  std::map<std::string, std::size_t> by_cause_;
  bool overflowed_ = false;
};

// Returns a map's text cleaned to one line for display. If that loses any of it, warns and calls the text
// `what`.
std::string display_text(std::string_view what, std::string_view text, std::size_t max_characters,
                         Warnings& warnings);

}  // namespace sidelong
