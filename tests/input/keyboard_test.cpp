#include <gmock/gmock.h>

#include "client/input/controls.hpp"

namespace sidelong {
namespace {

using namespace std::chrono_literals;

struct Keyboard : testing::Test {
  Keyboard() {
    controls.sit_by_default(0);
    controls.sit_by_default(1);
  }
  void hold(const Control& control) { controls.on_key(control, true, {}); }
  void let_go(const Control& control) { controls.on_key(control, false, {}); }

  Bindings bindings;
  Controls controls{bindings};
};

TEST_F(Keyboard, SixHeldKeysReachTheRightSeats) {
  for (const char* control : {"D", "W", "Left Shift", "Left", "Up", "Right Shift"}) hold(control);
  for (int tick = 0; tick < 2; ++tick) {
    EXPECT_EQ(controls.take_keys(0), key::right | key::jump | key::dash);
    EXPECT_EQ(controls.take_keys(1), key::left | key::jump | key::dash);
  }
}

TEST_F(Keyboard, ATapBetweenTicksLastsOneTick) {
  hold("Space");
  let_go("Space");
  EXPECT_EQ(controls.take_keys(0), key::jump);
  EXPECT_EQ(controls.take_keys(0), 0);
}

TEST_F(Keyboard, AQuickSecondPressIsNotMergedWithTheFirst) {
  hold("Space");
  EXPECT_EQ(controls.take_keys(0), key::jump);
  let_go("Space");
  hold("Space");
  EXPECT_EQ(controls.take_keys(0), 0);
  EXPECT_EQ(controls.take_keys(0), key::jump);
}

TEST_F(Keyboard, TheSystemsKeyRepeatIsNoNewPress) {
  for (int tick = 0; tick < 3; ++tick) {
    hold("Space");
    EXPECT_EQ(controls.take_keys(0), key::jump);
  }
  EXPECT_EQ(controls.take_press({}).nav, Nav::accept);
  EXPECT_EQ(controls.take_press(10s).kind, Press::Kind::none);
}

TEST_F(Keyboard, AHeldDirectionRepeatsInMenusUntilItIsLetGo) {
  hold("Down");
  EXPECT_FALSE(controls.take_press({}).repeated);
  EXPECT_EQ(controls.take_press(100ms).nav, Nav::none);
  EXPECT_EQ(controls.take_press(500ms).nav, Nav::down);
  let_go("Down");
  EXPECT_EQ(controls.take_press(5s).nav, Nav::none);
}

TEST_F(Keyboard, AKeyThatIsReboundWhileHeldStopsRepeatingWhenItIsLetGo) {
  hold("Left");
  controls.take_press({});
  rebind(bindings, {Hardware::keyboard, 0, action_index(key::left)}, "Left");
  let_go("Left");
  EXPECT_EQ(controls.take_press(5s).kind, Press::Kind::none);
}

TEST_F(Keyboard, ACharacterArrivesWithItsKey) {
  hold("S");
  controls.on_press({.kind = Press::Kind::text, .text = "s"});
  controls.on_press({.kind = Press::Kind::text, .text = "ы"});
  const Press first = controls.take_press({});
  EXPECT_EQ(first.control, "S");
  EXPECT_EQ(first.text, "s");
  EXPECT_EQ(controls.take_press({}).text, "ы");
}

TEST_F(Keyboard, LosingTheFocusLetsGoOfARunKey) {
  hold("D");
  controls.take_keys(0);
  controls.on_focus_lost();
  EXPECT_EQ(controls.take_keys(0), 0);
}

TEST_F(Keyboard, LosingTheFocusKeepsAHeldPinUntilItsKeyIsPressedAndReleased) {
  hold("Q");
  hold("D");
  controls.take_keys(0);
  controls.on_focus_lost();
  for (int tick = 0; tick < 100; ++tick) ASSERT_EQ(controls.take_keys(0), key::pin);
  EXPECT_EQ(controls.take_keys(1), 0);
  hold("Q");
  EXPECT_EQ(controls.take_keys(0), key::pin);
  let_go("Q");
  EXPECT_EQ(controls.take_keys(0), 0);
}

TEST_F(Keyboard, APinKeyThatIsDownAsPlayResumesTakesOverOnlyIfItStaysDown) {
  for (const int ticks_down : {3, 30}) {
    hold("Q");
    controls.take_keys(0);
    let_go("Q");
    controls.set_suspended(0, true);
    hold("Q");
    controls.set_suspended(0, true);
    controls.set_suspended(0, false);
    for (int tick = 0; tick < ticks_down; ++tick) ASSERT_EQ(controls.take_keys(0), key::pin);
    let_go("Q");
    EXPECT_EQ(controls.take_keys(0), ticks_down == 3 ? key::pin : 0);
  }
}

TEST_F(Keyboard, TypingThePinsLetterDoesNotPinEvenIfItIsStillDownAfterwards) {
  hold("Q");
  controls.set_suspended(0, true);
  EXPECT_EQ(controls.take_keys(0), 0);
  controls.set_suspended(0, false);
  EXPECT_EQ(controls.take_keys(0), 0);
}

TEST_F(Keyboard, ThePressThatClosedAMenuIsNoJump) {
  hold("Space");
  hold("D");
  controls.forget_taps(0);
  EXPECT_EQ(controls.take_keys(0), key::right);
  let_go("Space");
  hold("Space");
  EXPECT_EQ(controls.take_keys(0), key::right | key::jump);
}

TEST_F(Keyboard, BindingAnotherPlayersKeySwapsSoThatNoKeyDrivesTwo) {
  EXPECT_EQ(rebind(bindings, {Hardware::keyboard, 1, 2}, "A"), (BindingSlot{Hardware::keyboard, 0, 0}));
  hold("A");
  EXPECT_EQ(controls.take_keys(0), 0);
  EXPECT_EQ(controls.take_keys(1), key::jump);
  hold("Up");
  EXPECT_EQ(controls.take_keys(0), key::left);
}

TEST(Bindings, EveryDefaultIsAControlThatNothingElseHas) {
  const Bindings bindings;
  for (const Hardware hardware : {Hardware::keyboard, Hardware::pad}) {
    for (std::size_t layout = 0; layout < limits::seats; ++layout) {
      for (std::size_t action = 0; action < actions.size(); ++action) {
        for (const Control& control : bindings.of(hardware)[layout][action]) {
          EXPECT_EQ(control_named(hardware, control), control);
          EXPECT_FALSE(find_clash(bindings, {hardware, layout, action}, control)) << control;
        }
      }
    }
  }
}

}  // namespace
}  // namespace sidelong
