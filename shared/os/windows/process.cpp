#include "shared/os/process.hpp"

#include <algorithm>
#include <atomic>
#include <thread>

#include <windows.h>

namespace sidelong {
namespace {

std::atomic<bool> is_asked_to_stop;

BOOL WINAPI on_console_event(DWORD event) {
  is_asked_to_stop = true;
  // When the console closes, returning would end the process before it has saved.
  if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) Sleep(INFINITE);
  return TRUE;
}

}  // namespace

StopSignals::StopSignals() { SetConsoleCtrlHandler(on_console_event, TRUE); }

bool StopSignals::are_pending() const { return is_asked_to_stop; }

std::filesystem::path program_path() {
  std::wstring path(UNICODE_STRING_MAX_CHARS, 0);
  path.resize(GetModuleFileNameW(nullptr, path.data(), path.size()));
  return path;
}

std::size_t usable_cores() { return std::max(std::thread::hardware_concurrency(), 1U); }

void allow_many_sockets() {}

bool has_threads() { return true; }

}  // namespace sidelong
