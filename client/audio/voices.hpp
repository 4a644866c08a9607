#pragma once

#include <array>

#include "client/audio/synth.hpp"

namespace sidelong {

using Wave = std::vector<float>;

// An instrument, as sine waves that each decay at their own rate.
struct Timbre {
  struct Partial {
    double ratio = 0;  // a multiple of the note's frequency
    double gain = 0;
    double decay = 0;  // the exponential decay rate, per second
  };

  std::array<Partial, 4> partials;
  double attack_seconds = 0.004;
  double release_seconds = 0.2;
};

namespace timbre {
inline constexpr Timbre bell{{{{1, 1, 2.6}, {2, 0.25, 4}, {4.01, 0.12, 9}, {6.3, 0.03, 16}}}, 0.003, 0.7};
inline constexpr Timbre marimba{{{{1, 1, 5}, {2, 0.14, 9}, {3.98, 0.3, 24}, {9.2, 0.04, 60}}}, 0.002, 0.25};
inline constexpr Timbre piano{{{{1, 1, 1.7}, {2.002, 0.38, 3}, {3.004, 0.12, 5}, {7, 0.04, 20}}}, 0.005, 0.3};
inline constexpr Timbre harp{{{{1, 1, 5.5}, {2, 0.3, 8}, {3, 0.14, 13}, {4, 0.05, 18}}}, 0.004, 0.3};
inline constexpr Timbre kalimba{
    {{{1, 1, 3.2}, {2.01, 0.08, 6}, {5.4, 0.16, 20}, {8.9, 0.04, 45}}}, 0.002, 0.5};
inline constexpr Timbre bass{{{{1, 1, 1.6}, {2, 0.5, 3}, {3, 0.18, 6}, {4, 0.06, 9}}}, 0.008, 0.07};
inline constexpr Timbre pad{
    {{{0.998, 0.7, 0.15}, {1.002, 0.4, 0.15}, {2.003, 0.2, 0.3}, {2.996, 0.07, 0.4}}}, 0.5, 0.7};
}  // namespace timbre

// Returns a note that is held for `seconds`, then released. `pitch` is a MIDI note number: 69 is 440 Hz.
Wave note_wave(const Timbre& timbre, double pitch, double seconds);

// Returns a tone that slides in pitch as it fades out.
Wave glide_wave(double from_hertz, double to_hertz, double seconds, double vibrato = 0);

// Returns band-pass noise whose centre frequency slides as it fades out.
Wave noise_wave(double from_hertz, double to_hertz, double seconds);

// Converts a wave to 16-bit samples, soft-clipping its peaks.
Samples to_samples(const Wave& wave);

}  // namespace sidelong
