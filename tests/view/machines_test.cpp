#include <gtest/gtest.h>

#include "client/frame/squash.hpp"
#include "tests/support/ascii_level.hpp"
#include "tests/view/rendered_round.hpp"

namespace sidelong {
namespace {

const std::string machine_floor(20, '#');

RenderedRound still_round(const Level& level, ModeId mode = ModeId::journey, PlayerId players = 1) {
  return {share_level(level), mode, players};
}

void hold_still(RenderedRound& round) {
  round.options.reduced_motion = true;
  round.options.hud = false;
  round.options.followed.resize(1);
  round.draw();
}

TEST(Machines, APlatformIsDrawnWhereItsTimetableHasIt) {
  for (const ThingKind kind : {ThingKind::moving_platform, ThingKind::moving_solid}) {
    Level level = ascii_level({"", "", "", "", "S.................G", machine_floor});
    add_mover(level, kind, {4, 4}, {2, 1}, {{8, 0}}, 4);
    RenderedRound round = still_round(level);
    hold_still(round);
    const Image at_start = round.picture();
    round.advance(90);
    const Image later = round.picture();
    EXPECT_GT(differences(at_start, later, round.on_screen({10, 4.7, 2, 0.3})).size(), 200);
    EXPECT_TRUE(differences(at_start, later, round.on_screen({6.2, 0, 3.6, 6})).empty());
  }
}

TEST(Machines, ASwitchAndItsWireShowAtOnceAndTheDoorMovesLater) {
  for (const char symbol : {'_', '/'}) {
    Level level =
        ascii_level({"", "", "", "", std::string("S...") + symbol + ".............G", machine_floor});
    add_mover(level, ThingKind::door, {14, 1}, {1, 4}, {{0, 4}}, 12);
    RenderedRound round = still_round(level, ModeId::journey, 2);
    hold_still(round);
    const Image off = round.picture();
    const auto changed = [&](const Rect& area) {
      return differences(off, round.picture(), round.on_screen(area)).size();
    };
    const Rect die{4.2, 0.1, 0.6, 0.5};
    const Rect wire{9, 0.1, 3, 0.6};
    const Rect doorway{14, 1.05, 0.3, 0.3};
    round.put(1, {4.5, 1.5});
    round.advance();
    EXPECT_GT(changed(die), 80) << symbol;
    EXPECT_GT(changed(wire), 80) << symbol;
    round.advance(switch_delay_ticks - 2);
    EXPECT_EQ(changed(doorway), 0) << symbol;
    round.advance(12);
    EXPECT_GT(changed(doorway), 25) << symbol;
    round.put(1, {0.5, 1.5});
    round.advance();
    EXPECT_EQ(changed(die) > 0, symbol == '/') << symbol;
  }
}

TEST(Machines, InARaceARivalDoesNotPressYourPlate) {
  Level level = ascii_level({"", "", "S..._.............G", machine_floor});
  add_mover(level, ThingKind::door, {14, 1}, {1, 2}, {{0, 2}}, 12);
  RenderedRound round = still_round(level, ModeId::race, 2);
  hold_still(round);
  const Image off = round.picture();
  round.put(1, {4.5, 1.5});
  round.advance(60);
  EXPECT_TRUE(differences(off, round.picture(), round.on_screen({6, 0, 12, 4})).empty());
}

TEST(Machines, ADeathIsASquashOnlyBetweenAMoverAndASolid) {
  Level level = ascii_level({"", "", "", "S..........^......G", machine_floor});
  add_mover(level, ThingKind::moving_solid, {3, 4}, {5, 1}, {{0, -3}}, 4);
  const auto axis_of_death_at = [&](double x) {
    RenderedRound round = still_round(level);
    round.put(0, {x, 1.5});
    while (round.player(0).score.deaths == 0 && round.world.tick < 100) round.advance();
    const auto death = std::ranges::find(round.events, EventKind::death, &Event::kind);
    return squash_axis(round.frame(), round.events.at(death - round.events.begin()));
  };
  EXPECT_EQ(axis_of_death_at(5.5), Axis::y);
  EXPECT_EQ(axis_of_death_at(11.5), std::nullopt);
}

}  // namespace
}  // namespace sidelong
