#include "client/screens/play/start.hpp"

#include "client/screens/lobby/open_screen.hpp"
#include "client/screens/lobby/seat_cards.hpp"
#include "client/screens/play/screens.hpp"
#include "shared/base/error.hpp"
#include "shared/keys/identity_file.hpp"
#include "shared/keys/known_servers.hpp"

namespace sidelong {
namespace {

void start_game(ScreenStack& stack, GameConfig config, const SeatingPlan& seating,
                std::optional<JoinPlan> joined) {
  for (std::size_t seat = 0; seat < seating.players; ++seat) {
    config.session.seats.push_back(default_choice(stack, seat));
    stack.controls().sit_by_default(seat);
  }
  config.session.spectator_name = default_choice(stack, 0).name;
  config.session.is_automatic = stack.launch_options().autoplay;
  config.library = stack.library();
  config.write_failures = stack.folders().write_failures;
  config.warn = [&stack](const std::string& line) { stack.warn(line); };
  auto game = std::make_unique<Game>(std::move(config), stack.now());
  game->hold_start(game->server() && game->plan().opens_in_lobby);
  stack.start_game(std::move(game), game_screen(seating, std::move(joined)));
  if (seating.spectates) stack.followed() = {no_player};
}

}  // namespace

void start_own_game(ScreenStack& stack, ServerPlan plan, const SeatingPlan& seating) {
  plan.opens_in_lobby = seating.players == 0 && !seating.spectates;
  if (!seating.from_command_line && seating.has_saved_bots) {
    plan.bots = stack.settings().bots;
    plan.strength = stack.settings().bot_strength;
  }
  GameConfig config;
  config.server = stack.platform().open_server(plan, player_identity(stack.folders()));
  config.plan = std::move(plan);
  config.session.server_label = "the game";
  config.session.token = random_digest();
  start_game(stack, std::move(config), seating, std::nullopt);
}

JoinPlan plan_to_join(std::string_view typed) {
  const auto [server, code] = parse_invitation(typed, default_port);
  return {server, code.empty() ? std::nullopt : std::optional(RoomRequest{code})};
}

SessionConfig session_with(ScreenStack& stack, const Address& server) {
  SessionConfig session{stack.platform().connector(server, player_identity(stack.folders())),
                        to_string(server)};
  // A page's code comes from its server too, so checking that server's key would prove nothing.
  if (stack.platform().page()) return session;
  session.trusts = [known = KnownServers(stack.folders()), server](const Digest& key) {
    return known.trusts(server, key);
  };
  return session;
}

void start_joining(ScreenStack& stack, const JoinPlan& plan, const SeatingPlan& seating) {
  GameConfig config;
  config.session = session_with(stack, plan.address);
  config.session.password = plan.password;
  config.session.token = stack.token();
  config.session.room = plan.room;
  if (plan.room) config.session.room->opens_in_lobby = seating.players == 0 && !seating.spectates;
  config.session.level_cache = stack.folders().cache / "levels";
  start_game(stack, std::move(config), seating, plan);
}

void open_map(ScreenStack& stack, const std::string& file) {
  stack.defer([&stack, file] {
    if (!stack.game())
      return start_own_game(stack, {.levels = {file}}, {.players = 1, .has_saved_bots = false});
    if (stack.game()->session().room())
      throw Error("a room plays only its server's levels; host a game to play this map");
    if (!stack.game()->server())
      throw Error("only the host chooses the level; leave the game to play this map");
    play_map(stack, file);
  });
}

}  // namespace sidelong
