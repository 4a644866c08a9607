#include "client/devices/audio.hpp"

#include <condition_variable>
#include <future>
#include <mutex>
#include <thread>
#include <utility>

#include <SDL_stdinc.h>

#include "client/audio/sound_cues.hpp"
#include "client/audio/synth.hpp"
#include "client/devices/sfml_versions.hpp"
#include "shared/os/game_system.hpp"

namespace sidelong {

// What the game thread asks the audio thread to do.
struct AudioRequests {
  Volumes volumes;
  std::optional<ThemeId> theme;
  std::vector<PlayedCue> sounds;
};

namespace {

constexpr auto fade_step = std::chrono::milliseconds(25);
constexpr double fade_per_step = 0.06;
constexpr std::size_t max_waiting_sounds = 16;

float sfml_volume(double volume, double gain) {
  return static_cast<float>(100 * amplitude_of(volume) * gain);
}

class Mixer {
 public:
  Mixer() {
    for (int cue = 0; cue < cue_count; ++cue)
      load_samples(effects_[cue], synthesise_effect(static_cast<Cue>(cue)), 1);
  }

  void apply(const AudioRequests& requests) {
    for (const PlayedCue& heard : requests.sounds) {
      sf::Sound& voice =
          voices_[next_voice_++ % voices_.size()].emplace(effects_[static_cast<std::size_t>(heard.cue)]);
      voice.setVolume(sfml_volume(requests.volumes.effects, heard.gain));
      voice.setPitch(static_cast<float>(heard.pitch));
      voice.play();
    }
    if (requests.theme != playing_) change_music(*requests.theme);
    fade_ = std::clamp(fade_ + (requests.theme == playing_ ? fade_per_step : -fade_per_step), 0.0, 1.0);
    if (music_) music_->setVolume(sfml_volume(requests.volumes.music, fade_));
  }

 private:
  // Switches to a theme's music once it is ready. It is synthesised on its own thread, so effects are not
  // delayed.
  void change_music(ThemeId theme) {
    if (!next_music_.valid()) {
      next_theme_ = theme;
      next_music_ = std::async(std::launch::async, synthesise_music, theme);
    }
    const bool is_silent = fade_ == 0 || !playing_;
    if (!is_silent || next_music_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return;
    music_.reset();
    load_samples(loop_, next_music_.get(), 2);
    sf::Sound& music = music_.emplace(loop_);
    make_loop(music);
    music.setVolume(0);
    music.play();
    fade_ = 0;
    playing_ = next_theme_;
  }

  std::array<sf::SoundBuffer, cue_count> effects_;
  sf::SoundBuffer loop_;
  std::array<std::optional<sf::Sound>, 24> voices_;
  std::size_t next_voice_ = 0;
  std::optional<sf::Sound> music_;
  double fade_ = 0;
  std::optional<ThemeId> playing_;
  ThemeId next_theme_ = ThemeId::dusk;
  std::future<Samples> next_music_;
};

}  // namespace

struct Audio::State {
  void run(const std::stop_token& stop) {
    silence_sound_errors();
    if (!has_sound_device()) return;
    Mixer mixer;
    while (!stop.stop_requested()) {
      std::unique_lock lock(mutex);
      wake.wait_for(lock, stop, fade_step, [&] { return !requests.sounds.empty(); });
      const AudioRequests taken{requests.volumes, requests.theme, std::exchange(requests.sounds, {})};
      lock.unlock();
      mixer.apply(taken);
    }
  }

  void enqueue(const PlayedCue& sound) {
    const std::scoped_lock lock(mutex);
    if (requests.sounds.size() < max_waiting_sounds) requests.sounds.push_back(sound);
    wake.notify_one();
  }

  SoundCues sound_cues;
  std::mutex mutex;
  std::condition_variable_any wake;
  AudioRequests requests;
  std::jthread thread;
};

Audio::Audio() : state_(std::make_unique<State>()) {
  // This variable is OpenAL's only switch for its log. A log level that the user has set is kept.
  SDL_setenv("ALSOFT_LOGLEVEL", "0", 0);
  sf::err().rdbuf(nullptr);
  state_->thread = std::jthread([state = state_.get()](const std::stop_token& stop) { state->run(stop); });
}

Audio::~Audio() = default;

void Audio::set_volumes(Volumes volumes) {
  const std::scoped_lock lock(state_->mutex);
  state_->requests.volumes = volumes;
}

void Audio::play_music(std::string_view theme) {
  const std::scoped_lock lock(state_->mutex);
  state_->requests.theme = theme_named(theme).id;
}

void Audio::play(Cue cue) { state_->enqueue({cue}); }

void Audio::play_events(const Frame& frame, const Events& events, std::span<const PlayerId> listeners) {
  for (const PlayedCue& sound : state_->sound_cues.listen(frame, events, listeners)) state_->enqueue(sound);
}

}  // namespace sidelong
