#include "client/screens/start.hpp"

#include "client/screens/screens.hpp"
#include "shared/base/text.hpp"
#include "shared/net/known_servers.hpp"

namespace sidelong {
namespace {

void start_game(Shell& shell, GameConfig config, const Company& company, std::optional<JoinPlan> joined) {
  for (std::size_t seat = 0; seat < company.players; ++seat) {
    config.session.seats.push_back(usual_choice(shell, seat));
    shell.controls().sit_by_default(seat);
  }
  config.session.is_automatic = shell.wishes().autoplay;
  config.shelf = shell.shelf();
  config.warn = [&shell](const std::string& line) { shell.warn(line); };
  auto game = std::make_unique<Game>(std::move(config), shell.now());
  game->hold_start(game->server() && game->plan().opens_in_lobby);
  shell.start_game(std::move(game), game_screen(company, std::move(joined)));
  if (company.spectates) shell.followed() = {no_player};
}

}  // namespace

void start_own_game(Shell& shell, ServerPlan plan, const Company& company) {
  plan.opens_in_lobby = company.players == 0 && !company.spectates;
  if (!company.from_command_line) {
    plan.bots = shell.settings().bots;
    plan.strength = shell.settings().bot_strength;
  }
  GameConfig config;
  config.server = shell.platform().open_server(plan, player_identity(shell.folders()));
  config.plan = std::move(plan);
  config.session.server_label = "the game";
  config.session.token = random_digest();
  start_game(shell, std::move(config), company, std::nullopt);
}

void start_joining(Shell& shell, const JoinPlan& plan, const Company& company) {
  GameConfig config;
  config.session.dial = shell.platform().dial(plan.address, player_identity(shell.folders()));
  config.session.server_label = to_string(plan.address);
  config.session.password = plan.password;
  config.session.token = shell.token();
  config.session.trusts = [known = KnownServers(shell.folders()), address = plan.address](const Digest& key) {
    return known.trusts(address, key);
  };
  config.session.level_cache = shell.folders().cache / "levels";
  start_game(shell, std::move(config), company, plan);
}

SeatChoice usual_choice(Shell& shell, std::size_t seat) {
  const Settings::Player& saved = shell.settings().players[seat];
  const std::vector<std::string>& names = shell.wishes().names;
  return {.name = seat < names.size() ? clean_text(names[seat], limits::name_characters) : saved.name,
          .colour = saved.colour};
}

}  // namespace sidelong
