#include "shared/protocol/messages.hpp"

#include "shared/level/limits.hpp"
#include "shared/protocol/archive.hpp"

namespace sidelong {
namespace {

constexpr std::size_t max_message_memory = 256 << 10;
constexpr std::size_t max_records = 16;
constexpr std::size_t max_options = 16;

Line name_line(std::string& name) { return {name, limits::name_characters}; }
Line typed_name_line(std::string& name) { return {name, limits::name_characters, clean_input}; }
Line code_line(std::string& code) { return {code, limits::room_code_characters}; }
Line title_line(std::string& title) { return {title, limits::title_characters}; }

template <typename Enum>
void check_known(Enum value, Enum last) {
  if (value > last) throw Malformed("it has a mode or a cause that needs a newer Sidelong");
}

// Leaves space for later modes, outcomes and causes, so that adding one moves no bits.
template <typename Enum>
void code_enum(BoundedArchive auto& archive, Enum& value, Enum last) {
  archive(value);
  check_known(value, last);
}

void check_place(FixedVec place) {
  for (const Fixed value : {place.x, place.y}) {
    if (value < limits::min_coordinate || value > limits::max_coordinate)
      throw Malformed("a place is too far out");
  }
}

// Checks that a tick is far enough from the type's ends that sums and differences cannot overflow.
void check_tick(Tick tick) {
  if (tick != never && (tick < -limits::last_tick || tick > limits::last_tick))
    throw Malformed("a time is too far off");
}

}  // namespace

template <BoundedArchive Archive>
void serialize(Archive& archive, Inputs::Run& run) {
  std::uint32_t more_ticks = run.ticks - 1U;
  archive.stream.number(more_ticks, 2);
  if (more_ticks >= Inputs::max_ticks) throw Malformed("inputs reach too far back");
  load_into<Archive>(run.ticks, static_cast<std::uint8_t>(more_ticks + 1));
  archive(up_to(run.inputs.lag_ticks, 31));
  for (Keys& keys : run.inputs.keys) {
    Keys moves = keys & key::all;
    if (archive.stream.flag(moves != 0)) archive(up_to(moves, key::all));
    load_into<Archive>(keys, moves);
  }
}

template <BoundedArchive Archive>
void code_inputs_extension(Archive& archive, Inputs& inputs) {
  const auto has_calls = [](const Inputs::Run& run) {
    return std::ranges::any_of(run.inputs.keys, [](Keys keys) { return keys & key::call; });
  };
  const auto is_extended = [&](const Inputs::Run& run) {
    return run.inputs.lantern_lag_ticks != 0 || has_calls(run);
  };
  if (!begin_extension(archive, std::ranges::any_of(inputs.runs, is_extended))) return;
  std::uint8_t lag = 0;
  for (Inputs::Run& run : inputs.runs) {
    if (archive.stream.flag(run.inputs.lantern_lag_ticks != lag)) {
      lag = run.inputs.lantern_lag_ticks;
      archive(up_to(lag, 63));
    }
    load_into<Archive>(run.inputs.lantern_lag_ticks, lag);
    if (!archive.stream.flag(has_calls(run))) continue;
    for (Keys& keys : run.inputs.keys) {
      if (archive.stream.flag(keys & key::call))
        load_into<Archive>(keys, static_cast<Keys>(keys | key::call));
    }
  }
}

template <BoundedArchive Archive>
void serialize(Archive& archive, Inputs& inputs) {
  archive(up_to(inputs.newest_tick, Inputs::tick_modulus - 1));
  if (archive.stream.flag(inputs.snapshot.has_value())) {
    if (!inputs.snapshot) inputs.snapshot.emplace();
    archive(up_to(*inputs.snapshot, UINT8_MAX));
  }
  archive(list_of(inputs.runs, Inputs::max_ticks));
  code_inputs_extension(archive, inputs);
}

void serialize(BoundedArchive auto& archive, SeatChoice& choice) {
  archive(typed_name_line(choice.name), up_to(choice.colour, limits::colours - 1), choice.ready);
}

void serialize(BoundedArchive auto& archive, Join& join) {
  archive(block_of(join.password, limits::password_bytes), join.token);
  for (std::optional<SeatChoice>& seat : join.seats) archive(seat);
  archive(join.is_automatic);
  if (!begin_extension(archive, join.newest_rules != 1 || !join.spectator_name.empty())) return;
  archive(join.newest_rules, typed_name_line(join.spectator_name));
}

void serialize(BoundedArchive auto& archive, SetSeat& set) {
  archive(up_to(set.seat, limits::seats - 1), set.choice);
}
void serialize(BoundedArchive auto& archive, WantLevel& want) { archive(want.round, want.from, want.up_to); }
void serialize(BoundedArchive auto& archive, HaveLevel& have) { archive(have.round); }
void serialize(BoundedArchive auto& archive, Vote& vote) {
  archive(up_to(vote.seat, limits::seats - 1), vote.option);
}
void serialize(BoundedArchive auto& archive, Say& say) {
  archive(Line{say.text, limits::chat_characters, clean_input});
}
void serialize(BoundedArchive auto& /*archive*/, Leave& /*leave*/) {}

void serialize(BoundedArchive auto& archive, Welcome& welcome) {
  archive(Line{welcome.server_name, limits::server_name_characters}, welcome.party);
}

void serialize(BoundedArchive auto& archive, DisconnectNotice& notice) {
  code_enum(archive, notice.cause, DisconnectNotice::Cause::no_such_room);
  archive(Line{notice.detail, limits::chat_characters});
}

void serialize(BoundedArchive auto& archive, Member& member) {
  archive(up_to(member.id, limits::players - 1), member.party, up_to(member.seat, limits::seats - 1),
          member.choice, member.bot, member.away, member.tally);
}

void serialize(BoundedArchive auto& archive, RosterChange& change) {
  archive(list_of(change.members, RosterChange::max_members), list_of(change.gone, limits::players));
}

void serialize(BoundedArchive auto& archive, Spectator& spectator) {
  archive(spectator.party, name_line(spectator.name));
}

void serialize(BoundedArchive auto& archive, SpectatorList& list) {
  archive(list_of(list.spectators, SpectatorList::max_spectators));
}

void serialize(BoundedArchive auto& archive, Record& record) {
  archive(name_line(record.name), record.value);
}

void serialize(BoundedArchive auto& archive, Assists& assists) {
  archive(up_to(assists.speed_percent, 100), assists.no_deaths);
  if (assists.speed_percent < Assists::min_speed_percent) throw Malformed("a round is too slow");
}

void serialize(BoundedArchive auto& archive, Round& round) {
  code_enum(archive, round.mode, all_modes.back());
  archive(round.number, round.in_lobby, title_line(round.title), round.level_hash,
          up_to(round.level_bytes, limits::level_bytes), round.start, list_of(round.records, max_records));
  check_tick(round.start);
  if (!begin_extension(archive, round.is_practice || round.assists != Assists{} || round.cup_target != 0))
    return;
  archive(round.is_practice, round.assists, round.cup_target);
}

void serialize(BoundedArchive auto& archive, Browsing& browsing) {
  code_enum(archive, browsing.mode, all_modes.back());
  archive(title_line(browsing.title), title_line(browsing.name));
}

void serialize(BoundedArchive auto& archive, Mark& mark) {
  archive(mark.thing, up_to(mark.by, limits::players - 1), mark.made, mark.gone_from, mark.gone_until);
  for (const Tick tick : {mark.made, mark.gone_from, mark.gone_until}) check_tick(tick);
}

void serialize(BoundedArchive auto& archive, DoorChange& change) {
  archive(change.door, up_to(change.owner, limits::players - 1), change.at, change.progress, change.opens);
  if (change.at < -limits::last_tick || change.at > limits::last_tick)
    throw Malformed("a time is too far off");
}

void serialize(BoundedArchive auto& archive, Score& score) {
  archive(score.coins, score.deaths, score.lives, score.checkpoint, score.finish_tick);
  check_tick(score.finish_tick);
}

void serialize(BoundedArchive auto& archive, Changes::NewScore& entry) {
  archive(up_to(entry.player, limits::players - 1), entry.score);
}

void serialize(BoundedArchive auto& archive, Event& event) {
  archive(event.kind, event.player, event.tick, event.position, event.thing, event.other);
  check_tick(event.tick);
  check_place(event.position);
}

void serialize(BoundedArchive auto& archive, SpilledCoin& coin) {
  archive(coin.from, coin.to, coin.made);
  check_tick(coin.made);
  check_place(coin.from);
  check_place(coin.to);
}

template <BoundedArchive Archive>
void serialize(Archive& archive, Changes& changes) {
  constexpr std::size_t max = Changes::max_entries;
  archive(changes.tick, changes.ends_at, list_of(changes.marks, max), list_of(changes.scores, max),
          list_of(changes.events, max), list_of(changes.spilled, max));
  check_tick(changes.tick);
  check_tick(changes.ends_at);
  if (begin_extension(archive, !changes.doors.empty())) archive(list_of(changes.doors, max));
  // Events are only sounds and effects, so those of a later version can be left out.
  if constexpr (Archive::is_loading::value)
    std::erase_if(changes.events, [](const Event& event) { return !is_known(event.kind); });
}

void serialize(BoundedArchive auto& archive, Results::Row& row) {
  archive(row.id, name_line(row.name), up_to(row.colour, limits::colours - 1), row.place, row.score,
          row.points, row.tally, row.personal_best);
}

void serialize(BoundedArchive auto& archive, Results::Option& option) {
  code_enum(archive, option.mode, all_modes.back());
  archive(title_line(option.title), option.votes);
}

void serialize(BoundedArchive auto& archive, Results& results) {
  code_enum(archive, results.outcome, Outcome::ranked);
  archive(results.ended, results.closes, list_of(results.rows, limits::result_rows),
          list_of(results.ballot, max_options), list_of(results.records, max_records));
  check_tick(results.ended);
  check_tick(results.closes);
}

void serialize(BoundedArchive auto& archive, VoteCount& count) { archive(list_of(count.votes, max_options)); }

void serialize(BoundedArchive auto& archive, ChatLine& line) {
  archive(line.from, name_line(line.name), Line{line.text, limits::notice_characters});
}

void serialize(BoundedArchive auto& archive, LevelPiece& piece) {
  archive(piece.round, block_of(piece.bytes, LevelPiece::max_bytes));
}

void serialize(BoundedArchive auto& archive, JoinRoom& join) {
  archive(code_line(join.room.code), join.room.is_listed, join.room.opens_in_lobby, join.join);
}

void serialize(BoundedArchive auto& archive, RoomSettings& settings) {
  archive(settings.is_listed, settings.holds_lobby, settings.bots, up_to(settings.bot_strength, 2),
          settings.assists);
}

void serialize(BoundedArchive auto& archive, RoomInfo& info) {
  archive(code_line(info.code), info.owner, title_line(info.level), info.settings);
  if (!archive.stream.flag(info.page.has_value())) return;
  if (!info.page) info.page.emplace();
  archive(Line{*info.page, limits::link_characters});
}

void serialize(BoundedArchive auto& archive, ChooseLevels& choice) {
  const std::size_t count = archive.count(choice.names.size(), ChooseLevels::max_names, sizeof(std::string));
  if (count != choice.names.size()) choice.names.resize(count);
  for (std::string& name : choice.names) archive(title_line(name));
  archive(choice.mode, up_to(choice.cup_target, 1023));
  if (choice.mode) check_known(*choice.mode, all_modes.back());
}

void serialize(BoundedArchive auto& /*archive*/, SkipCheckpoint& /*skip*/) {}
void serialize(BoundedArchive auto& /*archive*/, ListRooms& /*list*/) {}

void serialize(BoundedArchive auto& archive, ListedRoom& room) {
  archive(code_line(room.code), name_line(room.owner), title_line(room.level), name_line(room.mode),
          room.players);
}

void serialize(BoundedArchive auto& archive, RoomList& list) {
  archive(list.has_rooms, list_of(list.rooms, RoomList::max_rooms));
}

namespace {

template <typename Message>
Bytes encode_any(const Message& message) {
  Bytes out;
  Packer packer(out);
  packer.stream.number(static_cast<std::uint32_t>(message.index()), 0);
  std::visit([&](const auto& content) { packer(content); }, message);
  packer.stream.finish();
  return out;
}

// Bytes after a known message are ignored, so a later version may append fields.
template <typename Message, std::size_t... Ids>
std::optional<Message> decode_any(ByteSpan bytes, std::index_sequence<Ids...> /*ids*/) {
  Unpacker unpacker(bytes, max_message_memory);
  std::uint32_t id = 0;
  unpacker.stream.number(id, 0);
  std::optional<Message> message;
  ((id == Ids ? (void)unpacker(std::get<Ids>(message.emplace(std::in_place_index<Ids>))) : void()), ...);
  return message;
}

}  // namespace

Bytes encode(const ClientMessage& message) { return encode_any(message); }
Bytes encode(const ServerMessage& message) { return encode_any(message); }

std::optional<ClientMessage> decode_client_message(ByteSpan bytes) {
  return decode_any<ClientMessage>(bytes, std::make_index_sequence<std::variant_size_v<ClientMessage>>());
}

std::optional<ServerMessage> decode_server_message(ByteSpan bytes) {
  return decode_any<ServerMessage>(bytes, std::make_index_sequence<std::variant_size_v<ServerMessage>>());
}

}  // namespace sidelong
