// record_samples FROM TO: has today's programs make a release's samples, from the typed files in FROM.
#include <cstdio>

#include "client/settings/progress.hpp"
#include "shared/net/server_info.hpp"
#include "shared/udp/udp_transport.hpp"
#include "tests/e2e/virtual_display.hpp"
#include "tests/formats/interface.hpp"
#include "tests/formats/readings.hpp"
#include "tests/formats/record_conversations.hpp"

namespace sidelong {
namespace {

namespace fs = std::filesystem;

void require(bool holds, const Process& process) {
  if (!holds) throw Error("a program did not do as expected: {}{}", process.out(), process.err());
}

// Returns the first message to arrive. `greeting` is sent on connecting.
Bytes first_message(Transport& transport, ByteSpan greeting) {
  Bytes first;
  const bool came = eventually([&] {
    transport.poll(steady_now(), [&](const NetEvent& event) {
      if (event.kind == NetEvent::Kind::connected && !greeting.empty())
        transport.send(event.peer, Channel::reliable, greeting);
      if (first.empty()) first.assign(event.bytes.begin(), event.bytes.end());
    });
    transport.flush();
    return !first.empty();
  });
  if (!came) throw Error("no hello came");
  return first;
}

void record_hellos(const fs::path& to, const Address& server) {
  const UdpServer listener = listen_udp({.address = {"127.0.0.1", 0}});
  const Process bots(
      {"sidelong-bots", to_string(listener.socket->address()), "--clients", "1", "--seconds", "60"});
  const Bytes hello = first_message(*listener.transport, {});
  write_file(to / "network/client.hello", hello);
  write_file(to / "network/server.hello", first_message(*connect_udp(server), hello));
}

// A player joins, wins a race by holding one key, and is banned.
void record_server_run(const fs::path& to) {
  const ScratchFolder scratch;
  const fs::path password = scratch.write("password", "sesame");
  SampleServer server(to, {"--record", to / "server/round.replay", "--password-file", password});
  const VirtualDisplay display;
  Process game = display.run({"sidelong", "join", to_string(server.address), "--players", "1", "--name",
                              "Zoë", "--password-file", password, "--data-dir", to / "player"});
  require(server.process.wait_for("round 1"), game);
  require(eventually([&] {
            display.xdotool({"keydown", "d"});
            return exists(to / "player/replays");
          }),
          game);

  const Bytes query = make_status_query(123'456'789'012);
  write_file(to / "network/status.query", query);
  write_file(to / "network/status.reply", ask_by_udp(server.address.port, query));
  server.process.type("ban Zoë too fast\n");
  require(game.wait() == 1, game);
  record_hellos(to, server.address);
  server.process.type("quit\n");
  require(server.process.wait() == 0, server.process);
  remove_all(to / "player/cache");
}

void record_journey(const fs::path& to) {
  Conversation list;
  write_conversation(to / "network/room.txt", record_room(to, list));
  write_conversation(to / "network/list.txt", list);
  ProgressFile(to / "player/progress.toml").add("first-steps", {1234, 2, true});

  Process server({"sidelong-server", "--bind", "127.0.0.1", "--port", "0", "--level",
                  to / "typed/journey.tmx", "--record", to / "server/journey.replay"});
  Process bots(
      {"sidelong-bots", address_of(server), "--clients", "2", "--behaviour", "play", "--seconds", "20"});
  require(bots.wait() == 0, bots);
  server.type("quit\n");
  require(server.wait() == 0, server);
}

void record_samples(const fs::path& from, const fs::path& to) {
  if (!create_directories(to)) throw Error("{} exists, and samples are never replaced", to.string());
  copy(from / "typed", to / "typed");
  create_directory(to / "new");
  Process tool({"sidelong-level", "new", to / "new/map.tmx"});
  require(tool.wait() == 0, tool);
  remove(to / "new/sidelong.tiled-project");  // it names this machine's folders
  record_server_run(to);
  write_conversation(to / "network/match.txt", record_match(to));
  write_conversation(to / "network/crowd.txt", record_crowd(to));
  record_journey(to);
  write_file(to / "readings.txt", bytes_of(readings_of(Samples(to))));
  std::string promises;
  for (const std::string& promise : interface_today(Samples(to))) promises += promise + '\n';
  write_file(to / "interface.txt", bytes_of(promises));
}

}  // namespace
}  // namespace sidelong

int main(int count, char** words) {
  try {
    if (count != 3) throw sidelong::Error("give the folder of the last samples, and one for the new");
    sidelong::record_samples(words[1], std::filesystem::absolute(words[2]));
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "record_samples: %s\n", error.what());
    return 1;
  }
}
