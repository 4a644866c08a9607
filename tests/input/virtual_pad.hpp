#pragma once

#include <SDL.h>

#include "client/devices/pads.hpp"

namespace sidelong {

// One of SDL's virtual gamepads, plugged in for as long as it lives. All of one make have the same GUID.
class VirtualPad {
 public:
  explicit VirtualPad(Uint16 vendor = 0, Uint16 product = 0) {
    SDL_VirtualJoystickDesc description{};
    description.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
    description.type = SDL_JOYSTICK_TYPE_GAMECONTROLLER;
    description.naxes = SDL_CONTROLLER_AXIS_MAX;
    description.nbuttons = SDL_CONTROLLER_BUTTON_MAX;
    description.vendor_id = vendor;
    description.product_id = product;
    description.name = "Test pad";
    description.userdata = this;
    description.Rumble = [](void* self, Uint16 low, Uint16 /*high*/) {
      static_cast<VirtualPad*>(self)->rumble_ = low;
      return 0;
    };
    joystick_ = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
    // A trigger rests at the low end of its joystick axis.
    lean(SDL_CONTROLLER_AXIS_TRIGGERLEFT, -1);
    lean(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, -1);
  }
  VirtualPad(const VirtualPad&) = delete;
  VirtualPad& operator=(const VirtualPad&) = delete;
  ~VirtualPad() {
    for (int index = 0; index < SDL_NumJoysticks(); ++index) {
      if (SDL_JoystickGetDeviceInstanceID(index) == id()) SDL_JoystickDetachVirtual(index);
    }
    SDL_JoystickClose(joystick_);
  }

  PadId id() const { return SDL_JoystickInstanceID(joystick_); }
  int rumble() const { return rumble_; }

  void set(SDL_GameControllerButton button, bool down) {
    SDL_JoystickSetVirtualButton(joystick_, button, down);
  }
  void lean(SDL_GameControllerAxis axis, double fraction) {
    SDL_JoystickSetVirtualAxis(joystick_, axis, static_cast<Sint16>(fraction * SDL_JOYSTICK_AXIS_MAX));
  }

 private:
  SDL_Joystick* joystick_ = nullptr;
  int rumble_ = 0;
};

}  // namespace sidelong
