#include <netinet/in.h>
#include <sys/socket.h>

#include "shared/os/descriptor.hpp"
#include "tests/e2e/virtual_display.hpp"

namespace sidelong {
namespace {

void expect_refusal(Process&& program, std::string_view cause, int status = 1) {
  EXPECT_EQ(program.wait(), status) << program.err();
  EXPECT_THAT(program.err(), testing::HasSubstr(std::string(cause)));
  EXPECT_EQ(std::ranges::count(program.err(), '\n'), 1) << program.err();
}

// A UDP port on loopback that takes datagrams and answers none.
struct SilentPort {
  SilentPort() {
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    auto* any = reinterpret_cast<sockaddr*>(&address);
    if (bind(socket_.get(), any, size) != 0 || getsockname(socket_.get(), any, &size) != 0)
      throw Error("no port");
    number = std::to_string(ntohs(address.sin_port));
  }

  Descriptor socket_{socket(AF_INET, SOCK_DGRAM | SOCK_CLOEXEC, 0)};
  std::string number;
};

TEST(BadInput, WrongUsage) {
  expect_refusal(Process({"sidelong", "local", "--players", "5"}), "--players", 2);
  expect_refusal(Process({"sidelong", "local", "--size", "wide"}), "1280x720", 2);
  expect_refusal(Process({"sidelong", "local", "--mode", "tag"}), "--mode", 2);
  expect_refusal(Process({"sidelong", "local", "--seconds", "nan"}), "--seconds", 2);
  expect_refusal(Process({"sidelong", "local", "--players", "1", "--name", "A", "--name", "B"}), "--name", 2);
  expect_refusal(Process({"sidelong", "--screenshot", "level.tmx"}), ".png", 2);
  expect_refusal(Process({"sidelong", "join"}), "SERVER", 2);
  expect_refusal(Process({"sidelong", "dance"}), "dance", 2);
}

TEST(BadInput, NoDisplay) {
  expect_refusal(Process({"sidelong"}), "no display");
  expect_refusal(Process({"sidelong", "local", "--players", "2"}), "no display");
}

TEST(BadInput, BadFiles) {
  const ScratchFolder folder;
  const auto local = [&](const std::string& level) {
    return Process({"sidelong", "local", "--players", "1", "--level", level});
  };
  expect_refusal(local("no-such-level"), "no-such-level");
  expect_refusal(local(folder.write("short.txt", "Width 3\nHeight 2\n2 0 4\n1 1\n")), "short.txt");
  expect_refusal(local(folder.write("empty.txt", "Width 2\nHeight 2\n0 4\n1 1\n")), "spawn");
  folder.write("player.key", "junk");
  for (const Words& command : {Words{"sidelong", "--data-dir", folder.path(), "local"},
                               Words{"sidelong", "--data-dir", folder.path(), "join", "127.0.0.1"}}) {
    expect_refusal(Process(command), "player.key");
  }
  expect_refusal(Process({"sidelong", "watch", folder.write("junk.replay", "junk")}), "junk.replay");
}

TEST(BadInput, APortInUse) {
  const SilentPort taken;
  expect_refusal(
      Process({"sidelong", "host", "--players", "1", "--bind", "127.0.0.1", "--port", taken.number}),
      "in use");
}

TEST(BadInput, NoAnswer) {
  const SilentPort silent;
  const VirtualDisplay display;
  const std::string address = "127.0.0.1:" + silent.number;
  expect_refusal(display.run({"sidelong", "join", address, "--players", "1"}), "no answer");
  expect_refusal(display.run({"sidelong", "join", address, "--seconds", "0.1"}), "no answer");
}

// This test runs in a network namespace of its own, so that no name server is asked.
TEST(BadInput, AnUnknownHost) {
  if (Process({"unshare", "-rn", "true"}).wait() != 0) GTEST_SKIP() << "this machine allows no namespaces";
  expect_refusal(VirtualDisplay().run({"unshare", "-rn", std::string(SIDELONG_BIN) + "/sidelong", "join",
                                       "nowhere.invalid", "--players", "1"}),
                 "nowhere.invalid");
}

TEST(BadInput, AFullServerAndOneThatGoesAway) {
  const VirtualDisplay display;
  for (const int signal : {SIGTERM, SIGKILL}) {
    Process server({"sidelong-server", "--bind", "127.0.0.1", "--port", "0", "--max-players", "1"});
    const std::string address = address_of(server);
    Process first = display.run({"sidelong", "join", address, "--players", "1", "--name", "Early"});
    ASSERT_TRUE(server.wait_for("Early"));
    expect_refusal(display.run({"sidelong", "join", address, "--players", "1"}), "full");
    server.signal(signal);
    expect_refusal(std::move(first), signal == SIGTERM ? "shut down" : "gone away");
  }
}

TEST(BadInput, AWrongPasswordFileFailsWithoutAsking) {
  const ScratchFolder folder;
  Process server({"sidelong-server", "--bind", "127.0.0.1", "--port", "0", "--password-file",
                  folder.write("right", "open sesame")});
  const std::string address = address_of(server);
  const VirtualDisplay display;
  expect_refusal(
      display.run({"sidelong", "join", address, "--password-file", folder.write("wrong", "guess")}),
      "wrong password");
}

TEST(BadInput, DamagedSettingsAreReportedAndTheGameStillRuns) {
  const ScratchFolder folder;
  folder.write("settings.toml", "[sound\n");
  expect_refusal(VirtualDisplay().run({"sidelong", "--data-dir", folder.path(), "--seconds", "0"}),
                 "settings.toml: line 1", 0);
}

// A file where the folder should be stands for a read-only or full disk, which root cannot be given.
TEST(BadInput, AFolderThatCannotBeWrittenCostsOneWarning) {
  const ScratchFolder folder;
  const std::string data = folder.write("file", "") / "data";
  const std::string level = folder.write("coin.txt", "Width 3\nHeight 3\n0 2 0\n0 4 0\n1 1 1\n");
  Process server(
      {"sidelong-server", "--bind", "127.0.0.1", "--port", "0", "--data-dir", data, "--level", level});
  const std::string address = address_of(server);
  const VirtualDisplay display;
  for (Words command : {Words{"sidelong", "local", "--level", level}, {"sidelong", "join", address}}) {
    command.insert(command.end(), {"--players", "1", "--seconds", "4", "--data-dir", data});
    expect_refusal(display.run(command), "may not be kept", 0);
  }
  server.signal(SIGTERM);
  expect_refusal(std::move(server), "may not be kept", 0);
}

TEST(BadInput, ARestartedClientIsNotOneTooManyForItsAddress) {
  const ScratchFolder folder;
  Process server({"sidelong-server", "--bind", "127.0.0.1", "--port", "0", "--max-per-address", "1"});
  const std::string address = address_of(server);
  const Words join{"sidelong", "join", address, "--players", "1", "--data-dir", folder.path()};
  const VirtualDisplay display;
  Process first = display.run(join);
  ASSERT_TRUE(server.wait_for("joined from"));
  expect_refusal(Process({"sidelong-bots", address, "--clients", "1", "--seconds", "20"}), "your address");
  first.signal(SIGKILL);
  first.wait();
  Words again = join;
  again.insert(again.end(), {"--seconds", "8"});  // a refusal would still end it at once
  Process second = display.run(again);
  EXPECT_EQ(second.wait(), 0) << second.err();
}

}  // namespace
}  // namespace sidelong
