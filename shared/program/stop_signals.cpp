#include "shared/program/stop_signals.hpp"

#include <csignal>
#include <cstring>

#include <poll.h>
#include <sys/signalfd.h>
#include <unistd.h>

#include "shared/base/error.hpp"

namespace sidelong {

StopSignals::StopSignals() {
  sigset_t stops;
  sigemptyset(&stops);
  sigaddset(&stops, SIGINT);
  sigaddset(&stops, SIGTERM);
  descriptor_ = signalfd(-1, &stops, SFD_CLOEXEC);
  if (descriptor_ < 0) throw Error("cannot wait for signals: {}", std::strerror(errno));
  pthread_sigmask(SIG_BLOCK, &stops, nullptr);
  std::signal(SIGPIPE, SIG_IGN);
}

// They stay blocked, since one that has come would otherwise cut the program's orderly end short.
StopSignals::~StopSignals() { close(descriptor_); }

bool StopSignals::have_come() const {
  pollfd readable{descriptor_, POLLIN};
  return poll(&readable, 1, 0) > 0;
}

}  // namespace sidelong
