#include "client/audio/audio.hpp"

#include <condition_variable>
#include <cstdlib>
#include <future>
#include <mutex>
#include <thread>
#include <utility>

#include <AL/alc.h>
#include <SFML/Audio/Sound.hpp>
#include <SFML/Audio/SoundBuffer.hpp>
// ALSA's header declares snd_lib_error_set_local outside its own extern "C".
extern "C" {
#include <alsa/asoundlib.h>
}

#include "client/audio/sound_cues.hpp"
#include "client/audio/synth.hpp"

namespace sidelong {

// What the game thread asks the audio thread to do.
struct AudioWishes {
  Volumes volumes;
  std::optional<ThemeId> theme;
  std::vector<PlayedCue> sounds;
};

namespace {

constexpr auto fade_step = std::chrono::milliseconds(25);
constexpr double fade_per_step = 0.06;
constexpr std::size_t max_waiting_sounds = 16;

// Returns whether a sound device opens. SFML is used only if one does, since after it fails to open a device
// it prints an error for every call.
bool has_sound_device() {
  snd_lib_error_set_local([](const char*, int, const char*, int, const char*, va_list) {});
  const std::unique_ptr<ALCdevice, decltype(&alcCloseDevice)> device(alcOpenDevice(nullptr), alcCloseDevice);
  return device != nullptr;
}

// Converts a volume and a gain to SFML's scale. Perceived loudness is roughly amplitude to the power of 2/3.
float sfml_volume(double volume, double gain) {
  return static_cast<float>(100 * std::pow(std::clamp(volume, 0.0, 1.0), 1.5) * gain);
}

class Speakers {
 public:
  Speakers() {
    for (int cue = 0; cue < cue_count; ++cue) {
      const Samples samples = synthesise_effect(static_cast<Cue>(cue));
      effects_[cue].loadFromSamples(samples.data(), samples.size(), 1, sample_rate);
    }
    music_.setLoop(true);
  }

  void grant(const AudioWishes& launch_options) {
    for (const PlayedCue& heard : launch_options.sounds) {
      sf::Sound& voice = voices_[next_voice_++ % voices_.size()];
      voice.setBuffer(effects_[static_cast<std::size_t>(heard.cue)]);
      voice.setVolume(sfml_volume(launch_options.volumes.effects, heard.gain));
      voice.setPitch(static_cast<float>(heard.pitch));
      voice.play();
    }
    if (launch_options.theme != playing_) change_music(*launch_options.theme);
    fade_ = std::clamp(fade_ + (launch_options.theme == playing_ ? fade_per_step : -fade_per_step), 0.0, 1.0);
    music_.setVolume(sfml_volume(launch_options.volumes.music, fade_));
  }

 private:
  // Switches to a theme's music once it is ready. It is synthesised on its own thread, so effects are not
  // delayed.
  void change_music(ThemeId theme) {
    if (!coming_.valid()) {
      coming_theme_ = theme;
      coming_ = std::async(std::launch::async, synthesise_music, theme);
    }
    const bool is_silent = fade_ == 0 || !playing_;
    if (!is_silent || coming_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return;
    const Samples samples = coming_.get();
    music_.resetBuffer();
    loop_.loadFromSamples(samples.data(), samples.size(), 2, sample_rate);
    music_.setBuffer(loop_);
    music_.setVolume(0);
    music_.play();
    fade_ = 0;
    playing_ = coming_theme_;
  }

  std::array<sf::SoundBuffer, cue_count> effects_;
  sf::SoundBuffer loop_;
  std::array<sf::Sound, 24> voices_;
  std::size_t next_voice_ = 0;
  sf::Sound music_;
  double fade_ = 0;
  std::optional<ThemeId> playing_;
  ThemeId coming_theme_ = ThemeId::dusk;
  std::future<Samples> coming_;
};

}  // namespace

struct Audio::State {
  void run(const std::stop_token& stop) {
    if (!has_sound_device()) return;
    Speakers speakers;
    while (!stop.stop_requested()) {
      std::unique_lock lock(mutex);
      wake.wait_for(lock, stop, fade_step, [&] { return !launch_options.sounds.empty(); });
      const AudioWishes taken{launch_options.volumes, launch_options.theme,
                              std::exchange(launch_options.sounds, {})};
      lock.unlock();
      speakers.grant(taken);
    }
  }

  void ask_for(const PlayedCue& sound) {
    const std::scoped_lock lock(mutex);
    if (launch_options.sounds.size() < max_waiting_sounds) launch_options.sounds.push_back(sound);
    wake.notify_one();
  }

  SoundCues sound_cues;
  std::mutex mutex;
  std::condition_variable_any wake;
  AudioWishes launch_options;
  std::jthread thread;
};

Audio::Audio() : state_(std::make_unique<State>()) {
  // This variable is OpenAL's only switch for its log. A log level that the user has set is kept.
  setenv("ALSOFT_LOGLEVEL", "0", 0);
  state_->thread = std::jthread([state = state_.get()](const std::stop_token& stop) { state->run(stop); });
}

Audio::~Audio() = default;

void Audio::set_volumes(Volumes volumes) {
  const std::scoped_lock lock(state_->mutex);
  state_->launch_options.volumes = volumes;
}

void Audio::play_music(std::string_view theme) {
  const std::scoped_lock lock(state_->mutex);
  state_->launch_options.theme = theme_named(theme).id;
}

void Audio::play(Cue cue) { state_->ask_for({cue}); }

void Audio::hear(const Frame& frame, const Events& events, std::span<const PlayerId> listeners) {
  for (const PlayedCue& sound : state_->sound_cues.listen(frame, events, listeners)) state_->ask_for(sound);
}

}  // namespace sidelong
