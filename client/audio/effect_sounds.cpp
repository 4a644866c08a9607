#include "client/audio/voices.hpp"

namespace sidelong {
namespace {

struct SoundPart {
  Wave wave;
  double gain = 0;
  double delay_seconds = 0;
};

Wave layered(const std::vector<SoundPart>& parts) {
  Wave whole;
  for (const auto& [wave, gain, delay_seconds] : parts) {
    const auto start = static_cast<std::size_t>(delay_seconds * sample_rate);
    whole.resize(std::max(whole.size(), start + wave.size()));
    for (std::size_t i = 0; i < wave.size(); ++i) whole[start + i] += static_cast<float>(wave[i] * gain);
  }
  return whole;
}

// Returns notes played one after another, with the last one held.
Wave note_sequence(const Timbre& timbre, std::initializer_list<int> pitches, double step_seconds,
                   double gain) {
  std::vector<SoundPart> parts;
  for (const int pitch : pitches) {
    const bool is_last = parts.size() + 1 == pitches.size();
    parts.push_back(
        {note_wave(timbre, pitch, step_seconds * (is_last ? 3 : 1)), gain, step_seconds * parts.size()});
  }
  return layered(parts);
}

// Synthesises a cue. Pitched sounds mostly keep to notes that are in the key of every theme's music.
Wave effect_wave(Cue cue) {
  switch (cue) {
    case Cue::menu_move:
      return note_sequence(timbre::marimba, {79}, 0.01, 0.18);
    case Cue::menu_accept:
      return note_sequence(timbre::marimba, {79, 86}, 0.055, 0.25);
    case Cue::menu_back:
      return note_sequence(timbre::marimba, {74, 67}, 0.055, 0.25);
    case Cue::menu_error:
      return note_sequence(timbre::bass, {56, 50}, 0.09, 0.28);
    case Cue::join:
      return note_sequence(timbre::marimba, {72, 76, 79, 84}, 0.055, 0.25);
    case Cue::chat:
      return note_sequence(timbre::harp, {88, 84}, 0.06, 0.14);
    case Cue::count:
      return note_sequence(timbre::piano, {72}, 0.04, 0.36);
    case Cue::go:
      return note_sequence(timbre::piano, {79, 84, 88}, 0.03, 0.25);
    case Cue::win:
      return layered({{note_sequence(timbre::bell, {72, 76, 79, 84, 79, 84, 88, 91}, 0.11, 0.2), 1},
                      {note_sequence(timbre::piano, {48, 55, 64}, 0.22, 0.2), 1}});
    case Cue::lose:
      return note_sequence(timbre::piano, {69, 65, 62, 57}, 0.22, 0.27);
    case Cue::jump:
      return layered({{glide_wave(270, 640, 0.15), 0.26}});
    case Cue::wall_jump:
      return layered({{glide_wave(350, 800, 0.14), 0.24}, {noise_wave(1800, 900, 0.05), 0.2}});
    case Cue::land:
      return layered({{glide_wave(150, 65, 0.09), 0.3}, {noise_wave(700, 300, 0.06), 0.18}});
    case Cue::dash:
      return layered({{noise_wave(700, 4200, 0.22), 0.45}, {glide_wave(200, 420, 0.12), 0.14}});
    case Cue::pin:
      return layered(
          {{glide_wave(1100, 180, 0.06), 0.3}, {note_sequence(timbre::bell, {69, 81}, 0.02, 0.15), 1, 0.03}});
    case Cue::unpin:
      return layered({{glide_wave(220, 760, 0.08), 0.18}, {noise_wave(3000, 1200, 0.12), 0.1}});
    case Cue::coin:
      return note_sequence(timbre::harp, {84, 91}, 0.055, 0.2);
    case Cue::spring:
      return layered({{glide_wave(150, 760, 0.42, 0.13), 0.34}});
    case Cue::checkpoint:
      return note_sequence(timbre::bell, {76, 79, 84}, 0.075, 0.2);
    case Cue::crumble:
      return layered({{noise_wave(900, 400, 0.07), 0.25},
                      {noise_wave(700, 300, 0.08), 0.2, 0.09},
                      {noise_wave(500, 120, 0.3), 0.28, 0.38}});
    case Cue::stomp:
      return layered({{glide_wave(420, 90, 0.11), 0.4},
                      {noise_wave(1500, 500, 0.07), 0.25},
                      {glide_wave(400, 900, 0.12), 0.18, 0.07}});
    case Cue::bounce:
      return layered({{glide_wave(240, 560, 0.2, 0.07), 0.32}});
    case Cue::spill:
      return note_sequence(timbre::harp, {93, 88, 91, 84, 86, 79}, 0.04, 0.16);
    case Cue::death:
      return layered({{glide_wave(620, 80, 0.42, 0.05), 0.34}, {noise_wave(2400, 200, 0.3), 0.36}});
    case Cue::respawn:
      return layered(
          {{glide_wave(260, 1040, 0.22), 0.12}, {note_sequence(timbre::harp, {79, 84}, 0.06, 0.14), 1, 0.1}});
    case Cue::revive:
      return note_sequence(timbre::harp, {67, 72, 76, 79, 84, 88}, 0.05, 0.2);
    case Cue::press:
      return layered(
          {{noise_wave(2600, 1500, 0.03), 0.3}, {note_sequence(timbre::marimba, {60, 67}, 0.045, 0.26), 1}});
    case Cue::release:
      return layered(
          {{noise_wave(1500, 2200, 0.03), 0.2}, {note_sequence(timbre::marimba, {67, 60}, 0.045, 0.18), 1}});
    case Cue::pull:
      return layered({{noise_wave(1900, 1500, 0.03), 0.3},
                      {noise_wave(2300, 1700, 0.03), 0.3, 0.05},
                      {glide_wave(240, 90, 0.1), 0.3, 0.1},
                      {note_sequence(timbre::marimba, {67, 74}, 0.05, 0.2), 1, 0.1}});
    case Cue::door:
      return layered({{glide_wave(130, 60, 0.12), 0.3},
                      {noise_wave(220, 420, 0.55), 0.4, 0.04},
                      {glide_wave(70, 105, 0.5, 0.1), 0.2, 0.04}});
    case Cue::squash:
      return layered({{glide_wave(260, 45, 0.16), 0.42},
                      {noise_wave(1100, 250, 0.14), 0.3},
                      {glide_wave(1300, 700, 0.16, 0.08), 0.12, 0.1}});
    case Cue::take_lantern:
      return layered({{noise_wave(500, 2600, 0.25), 0.14},
                      {note_sequence(timbre::bell, {67, 74, 79, 86}, 0.05, 0.17), 1}});
    case Cue::steal_lantern:
      return layered({{noise_wave(3800, 700, 0.12), 0.35},
                      {glide_wave(900, 220, 0.1), 0.22},
                      {note_sequence(timbre::bell, {81, 86, 93}, 0.04, 0.17), 1, 0.07}});
    case Cue::leave_lantern:
      return note_sequence(timbre::bell, {79, 74, 67}, 0.06, 0.15);
    case Cue::flag:
      return note_sequence(timbre::harp, {76, 79}, 0.075, 0.2);
    case Cue::go_back:
      return layered({{glide_wave(1040, 200, 0.35, 0.04), 0.18}, {noise_wave(3500, 400, 0.35), 0.2}});
    case Cue::light:
      return layered({{note_sequence(timbre::bell, {91, 96}, 0.07, 0.12), 1, 0.15}});
    case Cue::call:
      return layered({{glide_wave(780, 1180, 0.11), 0.26}, {glide_wave(880, 1400, 0.22, 0.02), 0.26, 0.12}});
    case Cue::swap:
      return layered({{glide_wave(880, 330, 0.13), 0.17}, {glide_wave(330, 880, 0.15), 0.2, 0.06}});
    case Cue::finish:
      return note_sequence(timbre::bell, {72, 79, 84, 88, 91}, 0.08, 0.2);
  }
  return {};
}

}  // namespace

Samples synthesise_effect(Cue cue) { return to_samples(effect_wave(cue)); }

}  // namespace sidelong
