#include "client/screens/lobby/lobby.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/screens/lobby/picker_screen.hpp"
#include "client/screens/stack/dialogs.hpp"
#include "client/screens/stack/mash_guard.hpp"

namespace sidelong {
namespace {

// The lobby waits this long once all are ready, so that a slower friend can still press a button.
constexpr Time lobby_grace = std::chrono::milliseconds(1500);

void show_guests(ScreenStack& stack, Ui& ui) {
  constexpr std::size_t max_shown = 6;
  constexpr double pitch = 186;
  std::vector<const Member*> guests;
  for (const auto& [id, member] : stack.game()->session().match_state().members) {
    if (!stack.game()->is_here(member)) guests.push_back(&member);
  }
  const std::size_t shown = std::min(guests.size(), max_shown);
  for (std::size_t index = 0; index < shown; ++index) {
    const SeatChoice& choice = guests[index]->choice;
    const Rect tag =
        Rect::around({Ui::page.centre().x + (index - (shown - 1) / 2.0) * pitch, 584}, {pitch - 10, 48});
    ui.pill(tag, palette::panel);
    if (index + 1 == max_shown && guests.size() > max_shown) {
      ui.text(fmt::format("and {} more", guests.size() - index), tag.centre(),
              {18, palette::paper, Align::centre});
      continue;
    }
    ui.portrait(choice.colour, {tag.x + 28, tag.centre().y + 4}, 22, stack.seconds());
    ui.text(choice.name, {tag.x + 50, tag.centre().y},
            {.size = 18, .colour = player_colour(choice.colour), .max_width = 92});
    if (choice.ready) ui.tick_mark({tag.right() - 22, tag.centre().y}, 8, palette::good);
  }
}

// Says whom the lobby waits for. A single player is named, since it may be the host choosing a level.
std::string waiting_notice(const MatchState& match) {
  std::vector<std::string_view> unready;
  for (const auto& [id, member] : match.members) {
    if (!member.choice.ready && !member.away) unready.push_back(member.choice.name);
  }
  return fmt::format("Waiting for {}…", unready.size() == 1 ? unready.front() : "everybody to be ready");
}

}  // namespace

std::string invitation_to(const Address& listening) {
  std::vector<std::string> addresses =
      listening.host == "0.0.0.0" ? own_addresses() : std::vector{listening.host};
  if (addresses.empty()) return "This computer is on no network, so nobody else can join";
  addresses.resize(std::min<std::size_t>(addresses.size(), 2));
  for (std::string& address : addresses) address = to_string({address, listening.port});
  return fmt::format(
      "Friends join at {} · for the internet, forward UDP port {} and give your public address",
      fmt::join(addresses, " or "), listening.port);
}

void show_forwarding(Ui& ui, const OwnServer& server, Vec2 centre) {
  if (const std::optional<Forwarding> forwarding = server.forwarding()) {
    ui.banner(as_sentence(forwarding->text), centre, forwarding->failed ? palette::gold : palette::good, 16);
  }
}

void Lobby::show(ScreenStack& stack, Ui& ui, SeatCards& cards) {
  Game& game = *stack.game();
  const MatchState& match = game.session().match_state();
  if (std::exchange(is_picking_, false) && game.is_start_held()) {
    for (const std::size_t seat : game.taken_seats()) {
      game.set_seat(seat, SeatChoice{game.seat(seat)->name, game.seat(seat)->colour, false});
    }
  }
  if (!invitation_) {
    const std::optional<Address> address = game.server() ? game.server()->address() : std::nullopt;
    invitation_ = address ? invitation_to(*address) : "";
  }
  const std::string stage =
      fmt::format("{} · {} · {}", match.server_name, match.round.title, mode_of(match.round.mode).title);
  ui.heading("Who is playing?", game.server() ? *invitation_ : stage);
  cards.show_in_lobby(stack, ui);
  show_guests(stack, ui);
  count_down(stack, ui);
}

void Lobby::count_down(ScreenStack& stack, Ui& ui) {
  constexpr Vec2 status{Ui::page.centre().x, 636};
  Game& game = *stack.game();
  const bool all_ready = !game.taken_seats().empty() && game.ready_seats() == game.taken_seats();
  ready_for_ = all_ready && game.is_start_held() ? ready_for_ + stack.elapsed() : Time{};
  if (!all_ready) {
    if (game.server()) show_forwarding(ui, *game.server(), status);
  } else if (!game.is_start_held()) {
    ui.banner(waiting_notice(game.session().match_state()), status, palette::paper, 18);
  } else if (ready_for_ < lobby_grace) {
    ui.pill(Rect::around(status, {420, 26}), palette::panel);
    ui.bar(Rect::around(status, {404, 10}), 1.0 * ready_for_ / lobby_grace, palette::good);
  } else if (!game.has_level()) {
    stack.push(with_mash_guard(picker_screen(stack), stack.now()));
    is_picking_ = true;
  } else {
    game.set_bots(game.plan().bots, game.plan().strength);
    game.hold_start(false);
  }
}

}  // namespace sidelong
