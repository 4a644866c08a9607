#include "tests/support/process.hpp"

#include <array>
#include <csignal>
#include <thread>
#include <utility>

#include <fcntl.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

namespace sidelong {
namespace {

constexpr auto poll_interval = std::chrono::milliseconds(5);

std::string text_in(const std::filesystem::path& path) {
  return std::string(text_of(read_file(path, 1 << 30)));
}

}  // namespace

Process::Process(Words command, const Words& environment) {
  const std::filesystem::path own = std::filesystem::path(SIDELONG_BIN) / command.front();
  if (std::filesystem::exists(own)) command.front() = own;
  Words words{"env", "-u", "DISPLAY", "ALSOFT_DRIVERS=null"};
  for (const char* kind : {"CONFIG", "DATA", "CACHE"}) {
    words.push_back(fmt::format("XDG_{}_HOME={}", kind, (folder_.path() / kind).string()));
  }
  words.insert(words.end(), environment.begin(), environment.end());
  words.insert(words.end(), command.begin(), command.end());
  std::vector<char*> arguments(words.size() + 1);
  for (std::size_t i = 0; i < words.size(); ++i) arguments[i] = words[i].data();

  // The input is a socket, so that typing to a program that has ended raises no SIGPIPE.
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) throw Error("cannot make a pipe");
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, ends[0], STDIN_FILENO);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, folder_.write("out", "").c_str(), O_WRONLY, 0);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, folder_.write("err", "").c_str(), O_WRONLY, 0);
  const int failure = posix_spawnp(&id_, "env", &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  close(ends[0]);
  input_ = ends[1];
  if (failure != 0) throw Error("cannot start {}", command.front());
}

Process::~Process() {
  close_input();
  if (status_) return;
  kill(id_, SIGKILL);
  waitpid(id_, nullptr, 0);
}

int Process::wait(Time timeout) {
  const Time deadline = steady_now() + timeout;
  while (!status_) {
    int status = 0;
    if (waitpid(id_, &status, WNOHANG) == id_) {
      status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    } else if (steady_now() >= deadline) {
      return -1;
    } else {
      std::this_thread::sleep_for(poll_interval);
    }
  }
  return *status_;
}

bool Process::wait_for(std::string_view text, Time timeout) {
  const Time deadline = steady_now() + timeout;
  for (;;) {
    const bool is_last_check = wait(poll_interval) >= 0 || steady_now() >= deadline;
    if ((out() + err()).find(text) != std::string::npos) return true;
    if (is_last_check) return false;
  }
}

void Process::signal(int number) const {
  if (!status_) kill(id_, number);
}

void Process::type(std::string_view text) const { send(input_, text.data(), text.size(), MSG_NOSIGNAL); }

void Process::close_input() {
  if (input_ >= 0) close(std::exchange(input_, -1));
}

std::string Process::out() const { return text_in(folder_.path() / "out"); }
std::string Process::err() const { return text_in(folder_.path() / "err"); }

}  // namespace sidelong
