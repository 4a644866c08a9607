#pragma once

#include <SFML/Audio.hpp>
#if SFML_VERSION_MAJOR < 3
#include <AL/alc.h>
#endif

#include "client/audio/synth.hpp"
#include "shared/base/owned.hpp"

// The sound calls that SFML 2 and 3 spell differently.
namespace sidelong {

#if SFML_VERSION_MAJOR >= 3

inline bool has_sound_device() { return sf::PlaybackDevice::getDefaultDevice().has_value(); }

inline void load_samples(sf::SoundBuffer& buffer, const Samples& samples, unsigned channels) {
  using enum sf::SoundChannel;
  std::ignore =
      buffer.loadFromSamples(samples.data(), samples.size(), channels, sample_rate,
                             channels == 1 ? std::vector{Mono} : std::vector{FrontLeft, FrontRight});
}

inline void make_loop(sf::Sound& sound) { sound.setLooping(true); }

#else

inline bool has_sound_device() { return Owned<ALCdevice, alcCloseDevice>(alcOpenDevice(nullptr)) != nullptr; }

inline void load_samples(sf::SoundBuffer& buffer, const Samples& samples, unsigned channels) {
  buffer.loadFromSamples(samples.data(), samples.size(), channels, sample_rate);
}

inline void make_loop(sf::Sound& sound) { sound.setLoop(true); }

#endif

}  // namespace sidelong
