#include "client/screens/start.hpp"

#include "client/screens/screens.hpp"
#include "shared/base/text.hpp"
#include "shared/net/known_servers.hpp"

namespace sidelong {
namespace {

void start_game(Shell& shell, GameConfig config, GameOrigin origin) {
  for (std::size_t seat = 0; seat < origin.company.players; ++seat) {
    config.session.seats.push_back(usual_choice(shell, seat));
    shell.controls().sit_by_default(seat);
  }
  config.shelf = shell.shelf();
  config.autoplay = shell.wishes().autoplay;
  config.warn = [&shell](const std::string& line) { shell.warn(line); };
  auto game = std::make_unique<Game>(std::move(config), shell.now());
  game->hold_start(game->server() && origin.plan.opens_in_lobby);
  const bool spectates = origin.company.spectates;
  shell.start_game(std::move(game), game_screen(std::move(origin)));
  if (spectates) shell.followed() = {no_player};
}

}  // namespace

void start_own_game(Shell& shell, ServerPlan plan, const Company& company) {
  plan.opens_in_lobby = company.players == 0 && !company.spectates;
  GameConfig config;
  config.server = shell.platform().open_server(plan, player_identity(shell.folders()));
  config.session = {.server_label = "the game", .token = random_digest()};
  const bool picks_level = plan.opens_in_lobby && plan.levels.empty();
  start_game(shell, std::move(config),
             {.company = company, .picks_level = picks_level, .plan = std::move(plan)});
}

void start_joining(Shell& shell, const JoinPlan& plan, const Company& company) {
  const Dial dial = shell.platform().dial(plan.address, player_identity(shell.folders()));
  const auto trusts = [known = KnownServers(shell.folders()), address = plan.address](const Digest& key) {
    return known.trusts(address, key);
  };
  start_game(shell,
             {.session = {.dial = dial,
                          .server_label = to_string(plan.address),
                          .password = plan.password,
                          .token = shell.token(),
                          .trusts = trusts,
                          .level_cache = shell.folders().cache / "levels"}},
             {.company = company, .joined = plan});
}

SeatChoice usual_choice(Shell& shell, std::size_t seat) {
  const Settings::Player& saved = shell.settings().players[seat];
  const std::vector<std::string>& names = shell.wishes().names;
  return {.name = seat < names.size() ? clean_text(names[seat], limits::name_characters) : saved.name,
          .colour = static_cast<std::uint8_t>(saved.colour)};
}

}  // namespace sidelong
