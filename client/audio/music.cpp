#include <map>
#include <tuple>

#include "client/audio/voices.hpp"

namespace sidelong {
namespace {

constexpr int steps_per_bar = 8;
constexpr int middle_c = 60;

// A theme's music, with one character for each step of a part. 1 to 9, a and b are degrees of the major scale
// (counted from the chord's root, except in the melody), '-' holds a note and '.' rests. Drums are k (kick),
// s (snare) and h (hi-hat).
struct Tune {
  double beats_per_minute = 0;
  int tonic = 0;            // a MIDI pitch
  std::string_view chords;  // one root for each bar
  std::string_view melody;
  std::string_view arpeggio;  // this part, the bass and the drums repeat to fill the loop
  std::string_view bass;
  std::string_view drums;
  const Timbre* lead = nullptr;
};

constexpr std::array<Tune, theme_count> tunes{{
    {96, 65, "1364134564156425",
     "3-5-7-5-7--53-..6-8-a-988--6--..3-5-7-897--53-5-6-8-6-432---5-.."
     "a-98--6-8-6-4-68a--85-3-5-7-9-..a-98--6-8-6-8-a-9--86-4-5---2-..",
     "1585a585", "1--1-.5-", "k.hks.h.k.hks.hh", &timbre::piano},
    {124, 67, "1564154545364511",
     "1.35-.857.5-2-5.6.8a-.868-6-4-..1.35-.8a9.7-5-7.8.64-.689-7-5-.."
     "6-6.8-6.7-7.9-7.a-9-7-5-6--8a-..8.8-6-467.7-9-7-8-5-3-5-8---....",
     ".5.8.5.a", "1-.15-1.", "khshkhshkhshkksh", &timbre::marimba},
    {84, 72, "6415642345664536",
     "6--8a---8--6--..5--8a-9-7---..5-6--8a---b-a-8-6-9--86---7---5-.."
     "a--8--6-9--7--5-6-8-a-------a98-8--6--8-9--b--9-a--7--5-6-----..",
     "158a.85.", "1-----5-", "k..h..h.k..h.kh.", &timbre::bell},
    {104, 65, "6625664362456236",
     "6..6.8a.9-8-6...2..2.46.5--.7-5.6..6.8a.b-a-8-6.8--6-4..3--5-7.."
     "a-.a.86.9-.9.64.8-.6.4689--7-5..a-.8.6a.b-9-6-4.5-7-a-7-6---....",
     "1.5.8.5a", "1--1..1.", "k.....h.k..k..s.", &timbre::kalimba},
}};

int degree_of(char symbol) { return symbol >= 'a' ? symbol - 'a' + 9 : symbol - '1'; }

int semitones_of(int degree) {
  constexpr std::array major{0, 2, 4, 5, 7, 9, 11};
  return degree / 7 * 12 + major[degree % 7];
}

// Mixes notes into a stereo loop.
class LoopMixer {
 public:
  explicit LoopMixer(const Tune& tune)
      : tune_(tune),
        step_frames_(static_cast<std::size_t>(sample_rate * 30 / tune.beats_per_minute)),
        wave_(2 * step_frames_ * tune.melody.size()) {}

  // Mixes in a sound that starts at `step`. `pan` is from −1 (left) to 1 (right).
  void add(const Wave& sound, std::size_t step, double gain, double pan) {
    const auto left = static_cast<float>(gain * (1 - pan));
    const auto right = static_cast<float>(gain * (1 + pan));
    std::size_t at = 2 * step * step_frames_;
    for (const float sample : sound) {
      if (at >= wave_.size()) at -= wave_.size();
      wave_[at++] += sample * left;
      wave_[at++] += sample * right;
    }
  }

  const Wave& note(const Timbre& timbre, int semitones, std::size_t steps) {
    Wave& known = notes_[{&timbre, semitones, steps}];
    if (known.empty())
      known = note_wave(timbre, tune_.tonic + semitones, 1.0 * steps * step_frames_ / sample_rate);
    return known;
  }

  // Calls `play(step, degree, steps held)` for each note of a part, which repeats to the loop's end.
  void for_each_note(std::string_view line, auto&& play) const {
    for (std::size_t step = 0; step < tune_.melody.size(); ++step) {
      const std::size_t at = step % line.size();
      if (line[at] == '-' || line[at] == '.') continue;
      play(step, degree_of(line[at]), std::min(line.find_first_not_of('-', at + 1), line.size()) - at);
    }
  }

  const Wave& wave() const { return wave_; }

 private:
  const Tune& tune_;
  std::size_t step_frames_;
  Wave wave_;
  std::map<std::tuple<const Timbre*, int, std::size_t>, Wave> notes_;
};

void add_drums(LoopMixer& mixer, const Tune& tune) {
  const Wave kick = glide_wave(125, 42, 0.16);
  const Wave snare = noise_wave(2300, 1400, 0.12);
  const Wave hat = noise_wave(5000, 5000, 0.04);
  for (std::size_t step = 0; step < tune.melody.size(); ++step) {
    const char drum = tune.drums[step % tune.drums.size()];
    if (drum == 'k') mixer.add(kick, step, 0.2, 0);
    if (drum == 's') mixer.add(snare, step, 0.08, -0.15);
    if (drum == 'h') mixer.add(hat, step, 0.035, 0.35);
  }
}

}  // namespace

Samples synthesise_music(ThemeId theme) {
  const Tune& tune = tunes[static_cast<std::size_t>(theme)];
  LoopMixer mixer(tune);
  const auto root_at = [&](std::size_t step) { return degree_of(tune.chords[step / steps_per_bar]); };
  mixer.for_each_note(tune.melody, [&](std::size_t step, int degree, std::size_t held) {
    const Wave& note = mixer.note(*tune.lead, semitones_of(degree), held);
    mixer.add(note, step, step % 2 ? 0.14 : 0.17, 0.05);
    mixer.add(note, step + 3, 0.028, -0.8);  // two echoes stand in for reverb
    mixer.add(note, step + 6, 0.011, 0.8);
  });
  mixer.for_each_note(tune.arpeggio, [&](std::size_t step, int degree, std::size_t held) {
    mixer.add(mixer.note(timbre::harp,
                         semitones_of(root_at(step) + degree) - (tune.tonic < middle_c + 12 ? 12 : 24), held),
              step, 0.06, step % 4 < 2 ? -0.45 : 0.45);
  });
  mixer.for_each_note(tune.bass, [&](std::size_t step, int degree, std::size_t held) {
    const int octaves_down = tune.tonic + semitones_of(root_at(step)) >= middle_c + 12 ? 3 : 2;
    mixer.add(mixer.note(timbre::bass, semitones_of(root_at(step) + degree) - 12 * octaves_down, held), step,
              0.14, 0);
  });
  for (std::size_t step = 0; step < tune.melody.size(); step += steps_per_bar) {
    for (int voice = 0; voice < 3; ++voice) {
      const int degree = (root_at(step) + 2 * voice) % 7;
      mixer.add(mixer.note(timbre::pad, semitones_of(degree) - 12, steps_per_bar - 1), step, 0.034,
                0.5 * (voice - 1));
    }
  }
  add_drums(mixer, tune);
  return to_samples(mixer.wave());
}

}  // namespace sidelong
