#include "server/host/commands.hpp"

#include <algorithm>
#include <array>

#include "server/host/host_context.hpp"
#include "shared/base/error.hpp"
#include "shared/base/text.hpp"

namespace sidelong {
namespace {

constexpr std::size_t max_command = 1024;
constexpr std::size_t max_waiting_commands = 64;

std::string trimmed(std::string_view text) { return clean_input(text, max_command); }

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

std::string describe_party(const HostContext& context, const Party& party) {
  if (!party.peer) return party.bot ? "bot" : "away";
  const auto ping =
      std::chrono::round<std::chrono::milliseconds>(context.transport.info(*party.peer).round_trip);
  return fmt::format("{}, {} ms, key {}", party.address, ping.count(), to_hex(party.key));
}

std::string list_status(HostContext& context, const std::string& /*argument*/) {
  const Round& round = context.match.round();
  std::string answer =
      fmt::format("{}: {} ({}), {} of {} players", context.config.name, round.title, mode_of(round.mode).name,
                  context.roster.members().size(), context.config.max_players);
  for (const auto& [id, member] : context.roster.members()) {
    answer += fmt::format("\n#{} {}: {}", id, member.choice.name,
                          describe_party(context, context.roster.parties().at(member.party)));
  }
  for (const Spectator& spectator : context.roster.spectators()) {
    answer += fmt::format("\n{} {}: watching, {}", spectator.label(), spectator.name,
                          describe_party(context, context.roster.parties().at(spectator.party)));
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
  // A loopback address stands for the host, or for everybody behind a relay, so it is not banned.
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

// Changes the level, and keeps the mode where the new level offers it.
std::string change_level(HostContext& context, const std::string& argument) {
  // Terminals put quotes round the path of a file that is dropped on them.
  const bool is_quoted = argument.size() > 2 && argument.front() == argument.back() &&
                         (argument.front() == '"' || argument.front() == '\'');
  const std::string name = is_quoted ? argument.substr(1, argument.size() - 2) : argument;
  if (!context.config.load_level) throw Error("This server cannot load levels.");
  context.commands.load(std::async(
      std::launch::async, [name, load = context.config.load_level, mode = context.match.stage().mode] {
        const LevelPtr level = load(name);
        const bool is_offered = std::ranges::count(offered_modes(*level), mode) > 0;
        return make_stage(name, level, is_offered ? std::optional(mode) : std::nullopt);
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

std::string run_command(HostContext& context, const std::string& line) {
  std::string text = trimmed(line);
  if (text.starts_with('/')) text.erase(0, 1);  // a command from chat starts with a slash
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
  return command->run(context, argument);
}

}  // namespace

void CommandQueue::submit(HostContext& context, std::string line, CommandReply reply) {
  if (waiting_.size() == max_waiting_commands)
    return reply("Too many commands are waiting for a level to load.");
  waiting_.push_back({std::move(line), std::move(reply)});
  update(context);
}

void CommandQueue::update(HostContext& context) {
  while (!waiting_.empty()) {
    if (loading_.valid() && loading_.wait_for(Time{}) != std::future_status::ready) return;
    std::string answer;
    try {
      answer =
          loading_.valid() ? switch_to(context, loading_.get()) : run_command(context, waiting_.front().line);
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
