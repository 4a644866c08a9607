#include "client/devices/pads.hpp"

#include <algorithm>

#include <SDL.h>
#include <fmt/core.h>

namespace sidelong {
namespace {

std::string identity_of(SDL_GameController* controller) {
  std::array<char, 33> guid{};
  SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(SDL_GameControllerGetJoystick(controller)), guid.data(),
                            guid.size());
  const char* serial = SDL_GameControllerGetSerial(controller);
  return std::string(guid.data()) + (serial ? serial : "");
}

PadFamily family_of(SDL_GameController* controller) {
  // The type knows other makers' pads for those consoles, and the maker covers types newer than SDL.
  const SDL_GameControllerType type = SDL_GameControllerGetType(controller);
  if (type == SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO) return PadFamily::nintendo;
  if (type == SDL_CONTROLLER_TYPE_PS4 || type == SDL_CONTROLLER_TYPE_PS5) return PadFamily::playstation;
  return pad_family_in(fmt::format("{:04x}", SDL_GameControllerGetVendor(controller)));
}

}  // namespace

struct Pads::OpenPad {
  PadId id = 0;
  std::unique_ptr<SDL_GameController, void (*)(SDL_GameController*)> controller{nullptr,
                                                                                SDL_GameControllerClose};
  std::array<PadAxis, SDL_CONTROLLER_AXIS_MAX> axes{};
};

Pads::Pads() {
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
  // Buttons go by their place, so that a Nintendo pad jumps with the bottom one too.
  SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
  SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

// SDL's pads stay started: stopping them unloads drivers whose threads may still run.
Pads::~Pads() = default;

std::vector<PadEvent> Pads::poll(double dead_zone) {
  std::vector<PadEvent> events;
  SDL_PumpEvents();
  // The other events are the window's.
  for (SDL_Event event; SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_JOYAXISMOTION, SDL_FINGERDOWN - 1) > 0;) {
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
        const auto axis = static_cast<SDL_GameControllerAxis>(event.caxis.axis);
        pad->axes[axis].move(pad->id, SDL_GameControllerGetStringForAxis(axis),
                             event.caxis.value / double{SDL_JOYSTICK_AXIS_MAX}, dead_zone, events);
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
  events.push_back({.kind = PadEvent::Kind::attached,
                    .pad = pad->id,
                    .identity = identity_of(pad->controller.get()),
                    .family = family_of(pad->controller.get())});
  open_.push_back(std::move(pad));
}

}  // namespace sidelong
