#include "client/audio/voices.hpp"

#include <cmath>
#include <numbers>
#include <utility>

#include "shared/math/random.hpp"

namespace sidelong {
namespace {

constexpr double radians_per_sample = 2 * std::numbers::pi / sample_rate;  // the phase step of a 1 Hz wave

Wave silent_wave(double seconds) { return Wave(static_cast<std::size_t>(seconds * sample_rate)); }

// Builds a frequency sweep from `sample(double hertz, double seconds)`, with a quick attack and a fade to
// silence.
Wave swept_wave(double from_hertz, double to_hertz, double seconds, auto&& sample) {
  Wave wave = silent_wave(seconds);
  const double slide = std::pow(to_hertz / from_hertz, 1.0 / wave.size());
  double hertz = from_hertz;
  for (std::size_t i = 0; i < wave.size(); ++i, hertz *= slide) {
    const double time = 1.0 * i / sample_rate;
    const double left = 1 - time / seconds;
    wave[i] = static_cast<float>(sample(hertz, time) * std::min(1.0, time / 0.003) * left * left);
  }
  return wave;
}

}  // namespace

Wave note_wave(const Timbre& timbre, double pitch, double seconds) {
  Wave wave = silent_wave(seconds + timbre.release_seconds);
  const double hertz = 440 * std::exp2((pitch - 69) / 12);
  for (const Timbre::Partial& partial : timbre.partials) {
    if (hertz * partial.ratio > 0.45 * sample_rate) continue;
    // A damped sine obeys a two-term recurrence, which is far cheaper than calling sin.
    const double step = hertz * partial.ratio * radians_per_sample;
    const double damping = std::exp(-partial.decay / sample_rate);
    const double pull = 2 * damping * std::cos(step);
    double before = 0;
    double now = partial.gain * std::sin(step);
    for (float& sample : wave) {
      sample += static_cast<float>(now);
      before = std::exchange(now, pull * now - damping * damping * before);
    }
  }
  const double rise = 1 / (timbre.attack_seconds * sample_rate);
  const double fall = 1 / (timbre.release_seconds * sample_rate);
  for (std::size_t i = 0; i < wave.size(); ++i) {
    wave[i] *= static_cast<float>(std::min({1.0, i * rise, (wave.size() - i) * fall}));
  }
  return wave;
}

Wave glide_wave(double from_hertz, double to_hertz, double seconds, double vibrato) {
  double phase = 0;
  return swept_wave(from_hertz, to_hertz, seconds, [&](double hertz, double time) {
    phase += hertz * (1 + vibrato * std::sin(time * 150)) * radians_per_sample;
    return std::sin(phase) + 0.18 * std::sin(2 * phase) + 0.1 * std::sin(3 * phase);
  });
}

Wave noise_wave(double from_hertz, double to_hertz, double seconds) {
  Random random{1};
  double low = 0;
  double band = 0;
  return swept_wave(from_hertz, to_hertz, seconds, [&](double hertz, double /*time*/) {
    const double tuning = std::min(1.0, hertz * radians_per_sample);
    low += tuning * band;
    band += tuning * (random.fraction() * 2 - 1 - low - 0.8 * band);
    return band * 0.7 / std::sqrt(tuning);
  });
}

Samples to_samples(const Wave& wave) {
  Samples samples(wave.size());
  std::ranges::transform(wave, samples.begin(), [](float value) {
    const float bounded = std::clamp(value, -1.5F, 1.5F);
    return static_cast<std::int16_t>((bounded - bounded * bounded * bounded * 4 / 27) * 32000);
  });
  return samples;
}

}  // namespace sidelong
