#pragma once

#include <optional>
#include <string>

#include <fmt/core.h>

#include "shared/base/text.hpp"
#include "shared/protocol/messages.hpp"
#include "shared/protocol/snapshot.hpp"

namespace sidelong {

// Prints values, field by field. It shares no code with the formats, so it shows a field that has moved even
// if their readers and writers still agree. A field that a later release adds is printed only where it is
// set.
class FieldPrinter {
 public:
  static std::string of(const auto&... values) {
    FieldPrinter printer;
    printer.add(values...);
    return printer.text_.substr(1);
  }

 private:
  void add(const auto&... values) { (one(values), ...); }

  void group(std::string_view name, const auto&... values) {
    text_ += fmt::format(" {}(", name);
    add(values...);
    text_ += " )";
  }

  // Prints fields that came after 0.1.0.
  void added(std::string_view name, bool is_set, const auto&... values) {
    if (is_set) group(name, values...);
  }

  template <typename T>
    requires std::is_arithmetic_v<T> || std::is_enum_v<T>
  void one(T value) {
    text_ += fmt::format(" {}", static_cast<double>(value));
  }

  template <typename T>
  void one(const std::vector<T>& values) {
    text_ += " [";
    for (const T& value : values) add(value);
    text_ += " ]";
  }

  template <typename T>
  void one(const std::optional<T>& value) {
    if (value) return add(*value);
    text_ += " -";
  }

  template <typename T>
  void one(const Pair<T>& pair) {
    add(pair.x, pair.y);
  }

  template <typename... T>
  void one(const std::variant<T...>& message) {
    std::visit([this](const auto& content) { this->add(content); }, message);
  }

  void one(const char* word) { text_ += fmt::format(" {}", word); }
  void one(const std::string& text) { text_ += fmt::format(" \"{}\"", text); }
  void one(const Digest& digest) { text_ += ' ' + to_hex(digest); }
  void one(Fixed value) { add(value.to_double()); }

  void one(const SeatChoice& v) { group("choice", v.name, v.colour, v.ready); }
  void one(const Member& v) { group("member", v.id, v.party, v.seat, v.choice, v.bot, v.away, v.tally); }
  void one(const Record& v) { group("record", v.name, v.value); }
  void one(const Score& v) { group("score", v.coins, v.deaths, v.lives, v.checkpoint, v.finish_tick); }
  void one(const Mark& v) { group("mark", v.thing, v.by, v.made, v.gone_from, v.gone_until); }
  void one(const Event& v) { group("event", v.kind, v.player, v.tick, v.position, v.thing, v.other); }
  void one(const SpilledCoin& v) { group("spilled", v.from, v.to, v.made); }
  void one(const Changes::NewScore& v) { add(v.player, v.score); }
  void one(const Results::Option& v) { group("option", v.title, v.mode, v.votes); }
  void one(const Results::Row& v) {
    group("row", v.id, v.name, v.colour, v.place, v.score, v.points, v.tally, v.personal_best);
  }
  void one(const Inputs::Run& v) {
    const auto& [a, b, c, d] = v.inputs.keys;
    group("run", v.ticks, v.inputs.lag_ticks, a, b, c, d);
    added("lantern lag", v.inputs.lantern_lag_ticks != 0, v.inputs.lantern_lag_ticks);
  }
  void one(const PoseTrack& v) {
    group("pose", v.pose.id, v.pose.tick, v.pose.position, v.pose.pin, v.pose.flags);
  }
  void one(const OwnSeat& v) {
    const Player& p = v.player;
    const Timers& t = p.timers;
    group("seat", v.id, p.body.position, p.body.velocity, p.body.pinned, p.body.pin, p.score, p.status,
          p.held, p.hit, p.wall, p.faces_left, p.has_dash);
    group("timers", t.coyote, t.jump_buffer, t.rise, t.wall_grace, t.wall_push, t.dash, t.respawn,
          t.protection);
    added("rules 2", p.has_rules_2_state(), p.wall_jump.side, p.wall_jump.position, p.ride.mover,
          p.ride.is_lantern, std::vector(p.ride.carries.begin(), p.ride.carries.end()), p.grip.bears,
          p.grip.ghosts, p.grip.just_left, p.grip.pinned_standing, p.flag, p.keeps_pin);
  }
  void one(const DoorChange& v) { group("door", v.door, v.owner, v.at, v.progress, v.opens); }
  void one(const LanternState& v) {
    group("lantern", v.bearer, v.bearer_age, v.target, v.path, v.copy_lag, v.copy_position);
  }

  void one(const Inputs& v) { group("Inputs", v.newest_tick, v.snapshot, v.runs); }
  void one(const Join& v) {
    const auto& [a, b, c, d] = v.seats;
    group("Join", v.password, v.token, a, b, c, d, v.is_automatic);
    added("newer", v.newest_rules > 1 || !v.spectator_name.empty(), v.newest_rules, v.spectator_name);
  }
  void one(const SetSeat& v) { group("SetSeat", v.seat, v.choice); }
  void one(const WantLevel& v) { group("WantLevel", v.round, v.from, v.up_to); }
  void one(const HaveLevel& v) { group("HaveLevel", v.round); }
  void one(const Vote& v) { group("Vote", v.seat, v.option); }
  void one(const Say& v) { group("Say", v.text); }
  void one(const Leave& /*leave*/) { group("Leave"); }

  void one(const Snapshot& v) {
    group("Snapshot", v.tick, v.round, v.changes, v.input_lead, v.seats, v.tracks);
    added("machines", !v.lanterns.empty() || !v.doors.empty(), v.lanterns, v.doors);
  }
  void one(const Welcome& v) { group("Welcome", v.server_name, v.party); }
  void one(const DisconnectNotice& v) { group("Farewell", v.cause, v.detail); }
  void one(const RosterChange& v) { group("RosterChange", v.members, v.gone); }
  void one(const Round& v) {
    group("Round", v.number, v.in_lobby, v.mode, v.title, v.level_hash, v.level_bytes, v.start, v.records);
    added("practice", v.is_practice || v.assists != Assists{}, v.is_practice, v.assists.speed_percent,
          v.assists.no_deaths);
    added("cup", v.cup_target != 0, v.cup_target);
  }
  void one(const Changes& v) {
    group("Changes", v.tick, v.ends_at, v.marks, v.scores, v.events, v.spilled);
    added("doors", !v.doors.empty(), v.doors);
  }
  void one(const Results& v) { group("Results", v.outcome, v.ended, v.closes, v.rows, v.ballot, v.records); }
  void one(const Spectator& v) { add(v.party, v.name); }
  void one(const SpectatorList& v) { group("SpectatorList", v.spectators); }
  void one(const Browsing& v) { group("Browsing", v.title, v.name, v.mode); }
  void one(const VoteCount& v) { group("VoteCount", v.votes); }
  void one(const ChatLine& v) { group("ChatLine", v.from, v.name, v.text); }
  void one(const LevelPiece& v) { group("LevelPiece", v.round, v.bytes.size()); }

  void one(const JoinRoom& v) {
    group("JoinRoom", v.room.code, v.room.is_listed, v.room.opens_in_lobby, v.join);
  }
  void one(const ListRooms& /*list*/) { group("ListRooms"); }
  void one(const RoomSettings& v) {
    group("RoomSettings", v.is_listed, v.holds_lobby, v.bots, v.bot_strength, v.assists.speed_percent,
          v.assists.no_deaths);
  }
  void one(const ChooseLevels& v) { group("ChooseLevels", v.names, v.mode, v.cup_target); }
  void one(const SkipCheckpoint& /*skip*/) { group("SkipCheckpoint"); }
  void one(const RoomInfo& v) { group("RoomInfo", v.code, v.owner, v.level, v.settings, v.page); }
  void one(const ListedRoom& v) { group("room", v.code, v.owner, v.level, v.mode, v.players); }
  void one(const RoomList& v) { group("RoomList", v.has_rooms, v.rooms); }

  std::string text_;
};

}  // namespace sidelong
