#include <gtest/gtest.h>

#include "client/input/controls.hpp"
#include "client/settings/settings.hpp"
#include "shared/base/owned.hpp"
#include "shared/base/text.hpp"
#include "tests/input/virtual_pad.hpp"
#include "tests/support/scratch_folder.hpp"

namespace sidelong {
namespace {

struct PadRig {
  explicit PadRig(std::size_t count, Bindings chosen = {}) : bindings(std::move(chosen)) {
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

TEST(Pads, EachSeatIsPromptedInItsOwnPadsNames) {
  PadRig rig(0);
  const std::array<std::pair<Uint16, Uint16>, 3> makes{
      {{0x045e, 0x028e}, {0x057e, 0x2009}, {0x054c, 0x0ce6}}};
  std::vector<std::string> jump_and_pin(makes.size());
  for (std::size_t seat = 0; seat < makes.size(); ++seat) {
    const VirtualPad& pad = rig.held[seat].emplace(makes[seat].first, makes[seat].second);
    rig.poll();
    rig.controls.sit(seat, {Hardware::pad, pad.id()});
  }
  for (std::size_t seat = 0; seat < makes.size(); ++seat)
    jump_and_pin[seat] = rig.controls.title_of(seat, key::jump) + " " + rig.controls.title_of(seat, key::pin);
  EXPECT_EQ(jump_and_pin, (std::vector<std::string>{"A RB", "B R", "Cross R1"}));

  rig.held[1]->set(SDL_CONTROLLER_BUTTON_A, true);
  rig.poll();
  EXPECT_EQ(rig.controls.label_of(Hardware::pad, "start"), "Plus");
}

// SDL's own table has each Nintendo pad twice, by its labels and by its places. Here button 0 is the bottom
// one.
TEST(Pads, ANintendoPadJumpsWithItsBottomButton) {
  const Pads pads;
  const char* const guid = "030000007e050000ffff000011810000";
  for (const char* mapping : {"a:b0,b:b1,hint:!SDL_GAMECONTROLLER_USE_BUTTON_LABELS:=1,",
                              "a:b1,b:b0,hint:SDL_GAMECONTROLLER_USE_BUTTON_LABELS:=1,"})
    SDL_GameControllerAddMapping(fmt::format("{},Pro Controller,{}", guid, mapping).c_str());
  const Owned<char, SDL_free> taken(SDL_GameControllerMappingForGUID(SDL_JoystickGetGUIDFromString(guid)));
  ASSERT_TRUE(taken);
  EXPECT_NE(std::string_view(taken.get()).find("a:b0"), std::string_view::npos) << taken.get();
}

TEST(Pads, APadThatDropsOutMidJumpKeepsItsSeatAndDisturbsNobody) {
  PadRig rig(4);
  for (auto& pad : rig.held) pad->set(SDL_CONTROLLER_BUTTON_A, true);
  for (std::size_t seat = 0; seat < 4; ++seat) ASSERT_EQ(rig.keys(seat), key::jump);

  rig.held[1].reset();
  EXPECT_EQ(rig.keys(1), 0);
  for (std::size_t seat = 0; seat < 4; ++seat) EXPECT_EQ(rig.controls.has_lost_pad(seat), seat == 1);

  rig.held[1].emplace();
  rig.poll();
  EXPECT_FALSE(rig.controls.has_lost_pad(1));
  rig.held[1]->set(SDL_CONTROLLER_BUTTON_DPAD_LEFT, true);
  for (std::size_t seat = 0; seat < 4; ++seat) EXPECT_EQ(rig.keys(seat), seat == 1 ? key::left : key::jump);
}

TEST(Pads, APadThatDropsOutKeepsItsPinUntilThePlayerTakesItOver) {
  PadRig rig(1);
  rig.held[0]->set(SDL_CONTROLLER_BUTTON_LEFTSHOULDER, true);
  ASSERT_EQ(rig.keys(0), key::pin);
  rig.held[0].reset();
  EXPECT_EQ(rig.keys(0), key::pin);
  rig.held[0].emplace();
  EXPECT_EQ(rig.keys(0), key::pin);
  rig.held[0]->set(SDL_CONTROLLER_BUTTON_LEFTSHOULDER, true);
  EXPECT_EQ(rig.keys(0), key::pin);
  rig.held[0]->set(SDL_CONTROLLER_BUTTON_LEFTSHOULDER, false);
  EXPECT_EQ(rig.keys(0), 0);
}

TEST(Pads, ASparePadTakesOverALostSeatWithAPress) {
  PadRig rig(2);
  VirtualPad spare;
  rig.poll();
  rig.held[0].reset();
  rig.poll();
  ASSERT_TRUE(rig.controls.has_lost_pad(0));
  spare.set(SDL_CONTROLLER_BUTTON_A, true);
  EXPECT_EQ(rig.keys(0), key::jump);
  EXPECT_FALSE(rig.controls.has_lost_pad(0));
}

TEST(Pads, RebindingOneOfTwoTwinsLeavesTheOtherAlsoAfterARestart) {
  const ScratchFolder folder;
  {
    SettingsFile file(folder.path() / "settings.toml");
    rebind(file.settings().bindings, {Hardware::pad, 1, 2}, "y");
    file.save();
  }
  PadRig rig(2, SettingsFile(folder.path() / "settings.toml").settings().bindings);
  for (const auto button : {SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_Y}) {
    for (const int seat : {0, 1}) rig.held[seat]->set(button, true);
    EXPECT_EQ(rig.keys(0), button == SDL_CONTROLLER_BUTTON_A ? key::jump : key::call);
    EXPECT_EQ(rig.keys(1), button == SDL_CONTROLLER_BUTTON_Y ? key::jump : key::call);
    for (const int seat : {0, 1}) rig.held[seat]->set(button, false);
  }
}

TEST(Pads, SticksHaveADeadZoneThatDoesNotChatter) {
  PadRig rig(1);
  const auto at = [&](SDL_GameControllerAxis axis, double lean) {
    rig.held[0]->lean(axis, lean);
    return rig.keys(0);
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
  PadRig rig(0);
  rig.controls.sit_by_default(0);
  rig.controls.sit_by_default(1);
  rig.controls.on_key("D", true, {});
  VirtualPad pad;
  rig.poll();
  pad.set(SDL_CONTROLLER_BUTTON_A, true);
  EXPECT_EQ(rig.keys(0), key::right);
  EXPECT_EQ(rig.keys(1), key::jump);
}

TEST(Pads, RumbleReachesOnlyItsPad) {
  PadRig rig(2);
  rig.pads.rumble(rig.held[1]->id(), 1, std::chrono::seconds(10));
  EXPECT_EQ(rig.held[0]->rumble(), 0);
  EXPECT_EQ(rig.held[1]->rumble(), UINT16_MAX);
}

// Release 0.1.0 took these names from SDL, and settings files hold them.
TEST(ControlNames, AreStillSdls) {
  int keys = 0;
  for (int code = 0; code < SDL_NUM_SCANCODES; ++code) {
    const auto is_in = [&](int first, int last) { return code >= first && code <= last; };
    const bool was_taken =
        is_in(SDL_SCANCODE_A, SDL_SCANCODE_BACKSLASH) || is_in(SDL_SCANCODE_SEMICOLON, SDL_SCANCODE_F12) ||
        is_in(SDL_SCANCODE_INSERT, SDL_SCANCODE_UP) || is_in(SDL_SCANCODE_KP_DIVIDE, SDL_SCANCODE_KP_PLUS) ||
        is_in(SDL_SCANCODE_KP_1, SDL_SCANCODE_KP_PERIOD) || is_in(SDL_SCANCODE_LCTRL, SDL_SCANCODE_LALT) ||
        is_in(SDL_SCANCODE_RCTRL, SDL_SCANCODE_RALT);
    if (!was_taken) continue;
    const std::string name = SDL_GetScancodeName(static_cast<SDL_Scancode>(code));
    EXPECT_EQ(control_named(Hardware::keyboard, lower_case(name)), name);
    ++keys;
  }
  EXPECT_EQ(keys, 96);
  for (int button = 0; button <= SDL_CONTROLLER_BUTTON_TOUCHPAD; ++button) {
    const std::string name =
        SDL_GameControllerGetStringForButton(static_cast<SDL_GameControllerButton>(button));
    EXPECT_EQ(control_named(Hardware::pad, name), name);
  }
}

}  // namespace
}  // namespace sidelong
