#include "client/session/session.hpp"

#include <algorithm>

#include "client/session/client_round.hpp"
#include "client/session/failures.hpp"
#include "client/session/level_downloader.hpp"
#include "client/session/round_recorder.hpp"
#include "client/session/server_connection.hpp"
#include "client/session/session_stats.hpp"
#include "shared/base/format_version.hpp"
#include "shared/protocol/bits.hpp"
#include "shared/protocol/match_updates.hpp"

namespace sidelong {
namespace {

constexpr std::size_t chat_lines_kept = 100;

}  // namespace

class Session::Parts {
 public:
  Parts(SessionConfig settings, Time start) : config(std::move(settings)), now(start) {
    std::copy_n(config.seats.begin(), std::min(config.seats.size(), wanted.size()), wanted.begin());
  }

  void update(const KeySource& keys) {
    connection.poll(now,
                    {[&] { join(); }, [&](Channel channel, ByteSpan bytes) { receive(channel, bytes); }});
    if (connection.is_welcome()) {
      if (const std::optional<WantLevel> request = downloader.take_request()) connection.send(*request);
      if (client_round) run_round(keys);
    }
    if (connection.has_ended()) recorder.finish();
    connection.flush();
  }

  Time slowed(Time time) const { return time * match.round.assists.speed_percent / 100; }

  const Member* member_in(std::size_t seat) const {
    const auto member = match.members.find(seat_ids.at(seat));
    return member == match.members.end() ? nullptr : &member->second;
  }

  SessionConfig config;
  Time now;
  Time game_time = now;  // runs slower while the round does
  ServerConnection connection{config, now};
  LevelDownloader downloader{config.level_cache, config.shared_levels};
  RoundRecorder recorder{config};
  SessionStats stats;
  EventQueue events;
  MatchState match;
  PartyId party = 0;
  std::optional<RoomInfo> room;
  Clocks clocks;
  std::optional<ClientRound> client_round;
  SeatChoices wanted;
  std::array<PlayerId, limits::seats> seat_ids{no_player, no_player, no_player, no_player};
  std::deque<ChatLine> chat;
  std::uint64_t chat_lines_seen = 0;

 private:
  void join() {
    for (std::size_t seat = 0; seat < wanted.size(); ++seat) {
      if (wanted[seat] && member_in(seat)) wanted[seat] = member_in(seat)->choice;
    }
    const Join join{config.password.substr(0, limits::password_bytes),
                    config.token,
                    wanted,
                    config.is_automatic,
                    newest_rules,
                    config.spectator_name};
    connection.send(config.room ? ClientMessage(JoinRoom{*config.room, join}) : join);
  }

  void run_round(const KeySource& keys) {
    if (const std::optional<Inputs> inputs = client_round->advance(game_time, keys)) connection.send(*inputs);
    stats.note_seats(client_round->predictor());
  }

  void receive(Channel channel, ByteSpan bytes) {
    try {
      if (channel == Channel::unreliable) return on_snapshot(bytes);
      if (const std::optional<ServerMessage> message = decode_server_message(bytes)) on_message(*message);
    } catch (const Malformed& error) {
      connection.end(
          failure_from({.cause = CloseCause::broken, .detail = error.what()}, config.server_label, true));
    }
  }

  void check_update(const Round& round) const {
    if (round.level_hash != match.round.level_hash || round.mode != match.round.mode)
      throw Malformed("a round changed its level");
    if (client_round && round.start != match.round.start) throw Malformed("a round changed its start");
  }

  void on_message(const ServerMessage& message) {
    const Round* round = std::get_if<Round>(&message);
    const bool is_new_round = round && round->number != match.round.number;
    if (round && !is_new_round) check_update(*round);
    if (is_new_round || std::holds_alternative<Welcome>(message)) leave_round();
    if (const auto* changes = std::get_if<Changes>(&message); changes && downloader.level()) {
      check_against(*downloader.level(), *changes);
    }
    apply_message(match, message);
    recorder.add(message);
    if (is_new_round) begin_round();
    std::visit([&](const auto& content) { on(content); }, message);
  }

  void on(const auto& /*only about the match*/) {}

  void on(const Welcome& welcome) {
    connection.note_welcome();
    party = welcome.party;
    changes_received_ = 0;
    clocks = {};
  }

  void on(const RoomInfo& info) {
    if (!config.room) return;
    room = info;
    config.room->code = info.code;  // so that reconnecting makes no second room
  }

  void on(const DisconnectNotice& notice) {
    if (config.room && !connection.has_ever_joined() && notice.cause == DisconnectNotice::Cause::broken)
      return connection.end(too_old_for_rooms(config.server_label));
    connection.end(failure_from(notice, config.server_label, !config.password.empty()));
  }

  void on(const RosterChange& /*change*/) {
    seat_ids.fill(no_player);
    for (const auto& [id, member] : match.members) {
      if (member.party == party) seat_ids[member.seat] = id;
    }
    stats.note_roster(match, party);
    if (client_round) client_round->note_roster_change();
  }

  void on(const Round& /*round*/) {
    if (client_round) client_round->note_news();
  }

  void on(const Changes& changes) {
    ++changes_received_;
    if (client_round) client_round->add(changes);
  }

  void on(const ChatLine& line) {
    chat.push_back(line);
    if (chat.size() > chat_lines_kept) chat.pop_front();
    ++chat_lines_seen;
  }

  void on(const LevelPiece& piece) {
    if (downloader.level()) return;
    try {
      downloader.add(piece, now);
      if (downloader.level()) report_level();
    } catch (const NewerFormat& error) {
      connection.end(Failure{Failure::Kind::other_version,
                             fmt::format("cannot play on {}: {}", config.server_label, error.what())});
    } catch (const Error& error) {
      connection.end(Failure{Failure::Kind::bad_level,
                             fmt::format("{} sent a level that cannot be used ({}); tell its host",
                                         config.server_label, error.what())});
    }
  }

  void leave_round() {
    recorder.finish();
    client_round.reset();
    history_.clear();
    events = {};
  }

  void begin_round() {
    // After a reconnection the round may be the one that was left, with its counts still running.
    if (std::exchange(counted_round_, match.round.number) != match.round.number) stats.note_new_round();
    downloader.begin(match.round, now);
    if (downloader.level()) report_level();
  }

  // Sends HaveLevel, after validating the match state that arrived while the level was downloading.
  void report_level() {
    for (const ServerMessage& message : describe(match, 0)) {
      if (const auto* changes = std::get_if<Changes>(&message)) check_against(*downloader.level(), *changes);
    }
    connection.send(HaveLevel{match.round.number});
  }

  void on_snapshot(ByteSpan bytes) {
    if (!connection.is_welcome() || !downloader.level() || match.round.start == never) return;
    if (!decode_snapshot(bytes, history_, incoming_)) return;
    const Tick ahead = client_round ? incoming_.tick - client_round->newest_snapshot() : ticks_per_snapshot;
    const bool is_stale =
        ahead <= -SnapshotHistory::capacity || history_.slot_for(incoming_.tick).tick == incoming_.tick;
    if (is_stale || incoming_.round != static_cast<std::uint8_t>(match.round.number)) return;
    check_against(*downloader.level(), incoming_);
    Snapshot& snapshot = history_.slot_for(incoming_.tick);
    std::swap(snapshot, incoming_);

    if (!client_round) client_round.emplace(match, downloader.level(), party, clocks, events, snapshot);
    for (const DoorChange& change : snapshot.doors) {
      if (match.add_door(change)) client_round->note_news();
    }
    stats.note_snapshot(
        snapshot, client_round->add(snapshot, changes_received_, game_time, slowed(connection.round_trip())));
    connection.meter().note_snapshot(std::max(ahead, 0) / ticks_per_snapshot, now);
    if (ahead > 0)
      recorder.add(snapshot, client_round->predictor().lantern_paths().lanterns, match, downloader.bundle());
  }

  std::uint8_t changes_received_ = 0;
  std::uint32_t counted_round_ = 0;
  SnapshotHistory history_;
  Snapshot incoming_;
};

Session::Session(SessionConfig config, Time now) : parts_(std::make_unique<Parts>(std::move(config), now)) {}

Session::~Session() = default;

void Session::update(Time now, const KeySource& keys) {
  parts_->game_time += parts_->slowed(now - std::exchange(parts_->now, now));
  parts_->update(keys);
}

Time Session::next_tick_at() const {
  return parts_->now + (parts_->client_round ? parts_->clocks.own.until_next_tick() : from_ticks(1));
}

SessionState Session::state() const {
  const ServerConnection& connection = parts_->connection;
  if (connection.has_ended()) return SessionState::ended;
  if (!connection.is_welcome())
    return connection.has_ever_joined() ? SessionState::reconnecting : SessionState::connecting;
  if (match_state().round.number == 0) return SessionState::connecting;
  return level() ? SessionState::in_match : SessionState::downloading;
}

const std::optional<Failure>& Session::failure() const { return parts_->connection.failure(); }

double Session::download_progress() const { return parts_->downloader.progress(); }

const MatchState& Session::match_state() const { return parts_->match; }

PartyId Session::party() const { return parts_->party; }

const std::optional<RoomInfo>& Session::room() const { return parts_->room; }

const LevelPtr& Session::level() const { return parts_->downloader.level(); }

const Member* Session::member_in(std::size_t seat) const { return parts_->member_in(seat); }

const std::deque<ChatLine>& Session::chat() const { return parts_->chat; }

std::uint64_t Session::chat_lines_seen() const { return parts_->chat_lines_seen; }

std::optional<Frame> Session::frame() const {
  if (!parts_->client_round) return std::nullopt;
  Frame frame = parts_->client_round->frame();
  NetStats link = parts_->connection.meter().figures(parts_->now);
  link.lead_ticks = frame.link.lead_ticks;
  link.delay_ticks = frame.link.delay_ticks;
  link.corrections = parts_->stats.corrections();
  frame.link = link;
  return frame;
}

Events Session::take_events() { return parts_->events.take(); }

void Session::set_seat(std::size_t seat, const std::optional<SeatChoice>& choice) {
  parts_->wanted.at(seat) = choice;
  parts_->connection.send(SetSeat{static_cast<std::uint8_t>(seat), choice});
}

void Session::vote(std::size_t seat, std::size_t option) {
  parts_->connection.send(Vote{static_cast<std::uint8_t>(seat), static_cast<std::uint8_t>(option)});
}

void Session::say(const std::string& text) { parts_->connection.send(Say{text}); }

void Session::order(const ClientMessage& message) { parts_->connection.send(message); }

void Session::leave() {
  parts_->connection.end(std::nullopt);
  parts_->connection.flush();
  parts_->recorder.finish();
}

SessionReport Session::report() const { return parts_->stats.report(); }

}  // namespace sidelong
