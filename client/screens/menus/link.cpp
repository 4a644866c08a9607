#include "client/screens/menus/link.hpp"

#include "client/screens/play/start.hpp"
#include "client/screens/stack/dialogs.hpp"
#include "shared/base/error.hpp"
#include "shared/base/text.hpp"
#include "shared/program/values.hpp"

namespace sidelong {
namespace {

// Passes each value of the key to `take`, and names the key in its errors.
void read_key(const LinkRequest& request, const char* key,
              const std::function<void(const std::string&)>& take) {
  try {
    for (auto [entry, end] = request.query.equal_range(key); entry != end; ++entry) take(entry->second);
  } catch (const Error& error) {
    throw Error("in the link, {}: {}", key, error.what());
  }
}

bool has_switch(const LinkRequest& request, const char* key) {
  bool is_on = false;
  read_key(request, key,
           [&](const std::string& value) { is_on = value != "0" && lower_case(value) != "false"; });
  return is_on;
}

SeatingPlan read_seating(const LinkRequest& request, LaunchOptions& options) {
  SeatingPlan seating{.spectates = has_switch(request, "spectate")};
  options.autoplay = has_switch(request, "autoplay");
  read_key(request, "name", [&](const std::string& name) { options.names.push_back(clean_input(name)); });
  read_key(request, "players",
           [&](const std::string& text) { seating.players = parse_count(text, 1, limits::seats); });
  if (options.autoplay && seating.players == 0)
    seating.players = std::clamp<std::size_t>(options.names.size(), 1, limits::seats);
  if (seating.spectates) seating.players = 0;
  seating.has_saved_bots = seating.players == 0;
  return seating;
}

void start_from(ScreenStack& stack, const LinkRequest& request) {
  const std::optional<Address>& server = stack.platform().page()->server;
  SeatingPlan seating = read_seating(request, stack.launch_options());
  if (server && !has_switch(request, "local")) {
    JoinPlan plan{*server};
    if (has_switch(request, "new-room")) plan.room.emplace();
    if (!request.code.empty()) plan.room = RoomRequest{parse_room_code(request.code)};
    if (request.held_seats > 0) seating = {.players = std::min(request.held_seats, limits::seats)};
    return start_joining(stack, plan, seating);
  }
  if (!server && !request.code.empty())
    throw Error(
        "this page comes from no game server, so it has no rooms; ask your friend for the whole link");
  ServerPlan plan;
  read_key(request, "level", [&](const std::string& level) { plan.levels.push_back(level); });
  read_key(request, "mode", [&](const std::string& text) { plan.mode = parse_mode(text); });
  if (has_switch(request, "local") || seating.players > 0 || !plan.levels.empty() || plan.mode)
    start_own_game(stack, plan, seating);
}

}  // namespace

void follow_link(ScreenStack& stack, const LinkRequest& request) {
  try {
    start_from(stack, request);
  } catch (const Error& error) {
    stack.push(message_screen("That link does not work", error.what()));
  }
}

}  // namespace sidelong
