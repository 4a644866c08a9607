#pragma once

#include <set>

#include "server/host/access_control.hpp"
#include "server/host/bot_manager.hpp"
#include "server/host/commands.hpp"
#include "server/host/connections.hpp"
#include "server/host/match.hpp"
#include "server/host/room_owner.hpp"

namespace sidelong {

// A host's parts, shared by the code that handles clients' requests, commands and the tick.
struct HostContext {
  HostContext(Transport& network, Records& stored, HostConfig settings);

  Transport& transport;
  Records& records;
  HostConfig config;
  Connections connections{transport};
  AccessControl access{config, records};
  Roster roster;
  ReliableReplicator replicator{config};
  Match match{config, roster, records, replicator};
  BotManager bots{roster, config.bots, config.bot_strength, config.seed};
  std::set<Digest> muted;  // by key, so that joining again does not lift it
  CommandQueue commands;
  std::optional<RoomOwner> owner;  // only in a room that players have made
  std::size_t faults = 0;          // exceptions that cost a connection or a round
  Time now{};
  Tick tick = 0;  // the last tick simulated

  // Counts the seats that people hold in all of the server's rooms.
  std::size_t people_on_server() const {
    return config.directory ? config.directory->people() : roster.people();
  }
  void log(const std::string& line) const;
  // Shows a notice on every screen, and logs it.
  void announce(const std::string& text);
  // Returns the names of the party's seats, or its name as a spectator.
  std::string names_of(const Party& party) const;
  // Returns the one name that the party chats under.
  const std::string& speaker_of(const Party& party) const;
  // Frees the party's seats, and ends its connection if it has one.
  void expel(PartyId id, const DisconnectNotice& notice);
  // Ends a connection that has caused an error, frees its seats, and logs why.
  void drop(PeerId peer, const std::exception& error);
};

}  // namespace sidelong
