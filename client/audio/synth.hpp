#pragma once

#include <cstdint>
#include <vector>

#include "client/assets/theme.hpp"
#include "client/audio/cue.hpp"

// Every sound is computed; the game ships no recordings.
namespace sidelong {

inline constexpr int sample_rate = 32000;

using Samples = std::vector<std::int16_t>;

// Mono.
Samples synthesise_effect(Cue cue);

// Stereo, interleaved. The last notes ring on into the first, so it loops without a join.
Samples synthesise_music(ThemeId theme);

}  // namespace sidelong
