#include "client/app/key_names.hpp"

#include <fmt/core.h>

namespace sidelong {
namespace {

#if SFML_VERSION_MINOR >= 6
using Code = sf::Keyboard::Scan;
constexpr auto renamed_keys = std::to_array<std::pair<int, const char*>>({
    {Code::Apostrophe, "'"},
    {Code::Grave, "`"},
    {Code::NumpadPlus, "Keypad +"},
    {Code::NumpadMinus, "Keypad -"},
    {Code::NumpadMultiply, "Keypad *"},
    {Code::NumpadDivide, "Keypad /"},
    {Code::NumpadEnter, "Return"},
    {Code::NumpadDecimal, "Keypad ."},
    {Code::CapsLock, "CapsLock"},
});
int code_of(const sf::Event::KeyEvent& key) { return key.scancode; }
#else
using Code = sf::Keyboard;
constexpr auto renamed_keys = std::to_array<std::pair<int, const char*>>({
    {Code::Quote, "'"},
    {Code::Tilde, "`"},
    {Code::Add, "Keypad +"},
    {Code::Subtract, "Keypad -"},
    {Code::Multiply, "Keypad *"},
    {Code::Divide, "Keypad /"},
});
int code_of(const sf::Event::KeyEvent& key) { return key.code; }
#endif

constexpr auto named_keys = std::to_array<std::pair<int, const char*>>({
    {Code::Num0, "0"},
    {Code::Numpad0, "Keypad 0"},
    {Code::Escape, "Escape"},
    {Code::Enter, "Return"},
    {Code::Space, "Space"},
    {Code::Tab, "Tab"},
    {Code::Backspace, "Backspace"},
    {Code::Left, "Left"},
    {Code::Right, "Right"},
    {Code::Up, "Up"},
    {Code::Down, "Down"},
    {Code::LShift, "Left Shift"},
    {Code::RShift, "Right Shift"},
    {Code::LControl, "Left Ctrl"},
    {Code::RControl, "Right Ctrl"},
    {Code::LAlt, "Left Alt"},
    {Code::RAlt, "Right Alt"},
    {Code::Insert, "Insert"},
    {Code::Delete, "Delete"},
    {Code::Home, "Home"},
    {Code::End, "End"},
    {Code::PageUp, "PageUp"},
    {Code::PageDown, "PageDown"},
    {Code::LBracket, "["},
    {Code::RBracket, "]"},
    {Code::Semicolon, ";"},
    {Code::Comma, ","},
    {Code::Period, "."},
    {Code::Slash, "/"},
    {Code::Backslash, "\\"},
    {Code::Equal, "="},
    {Code::Hyphen, "-"},
});

}  // namespace

Control control_of(const sf::Event::KeyEvent& key) {
  const int code = code_of(key);
  if (code >= Code::A && code <= Code::Z) return {static_cast<char>('A' + code - Code::A)};
  if (code >= Code::Num1 && code <= Code::Num9) return std::to_string(code - Code::Num1 + 1);
  if (code >= Code::Numpad1 && code <= Code::Numpad9)
    return fmt::format("Keypad {}", code - Code::Numpad1 + 1);
  if (code >= Code::F1 && code <= Code::F12) return fmt::format("F{}", code - Code::F1 + 1);
  for (const auto& [known, name] : named_keys) {
    if (known == code) return name;
  }
  for (const auto& [known, name] : renamed_keys) {
    if (known == code) return name;
  }
  return {};
}

}  // namespace sidelong
