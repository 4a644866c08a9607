#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "shared/sim/keys.hpp"

// How keys are written in INPUTS and WAYPOINTS files.
namespace sidelong {

struct KeyLetter {
  char letter = 0;
  Keys keys = 0;
};

inline constexpr std::array<KeyLetter, 9> key_letters{{{'L', key::left},
                                                       {'R', key::right},
                                                       {'J', key::jump},
                                                       {'D', key::down},
                                                       {'X', key::dash},
                                                       {'P', key::pin},
                                                       {'B', key::respawn},
                                                       {'S', key::call},
                                                       {'-', 0}}};
inline constexpr std::string_view key_letter_choices = "L R J D X P B S, or - for none";

// Reads letters of either case. Returns nothing if one of them stands for no key.
constexpr std::optional<Keys> keys_named(std::string_view letters) {
  Keys keys = 0;
  for (const char letter : letters) {
    const int upper = letter >= 'a' && letter <= 'z' ? letter - 'a' + 'A' : letter;
    bool is_known = false;
    for (const KeyLetter& key : key_letters) {
      if (key.letter != upper) continue;
      keys |= key.keys;
      is_known = true;
    }
    if (!is_known) return std::nullopt;
  }
  return keys;
}

}  // namespace sidelong
