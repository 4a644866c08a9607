#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include "shared/base/bytes.hpp"
#include "shared/level/level.hpp"
#include "tests/fuzz/inputs.hpp"

namespace sidelong {

// An entry point to one of our parsers, and to the code that trusts what the parser accepts.
struct FuzzTarget {
  std::string_view name;
  // Returns whether the input was accepted. A refusal is fine; a crash or any other exception is a fault.
  bool (*run)(ByteSpan input);
  // Returns inputs that the target accepts, to start from.
  std::vector<Bytes> (*seeds)();
};

std::vector<FuzzTarget> file_targets();
std::vector<FuzzTarget> network_targets();
std::vector<FuzzTarget> text_targets();
std::vector<FuzzTarget> web_targets();
FuzzTarget match_target();

inline std::vector<FuzzTarget> fuzz_targets() {
  std::vector<FuzzTarget> all = file_targets();
  for (const FuzzTarget& target : network_targets()) all.push_back(target);
  for (const FuzzTarget& target : text_targets()) all.push_back(target);
  for (const FuzzTarget& target : web_targets()) all.push_back(target);
  all.push_back(match_target());
  return all;
}

// Returns a small level with one of everything that rules 1 has, and one with all that rules 2 adds.
Level fuzzing_level();
Level fuzzing_journey();

// What a real host makes of a player who takes the lantern of that journey and opens its door.
struct RecordedJourney {
  std::vector<Bytes> messages;  // each after the byte of its channel
  std::vector<Bytes> snapshots;
  Bytes replay;
};
RecordedJourney record_journey();

// Writes the file in a scratch folder, without syncing to disk, which would take most of the time.
std::filesystem::path as_file(const char* name, ByteSpan content);

}  // namespace sidelong
