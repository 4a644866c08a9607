// sidelong.com, which a console finds before sidelong.exe. A console does not wait for a program that has a
// window, so this one runs the game, waits, and passes its exit status on.
#include <cstdio>

#include <windows.h>

#include "shared/os/process.hpp"

int main() {
  const sidelong::StopSignals left_to_the_game;
  const std::filesystem::path game = sidelong::program_path().replace_extension(".exe");
  STARTUPINFOW streams{.cb = sizeof streams,
                       .dwFlags = STARTF_USESTDHANDLES,
                       .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                       .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                       .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
  PROCESS_INFORMATION child{};
  if (!CreateProcessW(game.c_str(), GetCommandLineW(), nullptr, nullptr, TRUE, 0, nullptr, nullptr, &streams,
                      &child)) {
    std::fprintf(stderr, "error: cannot start %s; unpack the whole zip\n", game.string().c_str());
    return 1;
  }
  WaitForSingleObject(child.hProcess, INFINITE);
  DWORD status = 1;
  GetExitCodeProcess(child.hProcess, &status);
  return static_cast<int>(status);
}
