#include "client/input/pads.hpp"

#include <algorithm>
#include <cmath>

#include <SDL.h>

namespace sidelong {
namespace {

// A thumb that runs sideways also leans the stick up or down, which must not drop the player off a platform.
constexpr double min_vertical_deflection = 0.6;
// A stick that rests on the edge of the dead zone must not chatter.
constexpr double release_fraction = 0.8;

std::string identity_of(SDL_GameController* controller) {
  std::array<char, 33> guid{};
  SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(SDL_GameControllerGetJoystick(controller)), guid.data(),
                            guid.size());
  const char* serial = SDL_GameControllerGetSerial(controller);
  return std::string(guid.data()) + (serial ? serial : "");
}

// `side` is −1, 0 or 1: the direction in which the axis last counted as pressed.
void move_axis(const SDL_ControllerAxisEvent& motion, double dead_zone, int& side,
               std::vector<PadEvent>& events) {
  const auto axis = static_cast<SDL_GameControllerAxis>(motion.axis);
  const bool vertical = axis == SDL_CONTROLLER_AXIS_LEFTY || axis == SDL_CONTROLLER_AXIS_RIGHTY;
  const double threshold = vertical ? std::max(dead_zone, min_vertical_deflection) : dead_zone;
  const double deflection = motion.value / double{SDL_JOYSTICK_AXIS_MAX};
  if (deflection * side > threshold * release_fraction) return;
  const auto half = [&] {
    return (side < 0 ? "-" : "+") + Control(SDL_GameControllerGetStringForAxis(axis));
  };
  if (side != 0) events.push_back({PadEvent::Kind::released, motion.which, half()});
  side = (deflection > threshold) - (deflection < -threshold);
  if (side != 0) events.push_back({PadEvent::Kind::pressed, motion.which, half()});
}

}  // namespace

struct Pads::OpenPad {
  PadId id = 0;
  std::unique_ptr<SDL_GameController, void (*)(SDL_GameController*)> controller{nullptr,
                                                                                SDL_GameControllerClose};
  std::array<int, SDL_CONTROLLER_AXIS_MAX> sides{};
};

Pads::Pads() {
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");  // SDL has no window to have the focus
  SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

Pads::~Pads() {
  open_.clear();
  SDL_Quit();
}

std::vector<PadEvent> Pads::poll(double dead_zone) {
  std::vector<PadEvent> events;
  for (SDL_Event event; SDL_PollEvent(&event);) {
    if (event.type == SDL_CONTROLLERDEVICEADDED) {
      attach(event.cdevice.which, events);
    } else if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
      std::erase_if(open_, [&](const auto& pad) { return pad->id == event.cdevice.which; });
      events.push_back({PadEvent::Kind::detached, event.cdevice.which});
    } else if (event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP) {
      const char* name =
          SDL_GameControllerGetStringForButton(static_cast<SDL_GameControllerButton>(event.cbutton.button));
      const auto kind = event.cbutton.state ? PadEvent::Kind::pressed : PadEvent::Kind::released;
      if (name) events.push_back({kind, event.cbutton.which, name});
    } else if (event.type == SDL_CONTROLLERAXISMOTION && event.caxis.axis < SDL_CONTROLLER_AXIS_MAX) {
      if (OpenPad* pad = find(event.caxis.which)) {
        move_axis(event.caxis, dead_zone, pad->sides[event.caxis.axis], events);
      }
    }
  }
  return events;
}

void Pads::rumble(PadId pad, double strength, Time length) {
  const auto level = static_cast<Uint16>(std::clamp(strength, 0.0, 1.0) * UINT16_MAX);
  if (const OpenPad* open = find(pad)) {
    SDL_GameControllerRumble(open->controller.get(), level, level, length / std::chrono::milliseconds(1));
  }
}

Pads::OpenPad* Pads::find(PadId pad) {
  const auto found = std::ranges::find(open_, pad, &OpenPad::id);
  return found == open_.end() ? nullptr : found->get();
}

void Pads::attach(int index, std::vector<PadEvent>& events) {
  auto pad = std::make_unique<OpenPad>();
  pad->id = SDL_JoystickGetDeviceInstanceID(index);
  pad->controller.reset(SDL_GameControllerOpen(index));
  if (!pad->controller || find(pad->id)) return;
  events.push_back(
      {.kind = PadEvent::Kind::attached, .pad = pad->id, .identity = identity_of(pad->controller.get())});
  open_.push_back(std::move(pad));
}

}  // namespace sidelong
