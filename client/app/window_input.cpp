#include "client/app/window_input.hpp"

#include <SDL.h>

#include "shared/base/owned.hpp"

namespace sidelong {
namespace {

Control control_at(SDL_Scancode place) {
  if (place == SDL_SCANCODE_KP_ENTER) return "Return";
  if (place == SDL_SCANCODE_NONUSBACKSLASH) return "Intl Backslash";
  if (place == SDL_SCANCODE_INTERNATIONAL1) return "Intl Ro";
  if (place == SDL_SCANCODE_INTERNATIONAL3) return "Intl Yen";
  return SDL_GetScancodeName(place);
}

// Windows reports AltGr, which types, as Ctrl with Alt.
bool is_shortcut(Uint16 modifiers) { return (modifiers & KMOD_CTRL) && !(modifiers & KMOD_ALT); }

bool pastes(const SDL_Keysym& key) {
  // Dvorak has its V elsewhere, and Russian has none.
  const bool is_v = key.sym == SDLK_v || (key.scancode == SDL_SCANCODE_V && key.sym > SDLK_DELETE);
  return (is_v && is_shortcut(key.mod)) || (key.scancode == SDL_SCANCODE_INSERT && (key.mod & KMOD_SHIFT));
}

void drop_text_of_key() {
  SDL_Event next;
  if (SDL_PeepEvents(&next, 1, SDL_PEEKEVENT, SDL_KEYDOWN, SDL_TEXTINPUT) > 0 && next.type == SDL_TEXTINPUT)
    SDL_PeepEvents(&next, 1, SDL_GETEVENT, SDL_TEXTINPUT, SDL_TEXTINPUT);
}

void type(Controls& controls, const char* text) {
  controls.on_press({.kind = Press::Kind::text, .text = text});
}

}  // namespace

void pass_keyboard_event(const SDL_Event& event, Controls& controls, Time now) {
  if (event.type == SDL_TEXTINPUT) return type(controls, event.text.text);
  const SDL_Keysym& key = event.key.keysym;
  const bool is_down = event.type == SDL_KEYDOWN;
  if (const Control control = control_at(key.scancode); !control.empty())
    controls.on_key(control, is_down, now);
  if (is_down && key.sym == SDLK_BACKSPACE) controls.on_press({.kind = Press::Kind::erase});
  // On a layout that is not Latin, X also types a shortcut's letter.
  if (is_down && is_shortcut(key.mod)) drop_text_of_key();
  if (is_down && pastes(key)) type(controls, Owned<char, SDL_free>(SDL_GetClipboardText()).get());
}

void pass_mouse_event(const SDL_Event& event, Controls& controls) {
  if (event.type == SDL_MOUSEMOTION) {
    controls.on_press({.kind = Press::Kind::point, .pointer = {1.0 * event.motion.x, 1.0 * event.motion.y}});
  } else if (event.type == SDL_MOUSEWHEEL) {
    if (event.wheel.y != 0)
      controls.on_press({.kind = Press::Kind::button, .nav = event.wheel.y > 0 ? Nav::up : Nav::down});
  } else if (event.button.button == SDL_BUTTON_LEFT) {
    controls.on_press({.kind = Press::Kind::click, .pointer = {1.0 * event.button.x, 1.0 * event.button.y}});
  } else if (event.button.button == SDL_BUTTON_RIGHT) {
    controls.on_press({.kind = Press::Kind::button, .nav = Nav::back});
  }
}

KeyLabels key_labels() {
  KeyLabels labels;
  for (int number = SDL_SCANCODE_A; number <= SDL_SCANCODE_INTERNATIONAL3; ++number) {
    const auto place = static_cast<SDL_Scancode>(number);
    const SDL_Keycode typed = SDL_GetKeyFromScancode(place);
    // The row of digits has them printed on it, even where they need Shift.
    const bool is_digit = place >= SDL_SCANCODE_1 && place <= SDL_SCANCODE_0;
    if (!is_digit && typed > SDLK_SPACE && typed != SDLK_DELETE && !(typed & SDLK_SCANCODE_MASK))
      labels.emplace(control_at(place), SDL_GetKeyName(typed));
  }
  return labels;
}

}  // namespace sidelong
