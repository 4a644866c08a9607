#include "server/host/connections.hpp"

#include "shared/protocol/match_updates.hpp"

namespace sidelong {
namespace {

// 16 MB/s between all downloads, which takes a small part of a tick to encrypt.
constexpr int pieces_per_tick = 64;

}  // namespace

void Connections::send(PeerId peer, const ServerMessage& message) {
  send(peer, Channel::reliable, encode(message));
}

void Connections::send(PeerId peer, Channel channel, ByteSpan bytes) {
  bytes_sent_ += bytes.size();
  transport_.send(peer, channel, bytes);
}

void Connections::dismiss(PeerId peer, const DisconnectNotice& notice) {
  send(peer, notice);
  transport_.close(peer, CloseCause::closed);
  all_.erase(peer);
}

void Connections::send_updates(const std::vector<EncodedMessage>& updates, const MatchState& match_state,
                               Tick round_tick) {
  for (const auto& [message, encoded] : updates) {
    for (auto& [peer, connection] : all_) {
      if (connection.has_match_state) tell(connection, message, encoded);
    }
  }
  for (auto& [peer, connection] : all_) {
    if (connection.has_match_state || !connection.party) continue;
    connection.has_match_state = true;
    for (const ServerMessage& message : describe(match_state, round_tick))
      tell(connection, message, encode(message));
  }
}

void Connections::tell(Connection& connection, const ServerMessage& message, ByteSpan encoded) {
  if (std::holds_alternative<Changes>(message)) ++connection.changes_sent;
  if (const auto* round = std::get_if<Round>(&message); round && round->start == never) {
    connection.snapshots.restart();
    connection.level_sent = connection.level_wanted = 0;
  }
  send(connection.peer, Channel::reliable, encoded);
}

void Connections::send_level_pieces(const Round& round, const LevelBundle& bundle) {
  int budget = pieces_per_tick;
  for (int before = 0; budget != before;) {
    before = budget;
    for (auto& [peer, connection] : all_) {
      const std::size_t end = std::min(connection.level_wanted, round.level_bytes);
      if (budget == 0 || connection.level_sent >= end) continue;
      const ByteSpan piece =
          ByteSpan(bundle.packed)
              .subspan(connection.level_sent, std::min(end - connection.level_sent, LevelPiece::max_bytes));
      send(peer, Channel::bulk, encode(LevelPiece{round.number, {piece.begin(), piece.end()}}));
      connection.level_sent += piece.size();
      --budget;
    }
  }
}

}  // namespace sidelong
