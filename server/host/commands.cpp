#include "server/host/commands.hpp"

#include <algorithm>
#include <array>

#include "shared/base/error.hpp"
#include "shared/base/text.hpp"

namespace sidelong {
namespace {

constexpr std::size_t max_command = 1024;

std::string trimmed(std::string_view text) { return clean_text(text, max_command); }

struct Target {
  const Party& party;
  std::string name;
  std::string rest;  // of the line
};

// Names may hold spaces, so the longest that starts the text wins. #ID always means the id.
Target find_target(const HostContext& context, const std::string& text) {
  const Member* found = nullptr;
  std::size_t length = 0;
  for (const auto& [id, member] : context.roster.members()) {
    const std::string label = text.starts_with('#') ? fmt::format("#{}", id) : member.choice.name;
    if (label.size() <= length || !(text + ' ').starts_with(label + ' ')) continue;
    found = &member;
    length = label.size();
  }
  if (!found) throw Error("No player is called \"{}\"; status lists the names and #IDs.", text);
  if (found->bot) throw Error("{} is a bot.", found->choice.name);
  return {context.roster.parties().at(found->party), found->choice.name, trimmed(text.substr(length))};
}

std::string list_status(HostContext& context, const std::string& /*argument*/) {
  const Round& round = context.match.round();
  std::string answer =
      fmt::format("{}: {} ({}), {} of {} players", context.config.name, round.title, mode_of(round.mode).name,
                  context.roster.members().size(), context.config.max_players);
  for (const auto& [id, member] : context.roster.members()) {
    const Party& party = context.roster.parties().at(member.party);
    answer += fmt::format("\n#{} {}: ", id, member.choice.name);
    if (!party.peer) {
      answer += member.bot ? "bot" : "away";
      continue;
    }
    const auto ping =
        std::chrono::round<std::chrono::milliseconds>(context.transport.info(*party.peer).round_trip);
    answer += fmt::format("{}, {} ms, key {}", party.address, ping.count(), to_hex(party.key));
  }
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

std::string ban_player(HostContext& context, const std::string& argument) {
  const Target target = find_target(context, argument);
  // Loopback stands for the host, or for everybody behind a relay.
  const std::string address = target.party.address.starts_with("127.") ? "" : target.party.address;
  context.records.ban({target.name, target.party.key, address, target.rest});
  context.announce(context.names_of(target.party) + " was banned");
  context.expel(target.party.id, {DisconnectNotice::Cause::banned, target.rest});
  return fmt::format("Banned {}.", target.name);
}

std::string unban_player(HostContext& context, const std::string& argument) {
  if (context.records.unban(argument) == 0)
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

// Keeps the mode where the new level offers it.
std::string change_level(HostContext& context, const std::string& argument) {
  // Terminals put quotes round the path of a file that is dropped on them.
  const bool is_quoted = argument.size() > 2 && argument.front() == argument.back() &&
                         (argument.front() == '"' || argument.front() == '\'');
  const std::string name = is_quoted ? argument.substr(1, argument.size() - 2) : argument;
  if (!context.config.load_level) throw Error("This server cannot load levels.");
  const LevelPtr level = context.config.load_level(name);
  const ModeId mode = context.match.stage().mode;
  const bool is_offered = std::ranges::count(offered_modes(*level), mode) > 0;
  return switch_to(context, make_stage(name, level, is_offered ? std::optional(mode) : std::nullopt));
}

std::string change_mode(HostContext& context, const std::string& name) {
  const std::optional<ModeId> mode = mode_named(lower_case(name));
  if (!mode) throw Error("There is no mode \"{}\"; choose {}.", name, mode_choices());
  return switch_to(context, make_stage(context.match.stage().source, context.match.stage().level, mode));
}

std::string say_to_all(HostContext& context, const std::string& text) {
  context.announce(text);
  return "";
}

struct Command {
  std::string_view name;
  std::string_view argument;
  std::string (*run)(HostContext&, const std::string&);
};

constexpr std::array<Command, 9> console_commands{{
    {"status", "", list_status},
    {"kick", "PLAYER [REASON]", kick_player},
    {"ban", "PLAYER [REASON]", ban_player},
    {"unban", "NAME|ADDRESS|KEY", unban_player},
    {"mute", "PLAYER", mute_player},
    {"unmute", "PLAYER", unmute_player},
    {"level", "LEVEL", change_level},
    {"mode", "MODE", change_mode},
    {"say", "TEXT", say_to_all},
}};

std::string command_list() {
  std::string list = "Commands, where PLAYER is a name or #ID:";
  for (const Command& command : console_commands)
    list += "\n  " + trimmed(fmt::format("{} {}", command.name, command.argument));
  return list;
}

}  // namespace

std::string run_command(HostContext& context, const std::string& line) {
  std::string text = trimmed(line);
  if (text.starts_with('/')) text.erase(0, 1);  // as it is typed in chat
  if (text.empty()) return "";
  const std::size_t name_end = std::min(text.find(' '), text.size());
  const std::string name = lower_case(text.substr(0, name_end));
  const std::string argument = trimmed(text.substr(name_end));
  if (name == "help") return command_list();
  const auto* command = std::ranges::find(console_commands, name, &Command::name);
  if (command == console_commands.end())
    return fmt::format("There is no command \"{}\"; help lists them.", name);
  if (argument.empty() && !command->argument.empty())
    return fmt::format("Usage: {} {}", name, command->argument);
  try {
    return command->run(context, argument);
  } catch (const Error& error) {
    return error.what();
  }
}

}  // namespace sidelong
