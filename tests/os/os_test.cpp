// What shared/os promises on every desktop. These tests also run under wine.
#include <atomic>
#include <thread>

#include <gmock/gmock.h>

#include "shared/base/write_failures.hpp"
#include "shared/os/interfaces.hpp"
#include "shared/os/name_lookup.hpp"
#include "shared/os/udp_pipe.hpp"
#include "tests/support/eventually.hpp"
#include "tests/support/scratch_folder.hpp"

namespace sidelong {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(SystemFiles, HaveNamesInAnyScript) {
  const ScratchFolder folder;
  const std::string name = "Čeň 世界/мир 🙂.txt";
  EXPECT_EQ(read_text_file(folder.write(name, "a\r\nb\x1A"), 9), "a\r\nb\x1A");
  const std::filesystem::recursive_directory_iterator entries(folder.path());
  EXPECT_EQ(entries->path().filename().string(), "Čeň 世界");
}

TEST(SystemFiles, AreNeverSeenHalfWritten) {
  const ScratchFolder folder;
  constexpr std::size_t size = 1 << 18;
  const std::filesystem::path file = folder.write("file", std::string(size, 'a'));
  std::atomic<bool> is_done = false;
  const std::jthread writer([&] {
    for (char letter = 'b'; letter <= 'z'; ++letter)
      EXPECT_NO_THROW(folder.write("file", std::string(size, letter)));
    is_done = true;
  });
  while (!is_done) {
    const Bytes content = read_file(file, size);
    ASSERT_EQ(std::ranges::count(content, content.at(0)), size);
    std::this_thread::sleep_for(std::chrono::milliseconds(3));
  }
}

TEST(SystemFiles, AFailedWriteLeavesNothingBehind) {
  const ScratchFolder folder;
  const std::filesystem::path taken = folder.write("taken/file", "").parent_path();
  EXPECT_THAT([&] { write_file(taken, bytes_of("text")); }, ThrowsMessage<CannotWrite>(HasSubstr("taken")));
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
}

TEST(SystemFiles, ChangeTheirStampWithEachSave) {
  const ScratchFolder folder;
  const std::filesystem::path file = folder.write("file", "a");
  const FileStamp first = stamp_of(file);
  EXPECT_EQ(stamp_of(file), first);
  EXPECT_NE(stamp_of(folder.write("file", "b")), first);
  EXPECT_EQ(stamp_of(folder.path() / "none"), FileStamp{});
}

TEST(SystemFiles, AreLockedByOneHolderAtATimeAndStayReadable) {
  const ScratchFolder folder;
  const std::filesystem::path file = folder.write("file", "a");
  std::optional<Descriptor> held = try_lock_file(file);
  ASSERT_TRUE(held->is_open());
  EXPECT_FALSE(try_lock_file(file).is_open());
  EXPECT_EQ(read_text_file(file, 1), "a");
  held.reset();
  EXPECT_TRUE(try_lock_file(file).is_open());
}

TEST(SystemFiles, AFoldersLockKeepsUpdatesApart) {
  const ScratchFolder folder;
  const std::filesystem::path file = folder.write("count", "");
  const auto add_ten = [&] {
    for (int i = 0; i < 10; ++i) {
      const Descriptor lock = lock_folder(folder.path());
      folder.write("count", read_text_file(file, 99) + "x");
    }
  };
  {
    const std::jthread other(add_ten);
    add_ten();
  }
  EXPECT_EQ(read_text_file(file, 99).size(), 20);
}

Pipe::Datagram next_datagram(Pipe& pipe) {
  std::optional<Pipe::Datagram> datagram;
  EXPECT_TRUE(eventually([&] { return (datagram = pipe.receive()).has_value(); }));
  return datagram.value_or(Pipe::Datagram{});
}

void send_text(Pipe& pipe, const Route& to, std::string_view text) {
  pipe.send(to, std::array{bytes_of(text)});
  pipe.flush();
}

TEST(SystemSockets, CarryDatagramsBothWaysInEitherFamily) {
  for (const char* loopback : {"127.0.0.1", "::1"}) {
    Route server{*parse_ip(loopback)};
    if (!server.address.is_ipv4() && !has_ipv6()) continue;
    const std::unique_ptr<Pipe> bound = bind_udp_pipe(server.address, server.port);
    const std::unique_ptr<Pipe> client = connect_udp_pipe(server);
    send_text(*client, server, "ping");
    const Pipe::Datagram ping = next_datagram(*bound);
    EXPECT_EQ(text_of(ping.bytes), "ping");
    EXPECT_EQ(to_string(ping.from.address), loopback);
    send_text(*bound, ping.from, "pong");
    EXPECT_EQ(text_of(next_datagram(*client).bytes), "pong");
  }
}

TEST(SystemSockets, ATakenPortIsNamedAndAClosedOneRefuses) {
  Route server{*parse_ip("127.0.0.1")};
  std::unique_ptr<Pipe> bound = bind_udp_pipe(server.address, server.port);
  EXPECT_THAT([&] { bind_udp_pipe(server.address, server.port); }, ThrowsMessage<Error>(HasSubstr("in use")));
  bound.reset();
  const std::unique_ptr<Pipe> client = connect_udp_pipe(server);
  EXPECT_TRUE(eventually([&] {
    send_text(*client, server, "ping");
    client->receive();
    return client->take_refusal();
  }));
}

TEST(SystemSockets, LoopbackIsListedAndNamed) {
  EXPECT_TRUE(std::ranges::any_of(working_interfaces(),
                                  [](const Interface& one) { return one.address.is_loopback(); }));
  EXPECT_TRUE(resolve_to_one("localhost").is_loopback());
  EXPECT_EQ(parse_ip("fe80::7%12")->zone, 12);
}

}  // namespace
}  // namespace sidelong
