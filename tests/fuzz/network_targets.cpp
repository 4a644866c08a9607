#include <deque>
#include <stdexcept>

#include "client/session/session.hpp"
#include "server/rooms/rooms.hpp"
#include "shared/crypto/handshake.hpp"
#include "shared/math/tick_time.hpp"
#include "shared/net/server_info.hpp"
#include "shared/protocol/bits.hpp"
#include "shared/protocol/messages.hpp"
#include "shared/protocol/snapshot.hpp"
#include "tests/fuzz/targets.hpp"

namespace sidelong {
namespace {

constexpr Time fuzz_step = std::chrono::milliseconds(34);
constexpr std::size_t max_fuzzed_messages = 40;

// Delivers one message a poll, whose first byte picks the channel and one of two peers.
// Whatever it delivers, the answers must be within the limits.
class ScriptedTransport : public Transport {
 public:
  ScriptedTransport(std::vector<ByteSpan> script, PeerId peers)
      : script_(script.begin(), script.end()), peers_(peers) {}

  void poll(Time /*now*/, const Handler& handler) override {
    for (; connected_ < peers_; ++connected_) handler({NetEvent::Kind::connected, connected_});
    if (script_.empty()) return;
    const ByteSpan next = script_.front();
    script_.pop_front();
    if (next.empty()) return;
    handler({NetEvent::Kind::message, (next[0] >> 2) % peers_, static_cast<Channel>((next[0] & 3) % 3),
             next.subspan(1)});
  }

  void send(PeerId /*peer*/, Channel channel, ByteSpan bytes) override {
    if (bytes.size() > (channel == Channel::unreliable ? max_unreliable_bytes : max_reliable_bytes)) {
      throw std::logic_error("a message is over the transport's limit");
    }
    sent.emplace_back(channel, Bytes(bytes.begin(), bytes.end()));
  }

  void flush() override {}
  void close(PeerId /*peer*/, CloseCause /*cause*/) override {}
  PeerInfo info(PeerId /*peer*/) const override { return {"fuzz"}; }

  std::vector<std::pair<Channel, Bytes>> sent;

 private:
  std::deque<ByteSpan> script_;
  PeerId peers_;
  PeerId connected_ = 0;
};

const Stage& fuzzing_stage() {
  static const Stage stage = make_stage("fuzz", std::make_shared<const Level>(fuzzing_level()), ModeId::rush);
  return stage;
}

const Stage& journey_stage() {
  static const Stage stage =
      make_stage("journey", std::make_shared<const Level>(fuzzing_journey()), ModeId::journey);
  return stage;
}

Bytes addressed(std::uint8_t first, Bytes message) {
  message.insert(message.begin(), first);
  return message;
}

std::vector<ByteSpan> script_of(ByteSpan input) {
  std::vector<ByteSpan> script = split_input(input);
  script.resize(std::min(script.size() + 3, max_fuzzed_messages));
  return script;
}

// Fuzzes the real rooms with two clients, both admins so that commands are reached.
bool try_client_messages(ByteSpan input) {
  const std::vector<ByteSpan> script = script_of(input);
  ScriptedTransport transport(script, 2);
  Records records;
  // Codes are HHHHHH, KKKKKK and so on, so that a script can name a room.
  Rooms rooms(transport, records,
              {.playlist = {fuzzing_stage()},
               .max_players = 5,
               .admins = {Digest{}},
               .on_recording = [](auto, const auto&) {}},
              {.max_rooms = 2, .shipped = {journey_stage()}, .random = [calls = std::uint64_t{0}]() mutable {
                 return calls++ / 7;
               }});
  for (std::size_t i = 0; i < script.size(); ++i) rooms.tick(fuzz_step * i);
  const Host* const room = rooms.find("HHHHHH");
  const bool is_played = !(room ? *room : rooms.main()).world().slots.empty();
  rooms.shut_down();
  if (rooms.status().totals.faults > 0) throw std::logic_error("the host had to contain an exception");
  return is_played;
}

std::vector<Bytes> client_seeds() {
  const auto from = [](int peer, const ClientMessage& message) {
    return addressed(peer << 2, encode(message));
  };
  return {
      join_input({from(0, Join{"", {1}, {SeatChoice{"Ann"}}}),
                  from(1, Join{"", {2}, {SeatChoice{}, SeatChoice{}}}), from(0, WantLevel{1, 0, 99}),
                  from(0, HaveLevel{1}), from(1, HaveLevel{1}),
                  from(0, Inputs{9, 3, {{{{key::right}, 2}, 4}}}), from(1, SetSeat{2, SeatChoice{"Bo", 3}}),
                  from(0, Vote{0, 1}), from(0, Say{"/mute #1"}), from(0, Say{"/ban Bo now"}),
                  from(0, Say{"/mode race"}), from(0, HaveLevel{2}), from(1, Leave{})}),
      join_input({from(0, JoinRoom{{}, {"", {1}, {SeatChoice{"Ann"}}}}),
                  from(1, JoinRoom{{"HHHHHH"}, {"", {2}, {SeatChoice{}}}}),
                  from(0, RoomSettings{.is_listed = true, .bots = 1}), from(0, Browsing{"T"}),
                  from(0, ChooseLevels{{"none"}}), from(0, SkipCheckpoint{}), from(1, Say{"/room 1 rooms"}),
                  from(0, Leave{}), from(1, HaveLevel{1}), from(1, Say{"a"}), from(1, Say{"b"}),
                  from(1, Say{"c"}), from(1, Say{"d"})}),
      join_input({from(0, JoinRoom{{}, {"", {1}, {SeatChoice{"Ann"}}, false, newest_rules, "Ann"}}),
                  from(1, ListRooms{}), from(0, ChooseLevels{{"journey"}, ModeId::journey}),
                  from(0, HaveLevel{2}), from(0, Inputs{9, 3, {{{{key::right | key::call}, 2, 6}, 4}}}),
                  from(0, SkipCheckpoint{})})};
}

// With one peer, this bit of an input's first byte is free to say that the client has asked for a room.
constexpr std::uint8_t asks_for_room = 4;

// Fuzzes the real session with a server's messages.
bool try_server_messages(ByteSpan input) {
  const std::vector<ByteSpan> script = script_of(input);
  const bool wants_room = !input.empty() && (input.front() & asks_for_room);
  Session session({.connector = [&] { return std::make_unique<ScriptedTransport>(script, 1); },
                   .seats = {SeatChoice{}},
                   .on_recording = [](const Recording&) {},
                   .room = wants_room ? std::optional(RoomRequest{}) : std::nullopt},
                  {});
  bool is_drawn = false;
  for (std::size_t i = 0; i < script.size(); ++i) {
    session.update(fuzz_step * i,
                   [](std::size_t, const Observation&) -> Keys { return key::right | key::jump; });
    is_drawn = session.frame().has_value() || is_drawn;
    session.take_events();
  }
  const bool is_where_wanted = session.room().has_value() == wants_room;
  session.leave();
  return is_drawn && is_where_wanted && !session.report().seats.empty();
}

std::vector<Bytes> snapshot_stream() {
  SnapshotHistory history;
  std::vector<Bytes> stream;
  for (Tick tick = 2; tick <= 8; tick += 2) {
    Snapshot& snapshot =
        history.slot_for(tick) = {tick, 1, 0, 1, {{0, {.body = {{one_cell * tick / 2, 2_cells}}}}}};
    const std::array poses{Pose{1, tick, {tick * 9, 48}, {}, pose_flag::grounded}};
    const Snapshot& before = history.slot_for(tick - 2);
    const CodedTracks coded = encode_tracks(tick, poses, {}, before.tracks);
    snapshot.tracks = coded.tracks;
    encode_snapshot(snapshot, tick > 2 ? &before : nullptr, coded.bytes, stream.emplace_back());
  }
  return stream;
}

std::vector<Bytes> server_seeds() {
  const LevelBundle& bundle = *fuzzing_stage().bundle;
  const auto told = [](const ServerMessage& message) { return addressed(0, encode(message)); };
  std::vector<Bytes> script{told(Welcome{"Den"}), told(RosterChange{{{0, 0, 0, {"Ann"}}, {1, 1, 0, {"Bo"}}}}),
                            told(Round{1, false, ModeId::rush, "T", bundle.hash,
                                       static_cast<std::uint32_t>(bundle.packed.size()), 0}),
                            told(LevelPiece{1, bundle.packed})};
  for (const Bytes& snapshot : snapshot_stream()) {
    script.push_back(addressed(1, snapshot));
    script.push_back(
        told(Changes{3, 900, {{0, 0, 3, 3, 99}}, {{0, {1}}}, {{EventKind::coin, 1, 3, {}, 0}}, {{}}}));
  }
  for (const ServerMessage& last : std::initializer_list<ServerMessage>{
           Results{.rows = {{}}, .ballot = {{}}}, VoteCount{{1}}, ChatLine{}, RosterChange{{}, {1}}}) {
    script.push_back(told(last));
  }
  std::vector<Bytes> in_a_room = record_journey().messages;
  in_a_room.insert(in_a_room.begin() + 1,
                   {told(RoomInfo{"HHHHHH", 0, {}, "journey", "http://a/"}), told(SpectatorList{{{1, "Cy"}}}),
                    told(Browsing{"T", "t"}), told(RoomList{true, {{"HHHHHH", "Ann", "T", "Race", 2}}})});
  in_a_room.front().front() |= asks_for_room;
  return {join_input(script), join_input(in_a_room)};
}

bool try_snapshots(ByteSpan input) {
  SnapshotHistory history;
  Snapshot snapshot;
  try {
    for (const ByteSpan bytes : split_input(input)) {
      if (!decode_snapshot(bytes, history, snapshot)) return false;
      history.slot_for(snapshot.tick) = snapshot;
    }
  } catch (const Malformed&) {
    return false;
  }
  return true;
}

// Fuzzes all that is read before a connection is encrypted.
bool try_status(ByteSpan input) {
  if (const std::optional<std::uint64_t> echo = read_status_query(input)) {
    const std::string long_text(input.begin(), input.end());
    if (make_status_reply({*echo, {.name = long_text, .level = long_text, .mode = long_text}}).size() >
        input.size()) {
      throw std::logic_error("a reply is larger than its query");
    }
    return true;
  }
  return read_status_reply(input) ||
         (version_in_hello(input) && Handshake(Role::server, {1, "1"}).agree(input));
}

std::vector<Bytes> status_seeds() {
  return {make_status_query(7), make_status_reply({7, {1, 2, 3, 4, true, "Den", "Level", "Race"}}),
          Handshake(Role::client, {1, "1"}).hello()};
}

}  // namespace

RecordedJourney record_journey() {
  constexpr Tick ticks = 56;
  std::vector<Bytes> script;
  const auto say = [&](const ClientMessage& message) { script.push_back(addressed(0, encode(message))); };
  say(Join{"", {1}, {SeatChoice{"Ann"}}, false, newest_rules});
  say(WantLevel{1, 0, LevelPiece::max_bytes});
  say(HaveLevel{1});
  for (Tick tick = 3; tick < ticks; ++tick) {
    say(Inputs{
        static_cast<std::uint16_t>(tick + 2), (tick - 1) / ticks_per_snapshot, {{{{key::right}, 2, 6}, 2}}});
  }

  RecordedJourney recorded;
  ScriptedTransport transport({script.begin(), script.end()}, 1);
  Records records;
  Host host(transport, records,
            {.playlist = {journey_stage()},
             .on_recording = [&](auto, const Recording& made) { recorded.replay = made.file; }});
  for (Tick tick = 0; tick < ticks; ++tick) host.tick(from_ticks(tick));
  for (const auto& [channel, bytes] : transport.sent) {
    recorded.messages.push_back(addressed(static_cast<std::uint8_t>(channel), bytes));
    if (channel == Channel::unreliable) recorded.snapshots.push_back(bytes);
  }
  host.shut_down();
  return recorded;
}

std::vector<FuzzTarget> network_targets() {
  return {{"client_messages", try_client_messages, client_seeds},
          {"server_messages", try_server_messages, server_seeds},
          {"snapshots", try_snapshots,
           [] { return std::vector{join_input(snapshot_stream()), join_input(record_journey().snapshots)}; }},
          {"status", try_status, status_seeds}};
}

}  // namespace sidelong
