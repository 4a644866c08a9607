#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <vector>

#include "client/assets/theme.hpp"
#include "client/audio/cue.hpp"

// Every sound is synthesised; the game ships no recordings.
namespace sidelong {

inline constexpr int sample_rate = 32000;

using Samples = std::vector<std::int16_t>;

// Returns a sound effect as mono samples.
Samples synthesise_effect(Cue cue);

// Returns a theme's music as interleaved stereo. The last notes ring on into the first, so it loops
// seamlessly.
Samples synthesise_music(ThemeId theme);

// Converts a volume from 0 to 1. Perceived loudness is roughly amplitude to the power of 2/3.
inline double amplitude_of(double volume) { return std::pow(std::clamp(volume, 0.0, 1.0), 1.5); }

}  // namespace sidelong
