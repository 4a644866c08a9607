#include "client/devices/audio.hpp"

#include <fstream>
#include <thread>

#include <SFML/Config.hpp>
#include <gtest/gtest.h>

#include "client/audio/sound_cues.hpp"
#include "client/audio/synth.hpp"
#include "tests/support/scratch_folder.hpp"

namespace sidelong {
namespace {

int peak_of(std::span<const std::int16_t> samples) {
  int peak = 0;
  for (const int sample : samples) peak = std::max(peak, std::abs(sample));
  return peak;
}

TEST(Synth, EveryEffectIsItsOwnAudibleAndEndsWithoutAClick) {
  std::vector<Samples> made;
  for (int cue = 0; cue < cue_count; ++cue) {
    const Samples samples = synthesise_effect(static_cast<Cue>(cue));
    EXPECT_GT(peak_of(samples), 3000) << cue;
    EXPECT_LT(peak_of(samples), 28000) << cue;
    EXPECT_LT(std::max(std::abs(samples.front()), std::abs(samples.back())), 100) << cue;
    EXPECT_EQ(std::ranges::count(made, samples), 0) << cue;
    made.push_back(samples);
  }
}

TEST(Synth, EachThemesLoopNeverFallsSilentOrClipsAndJoinsUp) {
  std::vector<Samples> loops;
  for (const ThemeId theme : {ThemeId::dusk, ThemeId::meadow, ThemeId::night, ThemeId::cave}) {
    const Samples loop = synthesise_music(theme);
    constexpr std::size_t second = 2 * sample_rate;
    ASSERT_GT(loop.size(), 30 * second);
    for (std::size_t at = 0; at + second <= loop.size(); at += second) {
      const int peak = peak_of(std::span(loop).subspan(at, second));
      EXPECT_TRUE(peak > 2000 && peak < 28000) << peak;
    }
    EXPECT_LT(std::abs(loop[0] - loop[loop.size() - 2]), 400);
    EXPECT_EQ(std::ranges::count(loops, loop), 0);
    loops.push_back(loop);
  }
}

struct SoundCuesTest : testing::Test {
  std::vector<PlayedCue> listen(const Events& events) {
    return sound_cues.listen(frame, events, std::array<PlayerId, 1>{0});
  }

  MatchState match;
  Frame frame{.match = &match, .players = {{.id = 0}}};
  SoundCues sound_cues;
};

TEST_F(SoundCuesTest, OthersAreQuieterWithDistanceAndACrowdSoundsOnce) {
  const auto jump = [](PlayerId player, Fixed x) { return Event{EventKind::jump, player, 0, {x, {}}}; };
  EXPECT_GT(listen({jump(1, 3_cells)}).at(0).gain, listen({jump(1, 15_cells)}).at(0).gain);
  EXPECT_TRUE(listen({jump(1, 60_cells)}).empty());
  const std::vector<PlayedCue> crowd = listen({jump(1, 1_cells), jump(0, {}), jump(2, 2_cells)});
  ASSERT_EQ(crowd.size(), 1);
  EXPECT_EQ(crowd[0].gain, 1);
}

TEST_F(SoundCuesTest, ACallAndALanternsChangeOfHandsAreHeardFromAnywhere) {
  const FixedVec far_away{200_cells, {}};
  EXPECT_GT(listen({{EventKind::call, 1, 0, far_away}}).at(0).gain, 0.5);
  EXPECT_NE(listen({{EventKind::call, 1}}).at(0).pitch, listen({{EventKind::call, 2}}).at(0).pitch);
  EXPECT_EQ(listen({{EventKind::take_lantern, 1, 0, far_away}}).at(0).cue, Cue::take_lantern);
  EXPECT_EQ(listen({{EventKind::take_lantern, 1, 0, far_away, 0, 2}}).at(0).cue, Cue::steal_lantern);
}

TEST_F(SoundCuesTest, EveryEventHasItsOwnCue) {
  frame.level = std::make_shared<const Level>();
  Events events;
  for (const EventKind kind : all_event_kinds) events.push_back({kind, 0});
  EXPECT_EQ(listen(events).size(), events.size());
}

TEST_F(SoundCuesTest, InARaceOnlyYourOwnDoorIsHeard) {
  match.round.mode = ModeId::race;
  LevelState own;
  frame.players[0].level_state = &own;
  const Events door{{EventKind::door, no_player, 40, {}, 7}};
  EXPECT_TRUE(listen(door).empty());
  own.add_door({.door = 7, .at = 40, .opens = true});
  EXPECT_EQ(listen(door).at(0).cue, Cue::door);
}

TEST_F(SoundCuesTest, CoinsClimbAScaleUntilThereIsAPause) {
  const auto pitch_at = [&](Tick tick) { return listen({{EventKind::coin, 0, tick}}).at(0).pitch; };
  EXPECT_EQ(pitch_at(100), 1);
  EXPECT_GT(pitch_at(120), 1);
  EXPECT_EQ(pitch_at(400), 1);
}

TEST_F(SoundCuesTest, ARaceSoundsItsCountdownStartAndEndOnceEach) {
  match.round.mode = ModeId::race;
  std::vector<Cue> cues;
  for (int tick = -180; tick < 300; ++tick) {
    if (tick == 200) match.results.emplace();
    for (const double jitter : {0.0, -0.5}) {
      frame.tick = std::max(-180.0, tick + jitter);
      for (const PlayedCue& heard : listen({})) cues.push_back(heard.cue);
    }
  }
  EXPECT_EQ(cues, (std::vector{Cue::count, Cue::count, Cue::count, Cue::go, Cue::win}));
}

// Runs `play` with the given OpenAL settings, and exits with status 0 if it returns true. OpenAL reads its
// settings once, so each call needs a process of its own.
[[noreturn]] void play_with(const ScratchFolder& folder, const std::string& settings, auto&& play) {
  setenv("ALSOFT_CONF", folder.write("openal.conf", settings).c_str(), 1);
  setenv("ALSA_CONFIG_PATH", folder.write("alsa.conf", "").c_str(), 1);
  unsetenv("ALSOFT_DRIVERS");
  unsetenv("ALSOFT_LOGLEVEL");
  bool succeeded = false;
  {
    Audio audio;
    succeeded = play(audio);
  }
  std::_Exit(succeeded ? 0 : 1);
}

TEST(AudioDeathTest, WithNoDeviceItPrintsNothing) {
  const ScratchFolder folder;
  const auto play = [](Audio& audio) {
    audio.play_music("dusk");
    audio.play(Cue::coin);
    return true;
  };
  EXPECT_EXIT(play_with(folder, "drivers=alsa\n", play), testing::ExitedWithCode(0), testing::Eq(""));
}

TEST(AudioDeathTest, MusicAndEffectsEachReachTheDeviceWhileTheOtherIsMuted) {
  if (SFML_VERSION_MAJOR >= 3) GTEST_SKIP() << "only OpenAL, which SFML 3 does not use, can record to a file";
  for (const Volumes volumes : {Volumes{1, 0}, Volumes{0, 1}}) {
    const ScratchFolder folder;
    const std::string recording = folder.path() / "heard.wav";
    const auto play_until_heard = [&](Audio& audio) {
      audio.set_volumes(volumes);
      audio.play_music("meadow");
      for (int tries = 0; tries < 600; ++tries) {
        audio.play(Cue::coin);
        std::this_thread::sleep_for(std::chrono::milliseconds(100));
        Samples latest(4000);
        std::ifstream file(recording, std::ios::binary);
        file.seekg(-8000, std::ios::end);
        if (file.tellg() > 100 && file.read(reinterpret_cast<char*>(latest.data()), 8000) &&
            peak_of(latest) > 1000)
          return true;
      }
      return false;
    };
    EXPECT_EXIT(play_with(folder, "drivers=wave\nsample-type=int16\n[wave]\nfile=" + recording + "\n",
                          play_until_heard),
                testing::ExitedWithCode(0), testing::Eq(""));
  }
}

}  // namespace
}  // namespace sidelong
