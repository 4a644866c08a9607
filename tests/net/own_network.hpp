#pragma once

#include <fstream>
#include <functional>

#include <fcntl.h>
#include <gtest/gtest.h>
#include <sched.h>
#include <sys/wait.h>

#include "shared/base/error.hpp"
#include "shared/os/descriptor.hpp"

namespace sidelong {

// Two network namespaces, 10.77.0.2 and 10.77.0.1 (also 2001:db8::2 and ::1), joined by a cable to each other
// and to nothing else. A socket, thread or program belongs to the one that its maker was in.
class OwnNetwork {
 public:
  // Throws Error where namespaces are not permitted. The process must have one thread.
  OwnNetwork() {
    const std::string user = fmt::format("0 {} 1", getuid());
    const std::string group = fmt::format("0 {} 1", getgid());
    if (unshare(CLONE_NEWUSER | CLONE_NEWNET | CLONE_NEWNS) != 0) throw Error("namespaces are not permitted");
    std::ofstream("/proc/self/setgroups") << "deny";
    std::ofstream("/proc/self/uid_map") << user;
    std::ofstream("/proc/self/gid_map") << group;
    there_ = Descriptor(open("/proc/self/ns/net", O_RDONLY));
    if (unshare(CLONE_NEWNET) != 0) throw Error("a second namespace is not permitted");
    here_ = Descriptor(open("/proc/self/ns/net", O_RDONLY));
    ip(fmt::format("link add lan type veth peer name lan netns /proc/self/fd/{}", there_.get()));
    over_there([] { bring_up(1); });
    bring_up(2);
    ip("route add default via 10.77.0.1");
  }

  void over_there(const std::function<void()>& action) const {
    if (setns(there_.get(), CLONE_NEWNET) != 0) throw Error("cannot enter the other namespace");
    action();
    if (setns(here_.get(), CLONE_NEWNET) != 0) throw Error("cannot come back from the other namespace");
  }

  static void ip(const std::string& words) {
    if (std::system(("PATH=$PATH:/usr/sbin:/sbin ip " + words).c_str()) != 0)
      throw Error("ip {} failed", words);
  }

 private:
  static void bring_up(int machine) {
    std::ofstream("/proc/sys/net/ipv6/conf/lan/accept_dad") << 0;  // so that addresses work at once
    ip("link set lo up");
    ip(fmt::format("address add 10.77.0.{}/24 dev lan", machine));
    ip(fmt::format("address add 2001:db8::{}/64 dev lan nodad", machine));
    ip("link set lan up");
  }

  Descriptor there_;
  Descriptor here_;
};

// Runs the test in a child process that can reach no real network, or skips it.
inline void in_own_network(const std::function<void(const OwnNetwork&)>& test) {
  constexpr int skipped = 77;
  std::fflush(nullptr);
  const pid_t child = fork();
  ASSERT_GE(child, 0);
  if (child == 0) {
    alarm(300);
    std::optional<OwnNetwork> network;
    try {
      test(network.emplace());
    } catch (const std::exception& error) {
      std::fprintf(stderr, "%s\n", error.what());
      _exit(network ? 1 : skipped);
    }
    std::fflush(nullptr);
    _exit(testing::Test::HasFailure() ? 1 : 0);
  }
  int status = 0;
  waitpid(child, &status, 0);
  if (WIFEXITED(status) && WEXITSTATUS(status) == skipped) {
    GTEST_SKIP() << "this machine does not let the test make network namespaces with a veth pair";
  }
  EXPECT_EQ(status, 0);
}

}  // namespace sidelong
