#include "server/host/commands.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "server/host/host_context.hpp"
#include "shared/base/error.hpp"
#include "shared/base/text.hpp"
#include "shared/os/ip_address.hpp"
#include "shared/os/process.hpp"

namespace sidelong {
namespace {

constexpr std::size_t max_command = 1024;
constexpr std::size_t max_waiting_commands = 64;

std::string trimmed(std::string_view text) { return clean_input(text, max_command); }

// Returns the first word, and the rest.
std::pair<std::string, std::string> split_word(const std::string& text) {
  const std::size_t end = std::min(text.find(' '), text.size());
  return {text.substr(0, end), trimmed(text.substr(end))};
}

struct Target {
  const Party& party;
  std::string name;
  std::string rest;  // the rest of the line
};

// Names may hold spaces, so the longest that starts the text wins. #ID always means the id.
Target find_target(const HostContext& context, const std::string& text) {
  const Party* party = nullptr;
  std::string name;
  std::size_t length = 0;
  const auto consider = [&](PartyId id, const std::string& id_label, const std::string& own_name) {
    const std::string& label = text.starts_with('#') ? id_label : own_name;
    if (label.size() <= length || !(text + ' ').starts_with(label + ' ')) return;
    party = &context.roster.parties().at(id);
    name = own_name;
    length = label.size();
  };
  for (const auto& [id, member] : context.roster.members())
    consider(member.party, fmt::format("#{}", id), member.choice.name);
  for (const Spectator& spectator : context.roster.spectators())
    consider(spectator.party, spectator.label(), spectator.name);
  if (!party) throw Error("No player is called \"{}\"; status lists the names and #IDs.", text);
  if (party->bot) throw Error("{} is a bot.", name);
  return {*party, name, trimmed(text.substr(length))};
}

std::string describe_party(const HostContext& context, const Party& party, Authority authority) {
  if (!party.peer) return party.bot ? "bot" : "away";
  const auto ping =
      std::chrono::round<std::chrono::milliseconds>(context.transport.info(*party.peer).round_trip);
  if (authority == Authority::owner) return fmt::format("{} ms", ping.count());
  return fmt::format("{}, {} ms, key {}", party.address, ping.count(), to_hex(party.key));
}

template <Authority Asker>
std::string list_status(HostContext& context, const std::string& /*argument*/) {
  const Round& round = context.match.round();
  std::string answer =
      fmt::format("{}: {} ({}), {} of {} players", context.config.name, round.title, mode_of(round.mode).name,
                  context.roster.members().size(), context.config.max_players);
  for (const auto& [id, member] : context.roster.members()) {
    answer += fmt::format("\n#{} {}: {}", id, member.choice.name,
                          describe_party(context, context.roster.parties().at(member.party), Asker));
  }
  for (const Spectator& spectator : context.roster.spectators()) {
    answer += fmt::format("\n{} {}: watching, {}", spectator.label(), spectator.name,
                          describe_party(context, context.roster.parties().at(spectator.party), Asker));
  }
  if (Asker == Authority::owner) return answer;
  for (const Ban& ban : context.records.bans())
    answer += fmt::format("\nbanned: {} {}", ban.name, ban.address);
  return answer;
}

std::string kick_player(HostContext& context, const std::string& argument) {
  const Target target = find_target(context, argument);
  context.announce(context.names_of(target.party) + " was kicked");
  context.expel(target.party.id, {DisconnectNotice::Cause::kicked, target.rest});
  return fmt::format("Kicked {}.", target.name);
}

// An owner's ban keeps a player out of the room, for as long as it lasts.
template <Authority Asker>
std::string ban_player(HostContext& context, const std::string& argument) {
  const Target target = find_target(context, argument);
  // A loopback address stands for the host, or for everybody behind a relay, so it is not banned.
  const std::string network = is_loopback(target.party.address) ? "" : target.party.network;
  if (Asker == Authority::owner) {
    context.access.bar(target.party.key, network);
  } else {
    context.records.ban({target.name, target.party.key, network, target.rest});
  }
  context.announce(context.names_of(target.party) + " was banned");
  context.expel(target.party.id, {Asker == Authority::owner ? DisconnectNotice::Cause::kicked
                                                            : DisconnectNotice::Cause::banned,
                                  target.rest});
  return fmt::format("Banned {}.", target.name);
}

std::string unban_player(HostContext& context, const std::string& argument) {
  if (context.records.unban(argument) == 0 && context.records.unban(network_of(argument)) == 0)
    throw Error("Nobody is banned as \"{}\"; status lists the bans.", argument);
  return fmt::format("Unbanned {}.", argument);
}

std::string mute_player(HostContext& context, const std::string& argument) {
  const Target target = find_target(context, argument);
  context.muted.insert(target.party.key);
  return fmt::format("Muted {}.", target.name);
}

std::string unmute_player(HostContext& context, const std::string& argument) {
  const Target target = find_target(context, argument);
  context.muted.erase(target.party.key);
  return fmt::format("Unmuted {}.", target.name);
}

std::string switch_to(HostContext& context, Stage stage) {
  const std::string answer =
      fmt::format("Playing {} ({}).", trimmed(stage.level->title), mode_of(stage.mode).name);
  context.match.choose(std::move(stage));
  return answer;
}

ModeId mode_if_offered(const Level& level, ModeId mode) {
  return std::ranges::count(offered_modes(level), mode) > 0 ? mode : default_mode(level);
}

// Changes the level, and keeps the mode where the new level offers it.
std::string change_level(HostContext& context, const std::string& argument) {
  // Terminals put quotes round the path of a file that is dropped on them.
  const bool is_quoted = argument.size() > 2 && argument.front() == argument.back() &&
                         (argument.front() == '"' || argument.front() == '\'');
  const std::string name = is_quoted ? argument.substr(1, argument.size() - 2) : argument;
  if (context.config.room) {
    const Stage stage = context.config.room->find_stage(name);
    return switch_to(context, with_mode(stage, mode_if_offered(*stage.level, context.match.stage().mode)));
  }
  if (!context.config.load_level) throw Error("This server cannot load levels.");
  context.commands.load(
      in_background([name, load = context.config.load_level, mode = context.match.stage().mode] {
        const LevelPtr level = load(name);
        return make_stage(name, level, mode_if_offered(*level, mode));
      }));
  return "";
}

std::string change_mode(HostContext& context, const std::string& name) {
  const std::optional<ModeId> mode = mode_named(lower_case(name));
  if (!mode) throw Error("There is no mode \"{}\"; choose {}.", name, mode_choices());
  return switch_to(context, with_mode(context.match.stage(), *mode));
}

std::string say_to_all(HostContext& context, const std::string& text) {
  context.announce(text);
  if (context.config.directory && !context.config.room) context.config.directory->announce_in_rooms(text);
  return "";
}

RoomDirectory& directory_of(const HostContext& context) {
  if (!context.config.directory) throw Error("This server has no rooms.");
  return *context.config.directory;
}

std::string show_rooms(HostContext& context, const std::string& /*argument*/) {
  return directory_of(context).describe_rooms();
}

std::string run_in_room(HostContext& context, const std::string& argument) {
  const auto [room, line] = split_word(argument);
  return directory_of(context).run_in_room(room, line.empty() ? "status" : line);
}

std::string close_room(HostContext& context, const std::string& room) {
  return directory_of(context).close_room(room);
}

struct Command {
  std::string_view name;
  std::string_view argument;
  std::string (*run)(HostContext&, const std::string&);
};

constexpr std::array<Command, 12> admin_commands{{
    {"status", "", list_status<Authority::admin>},
    {"kick", "PLAYER [REASON]", kick_player},
    {"ban", "PLAYER [REASON]", ban_player<Authority::admin>},
    {"unban", "NAME|ADDRESS|KEY", unban_player},
    {"mute", "PLAYER", mute_player},
    {"unmute", "PLAYER", unmute_player},
    {"level", "LEVEL", change_level},
    {"mode", "MODE", change_mode},
    {"say", "TEXT", say_to_all},
    {"rooms", "", show_rooms},
    {"room", "NUMBER|CODE [COMMAND]", run_in_room},
    {"close", "NUMBER|CODE", close_room},
}};

constexpr std::array<Command, 7> owner_commands{{
    {"status", "", list_status<Authority::owner>},
    {"kick", "PLAYER [REASON]", kick_player},
    {"ban", "PLAYER [REASON]", ban_player<Authority::owner>},
    {"mute", "PLAYER", mute_player},
    {"unmute", "PLAYER", unmute_player},
    {"level", "LEVEL", change_level},
    {"mode", "MODE", change_mode},
}};

std::string command_list(std::span<const Command> commands) {
  std::string list = "Commands, where PLAYER is a name or #ID:";
  for (const Command& command : commands)
    list += "\n  " + trimmed(fmt::format("{} {}", command.name, command.argument));
  return list;
}

}  // namespace

std::string run_command(HostContext& context, const std::string& line, Authority authority) {
  const auto commands =
      authority == Authority::admin ? std::span<const Command>(admin_commands) : owner_commands;
  std::string text = trimmed(line);
  if (text.starts_with('/')) text.erase(0, 1);  // a command from chat starts with a slash
  if (text.empty()) return "";
  const auto [word, argument] = split_word(text);
  const std::string name = lower_case(word);
  if (name == "help") return command_list(commands);
  const auto command = std::ranges::find(commands, name, &Command::name);
  if (command == commands.end()) return fmt::format("There is no command \"{}\"; help lists them.", name);
  if (argument.empty() && !command->argument.empty())
    return fmt::format("Usage: {} {}", name, command->argument);
  return command->run(context, argument);
}

void CommandQueue::submit(HostContext& context, std::string line, Authority authority, CommandReply reply) {
  if (waiting_.size() == max_waiting_commands)
    return reply("Too many commands are waiting for a level to load.");
  waiting_.push_back({std::move(line), authority, std::move(reply)});
  update(context);
}

void CommandQueue::update(HostContext& context) {
  while (!waiting_.empty()) {
    if (loading_.valid() && loading_.wait_for(Time{}) != std::future_status::ready) return;
    std::string answer;
    try {
      answer = loading_.valid() ? switch_to(context, loading_.get())
                                : run_command(context, waiting_.front().line, waiting_.front().authority);
    } catch (const std::exception& error) {
      answer = error.what();
    }
    if (loading_.valid()) continue;
    const CommandReply reply = std::move(waiting_.front().reply);
    waiting_.pop_front();
    reply(answer);
  }
}

}  // namespace sidelong
