#include "tests/formats/readings.hpp"

#include "client/replay/playback.hpp"
#include "client/replay/replay_library.hpp"
#include "client/settings/progress.hpp"
#include "client/settings/settings.hpp"
#include "server/app/config_file.hpp"
#include "server/records/records.hpp"
#include "shared/crypto/identity.hpp"
#include "shared/import/inputs_file.hpp"
#include "shared/import/load_level.hpp"
#include "shared/keys/identity_file.hpp"
#include "shared/keys/known_servers.hpp"
#include "shared/keys/token_slot.hpp"
#include "shared/net/server_info.hpp"
#include "tests/formats/field_printer.hpp"

namespace sidelong {
namespace {

std::string line(const auto&... values) { return FieldPrinter::of(values...) + '\n'; }

// Summarises a long text as its size and hash, and one line from its middle.
std::string summarised(const std::string& text) {
  if (text.empty()) return "";
  std::uint64_t hash = 0;
  for (const std::uint8_t byte : bytes_of(text)) hash = Random{hash ^ byte}.next();
  const std::vector<std::string> lines = lines_of(text);
  return fmt::format("{} lines with hash {:x}, such as: {}\n", lines.size(), hash,
                     lines.at(lines.size() / 2).substr(0, 400));
}

Digest hash_of_level(const std::filesystem::path& file) { return pack_level(*load_level(file).level).hash; }

std::string level_readings(const Samples& samples) {
  std::string text;
  for (const char* name : {"typed/course.tmx", "typed/cave.txt", "new/map.tmx"})
    text += line(name, hash_of_level(samples / name));
  return text + line("typed/cave.inputs", read_inputs(samples / "typed/cave.inputs"));
}

std::string key_readings(const Samples& samples) {
  const Folders player = user_folders(samples / "player");
  const Digest server_key = server_identity(user_folders(samples / "server")).key;
  const KnownServers known(player);
  const std::string entry = lines_of(content_of(known.file())).at(1);
  const Address address = parse_address(entry.substr(0, entry.find(' ')), 1);
  const bool trusts_another = known.trusts(address, Digest{1});
  return line("server.key", server_key) + line("player.key", player_identity(player).key) +
         line("token", TokenSlot(player).token()) +
         line("trusts another key", trusts_another, "and the server's", known.trusts(address, server_key));
}

std::string records_readings(const Samples& samples) {
  const Digest course = hash_of_level(samples / "typed/course.tmx");
  const Digest player = player_identity(user_folders(samples / "player")).key;
  Records records(samples / "server/records.sqlite");
  const std::vector<Record> best = records.best(course, ModeId::race, 10);
  std::string text = line("race", best, "rush", records.best(course, ModeId::rush, 10));
  text += line("the same time again is new", records.submit({course, ModeId::race, player, best.at(0)}));
  for (const Ban& ban : records.bans()) text += line("ban", ban.name, ban.key, ban.address, ban.reason);
  return text;
}

std::string replay_readings(const std::filesystem::path& file) {
  Playback playback(file);
  const ReplaySummary& is = playback.summary();
  std::string frames;
  std::string events;
  for (Tick tick = playback.first_tick(); tick <= playback.last_tick(); ++tick) {
    playback.seek(tick);
    for (const Event& event : playback.take_events())
      events += traits_of(event.kind).is_reliable ? line(event) : "";
    if (tick % ticks_per_snapshot != 0) continue;  // how poses are blended is no part of the format
    for (const FramePlayer& p : playback.frame().players)
      frames += line(tick, p.id, p.name, p.colour, p.position, p.rule_camera, p.flags, p.score,
                     p.level_state->marks);
  }
  return line(is.title, is.mode, is.level_hash, is.names, is.length, is.own_finish, is.own_finisher) +
         line("from", playback.first_tick(), "to", playback.last_tick(), "cut short",
              playback.is_cut_short()) +
         summarised(frames) + events + line(playback.frame().match->results);
}

std::string best_run_readings(const Samples& samples) {
  const ReplayLibrary library{user_folders(samples / "player").replays()};
  return replay_readings(library.best_run(hash_of_level(samples / "typed/course.tmx")).value().file);
}

std::string settings_readings(const std::filesystem::path& file) {
  SettingsFile read(file);
  if (read.problem()) throw Error("{}", *read.problem());
  const Settings& s = read.settings();
  std::string text = line(s.music_volume, s.effects_volume, s.fullscreen, s.split, s.reduced_motion,
                          s.best_run_ghost, s.dead_zone, s.rumble) +
                     line(s.level, s.mode, s.bots, s.bot_strength, s.server_name, s.port, s.recent_addresses);
  for (std::size_t seat = 0; seat < s.players.size(); ++seat) {
    text += line(s.players[seat].name, s.players[seat].colour);
    for (const Layout& layout : {s.bindings.keyboard[seat], s.bindings.pads[seat]}) {
      const auto of = [&](Keys key) { return layout[action_index(key)]; };
      text += line(of(key::left), of(key::right), of(key::jump), of(key::down), of(key::dash), of(key::pin));
    }
  }
  return text;
}

std::string server_settings_readings(const Samples& samples) {
  const ServerSettings s = read_config_file(samples / "typed/server.toml");
  const auto inside = [&](const std::filesystem::path& path) -> std::string {
    return path.is_absolute() ? path.lexically_relative(samples.copy.path()) : path;
  };
  std::string text = line(s.name, s.bind, s.port, s.max_players, s.max_per_address, s.bots, s.bot_strength,
                          s.password, s.admins, s.mode, s.rows, to_string(s.http.value())) +
                     line(inside(s.record.value()), inside(s.data_dir.value()), s.forward_port, s.agones,
                          s.agones_empty_seconds);
  for (const ServerSettings::Entry& entry : s.playlist)
    text += line(inside(entry.level), entry.mode, entry.rows);
  return text;
}

std::string greeting_readings(const Samples& samples) {
  std::string text;
  for (const char* name : {"network/client.hello", "network/server.hello"}) {
    const Version version = version_in_hello(bytes_of(content_of(samples / name))).value();
    text += line(name, version.protocol, version.game);
  }
  const auto [echo, card] = read_status_reply(bytes_of(content_of(samples / "network/status.reply"))).value();
  return text + line("query", read_status_query(bytes_of(content_of(samples / "network/status.query")))) +
         line("reply", echo, card.protocol, card.instance, card.players, card.max_players, card.has_password,
              card.name, card.level, card.mode);
}

std::string conversation_readings(const std::filesystem::path& file) {
  const Conversation conversation = read_conversation(file);
  std::string messages;
  std::string inputs;
  std::string snapshots;
  for (const auto& [time, by, channel, bytes] : conversation) {
    std::string& text = channel == Channel::unreliable ? inputs : messages;
    if (by == Role::client) text += line(decode_client_message(bytes));
    if (by == Role::server && channel != Channel::unreliable) text += line(decode_server_message(bytes));
  }
  for (const Snapshot& snapshot : snapshots_in(conversation)) snapshots += line(snapshot);
  return messages + summarised(inputs) + summarised(snapshots);
}

std::string journey_readings(const Samples& samples) {
  const ProgressFile progress(samples / "player/progress.toml");
  const LevelProgress* const best = progress.find("first-steps");
  SettingsFile file(samples / "typed/settings.toml");
  const Settings& own = file.settings();
  const Layout& keys = own.bindings.keyboard[0];
  const ServerSettings server = read_config_file(samples / "typed/server.toml");
  return line("typed/journey.tmx", hash_of_level(samples / "typed/journey.tmx")) +
         (best ? line("progress", best->time, best->treasures, best->no_deaths) : "no progress\n") +
         line(own.text_size, own.players[0].pin_toggles, keys[action_index(key::call)],
              keys[action_index(key::respawn)]) +
         line(server.rooms, server.max_records, server.web, server.public_url,
              to_string(server.trusted_proxy.value()), to_string(server.stun.value())) +
         replay_readings(samples / "server/journey.replay");
}

}  // namespace

std::string readings_of(const Samples& samples) {
  std::string text;
  const auto add = [&](std::string_view title, const std::string& readings) {
    text += fmt::format("== {}\n{}", title, readings);
  };
  add("levels", level_readings(samples));
  add("keys", key_readings(samples));
  add("records", records_readings(samples));
  add("the server's replay", replay_readings(samples / "server/round.replay"));
  add("the player's best run", best_run_readings(samples));
  for (const char* name : {"player/settings.toml", "typed/settings.toml"})
    add(name, settings_readings(samples / name));
  add("typed/server.toml", server_settings_readings(samples));
  add("greetings", greeting_readings(samples));
  for (const char* name : {"network/match.txt", "network/crowd.txt"})
    add(name, conversation_readings(samples / name));
  if (!has_journey(samples.copy.path())) return text;
  add("the journey", journey_readings(samples));
  for (const char* name : {"network/room.txt", "network/list.txt"})
    add(name, conversation_readings(samples / name));
  return text;
}

std::vector<Snapshot> snapshots_in(const Conversation& conversation) {
  std::vector<Snapshot> snapshots;
  SnapshotHistory history;
  for (const RecordedMessage& said : conversation) {
    if (said.by != Role::server || said.channel != Channel::unreliable) continue;
    Snapshot& snapshot = snapshots.emplace_back();
    if (!decode_snapshot(said.bytes, history, snapshot)) throw Error("snapshot {} is lost", snapshots.size());
    history.slot_for(snapshot.tick) = snapshot;
  }
  return snapshots;
}

}  // namespace sidelong
