#include "shared/os/console.hpp"

#include <future>
#include <thread>

#include <windows.h>

namespace sidelong {
namespace {

bool is_console(HANDLE stream) {
  DWORD mode = 0;
  return GetConsoleMode(stream, &mode);
}

std::string read_input() {
  HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
  std::string text(Console::max_line, 0);
  DWORD size = 0;
  if (is_console(input)) {
    // A console gives letters beyond ASCII only as UTF-16, of which each unit takes up to three bytes here.
    std::wstring typed(text.size() / 3, 0);
    ReadConsoleW(input, typed.data(), typed.size(), &size, nullptr);
    size = WideCharToMultiByte(CP_UTF8, 0, typed.data(), static_cast<int>(size), text.data(),
                               static_cast<int>(text.size()), nullptr, nullptr);
  } else {
    ReadFile(input, text.data(), text.size(), &size, nullptr);
  }
  return text.substr(0, size);
}

}  // namespace

Console::Console() = default;

bool Console::is_terminal() const { return is_console(GetStdHandle(STD_INPUT_HANDLE)); }

// Neither a pipe nor a whole line can be waited for here, so a detached thread does each read.
std::optional<std::string> Console::wait_for_input(Time at_most) const {
  static std::future<std::string> next;
  if (!next.valid()) {
    std::packaged_task<std::string()> task(read_input);
    next = task.get_future();
    std::thread(std::move(task)).detach();
  }
  return next.wait_for(at_most) == std::future_status::ready ? std::optional(next.get()) : std::nullopt;
}

}  // namespace sidelong
