#include <gtest/gtest.h>

#include "client/input/controls.hpp"
#include "client/settings/settings.hpp"
#include "tests/input/virtual_pad.hpp"
#include "tests/support/scratch_folder.hpp"

namespace sidelong {
namespace {

struct Couch {
  explicit Couch(std::size_t count, Bindings chosen = {}) : bindings(std::move(chosen)) {
    for (std::size_t seat = 0; seat < count; ++seat) {
      held[seat].emplace();
      poll();
      controls.sit(seat, {Hardware::pad, held[seat]->id()});
    }
  }

  void poll() {
    for (const PadEvent& event : pads.poll(0.3)) controls.on_pad(event, {});
  }
  Keys keys(std::size_t seat) {
    poll();
    return controls.take_keys(seat);
  }

  Bindings bindings;
  Pads pads;
  Controls controls{bindings};
  std::array<std::optional<VirtualPad>, 4> held;
};

TEST(Pads, APadThatDropsOutMidJumpKeepsItsSeatAndDisturbsNobody) {
  Couch couch(4);
  for (auto& pad : couch.held) pad->set(SDL_CONTROLLER_BUTTON_A, true);
  for (std::size_t seat = 0; seat < 4; ++seat) ASSERT_EQ(couch.keys(seat), key::jump);

  couch.held[1].reset();
  EXPECT_EQ(couch.keys(1), 0);
  for (std::size_t seat = 0; seat < 4; ++seat) EXPECT_EQ(couch.controls.has_lost_pad(seat), seat == 1);

  couch.held[1].emplace();
  couch.poll();
  EXPECT_FALSE(couch.controls.has_lost_pad(1));
  couch.held[1]->set(SDL_CONTROLLER_BUTTON_DPAD_LEFT, true);
  for (std::size_t seat = 0; seat < 4; ++seat) EXPECT_EQ(couch.keys(seat), seat == 1 ? key::left : key::jump);
}

TEST(Pads, APadThatDropsOutKeepsItsPinUntilThePlayerTakesItOver) {
  Couch couch(1);
  couch.held[0]->set(SDL_CONTROLLER_BUTTON_LEFTSHOULDER, true);
  ASSERT_EQ(couch.keys(0), key::pin);
  couch.held[0].reset();
  EXPECT_EQ(couch.keys(0), key::pin);
  couch.held[0].emplace();
  EXPECT_EQ(couch.keys(0), key::pin);
  couch.held[0]->set(SDL_CONTROLLER_BUTTON_LEFTSHOULDER, true);
  EXPECT_EQ(couch.keys(0), key::pin);
  couch.held[0]->set(SDL_CONTROLLER_BUTTON_LEFTSHOULDER, false);
  EXPECT_EQ(couch.keys(0), 0);
}

TEST(Pads, ASparePadTakesOverALostSeatWithAPress) {
  Couch couch(2);
  VirtualPad spare;
  couch.poll();
  couch.held[0].reset();
  couch.poll();
  ASSERT_TRUE(couch.controls.has_lost_pad(0));
  spare.set(SDL_CONTROLLER_BUTTON_A, true);
  EXPECT_EQ(couch.keys(0), key::jump);
  EXPECT_FALSE(couch.controls.has_lost_pad(0));
}

TEST(Pads, RebindingOneOfTwoTwinsLeavesTheOtherAlsoAfterARestart) {
  const ScratchFolder folder;
  {
    SettingsFile file(folder.path() / "settings.toml");
    rebind(file.settings().bindings, {Hardware::pad, 1, 2}, "y");
    file.save();
  }
  Couch couch(2, SettingsFile(folder.path() / "settings.toml").settings().bindings);
  for (const auto button : {SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_Y}) {
    for (const int seat : {0, 1}) couch.held[seat]->set(button, true);
    EXPECT_EQ(couch.keys(0), button == SDL_CONTROLLER_BUTTON_A ? key::jump : 0);
    EXPECT_EQ(couch.keys(1), button == SDL_CONTROLLER_BUTTON_Y ? key::jump : 0);
    for (const int seat : {0, 1}) couch.held[seat]->set(button, false);
  }
}

TEST(Pads, SticksHaveADeadZoneThatDoesNotChatter) {
  Couch couch(1);
  const auto at = [&](SDL_GameControllerAxis axis, double lean) {
    couch.held[0]->lean(axis, lean);
    return couch.keys(0);
  };
  EXPECT_EQ(at(SDL_CONTROLLER_AXIS_LEFTX, 0.28), 0);
  EXPECT_EQ(at(SDL_CONTROLLER_AXIS_LEFTX, 0.32), key::right);
  EXPECT_EQ(at(SDL_CONTROLLER_AXIS_LEFTX, 0.28), key::right);
  EXPECT_EQ(at(SDL_CONTROLLER_AXIS_LEFTX, -0.9), key::left);
  EXPECT_EQ(at(SDL_CONTROLLER_AXIS_LEFTY, 0.4), key::left);
  EXPECT_EQ(at(SDL_CONTROLLER_AXIS_LEFTY, 0.7), key::left | key::down);
  EXPECT_EQ(at(SDL_CONTROLLER_AXIS_LEFTX, 0.1), key::down);
  EXPECT_EQ(at(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1), key::down | key::pin);
}

TEST(Pads, APadTakesADefaultSeatOnlyWhileItsKeysAreUnused) {
  Couch couch(0);
  couch.controls.sit_by_default(0);
  couch.controls.sit_by_default(1);
  couch.controls.on_key("D", true, {});
  VirtualPad pad;
  couch.poll();
  pad.set(SDL_CONTROLLER_BUTTON_A, true);
  EXPECT_EQ(couch.keys(0), key::right);
  EXPECT_EQ(couch.keys(1), key::jump);
}

TEST(Pads, RumbleReachesOnlyItsPad) {
  Couch couch(2);
  couch.pads.rumble(couch.held[1]->id(), 1, std::chrono::seconds(10));
  EXPECT_EQ(couch.held[0]->rumble(), 0);
  EXPECT_EQ(couch.held[1]->rumble(), UINT16_MAX);
}

}  // namespace
}  // namespace sidelong
