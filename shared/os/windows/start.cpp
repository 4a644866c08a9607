// What every program does before `main`.
#include <cstdio>
#include <locale>

#include "shared/os/socket_headers.hpp"

// This needs the headers above.
#include <mmsystem.h>

namespace {

struct Start {
  Start() {
    join_console();
    SetConsoleOutputCP(CP_UTF8);
    timeBeginPeriod(1);  // the usual 15.6 ms is nearly a tick
    WSADATA ignored;
    WSAStartup(MAKEWORD(2, 2), &ignored);
  }
  Start(const Start&) = delete;
  Start& operator=(const Start&) = delete;
  ~Start() {
    std::fflush(nullptr);
    SetConsoleOutputCP(code_page);  // the console outlives us
  }

  // The game has no console of its own. It prints to its parent's, except for what is redirected.
  void join_console() {
    const bool has_out = GetFileType(GetStdHandle(STD_OUTPUT_HANDLE)) != FILE_TYPE_UNKNOWN;
    const bool has_err = GetFileType(GetStdHandle(STD_ERROR_HANDLE)) != FILE_TYPE_UNKNOWN;
    if (AttachConsole(ATTACH_PARENT_PROCESS)) {
      if (!has_out) std::freopen("CONOUT$", "w", stdout);
      if (!has_err) std::freopen("CONOUT$", "w", stderr);
    }
    std::setvbuf(stderr, nullptr, _IONBF, 0);  // the C library would buffer it in a pipe
    code_page = GetConsoleOutputCP();
  }

  UINT code_page = 0;
} start;

}  // namespace

// GCC 12's std::filesystem::path reads a narrow string as Latin-1, though it writes one as UTF-8. The linker
// puts this in place of the conversion that it uses, std::codecvt<wchar_t, char>::do_in.
extern "C" std::codecvt_base::result widen_utf8(const void* /*facet*/, std::mbstate_t& /*state*/,
                                                const char* from, const char* from_end,
                                                const char*& from_next, wchar_t* to, const wchar_t* to_end,
                                                wchar_t*& to_next) {
  const int size = MultiByteToWideChar(CP_UTF8, 0, from, static_cast<int>(from_end - from), to,
                                       static_cast<int>(to_end - to));
  from_next = from_end;
  to_next = to + size;
  return size > 0 ? std::codecvt_base::ok : std::codecvt_base::error;
}
