#include "client/screens/lobby/lobby.hpp"
#include "client/screens/lobby/picker_screen.hpp"
#include "client/screens/lobby/seat_cards.hpp"
#include "client/screens/options/screens.hpp"
#include "client/screens/play/leave.hpp"
#include "client/screens/play/screens.hpp"
#include "client/screens/stack/dialogs.hpp"
#include "client/screens/widgets/menu.hpp"

namespace sidelong {
namespace {

class PauseScreen : public Screen {
 public:
  explicit PauseScreen(std::size_t seat) : seat_(seat) {}

  void show(ScreenStack& stack, Ui& ui) override {
    stack.draw_background(ui);
    ui.dim();
    ui.hints({ui.accept_hint("Choose"), ui.back_hint("Resume")});
    Game& game = *stack.game();
    const std::vector<std::size_t> seats = game.ready_seats();
    if (!seats.empty() && std::ranges::count(seats, seat_) == 0) seat_ = seats.front();
    const std::vector<DialogAction> items = menu_items(game, stack.platform().page() != nullptr);
    const bool picks_seat = seats.size() > 1;
    const std::size_t rows = items.size() + (picks_seat ? 1 : 0);
    const double pitch = rows > 12 ? 42 : rows > 9 ? 45 : 54;
    Menu menu(ui, focus_, menu_panel(ui, game.is_local() ? "Paused" : "The game goes on", rows, 400, pitch),
              pitch);
    for (const DialogAction& item : items) {
      if (menu.button(item.label)) item.act(stack);
      if (!picks_seat || &item != &items.front()) continue;
      const std::size_t place = std::ranges::find(seats, seat_) - seats.begin();
      seat_ = seats[cycled(place, menu.choice("Player", seat_name(game, seat_)), seats.size())];
    }
    show_lost_pads(stack, ui, {Ui::page.centre().x, 24});
    if (ui.take_back() || ui.take(Nav::start)) stack.pop();
  }

 private:
  static bool is_in_round(const Game& game) {
    return !game.is_start_held() && !game.session().match_state().round.in_lobby;
  }

  std::string respawn_label(const Game& game) const {
    if (mode_of(game.session().match_state().round.mode).keeps_together) return "Back to the checkpoint";
    return game.ready_seats().size() > 1 ? "Respawn " + seat_name(game, seat_) : "Respawn";
  }

  std::vector<DialogAction> menu_items(Game& game, bool is_in_page) const {
    std::vector<DialogAction> items;
    const auto resuming = [&](std::string label, auto act) {
      items.push_back({std::move(label), [act](ScreenStack& stack) {
                         act(stack);
                         stack.pop();
                       }});
    };
    const auto opening = [&](std::string label, ScreenPtr (*open)()) {
      items.push_back({std::move(label), [open](ScreenStack& stack) { stack.push(open()); }});
    };
    const std::size_t seated = is_in_round(game) ? game.ready_seats().size() : 0;
    if (game.is_start_held() && !game.ready_seats().empty())
      resuming(game.has_level() ? "Play" : "Go on", go_on_from_lobby);
    resuming("Resume", [](ScreenStack&) {});
    if (!is_in_round(game) && !game.ready_seats().empty()) {
      resuming("Name and colour", [&](ScreenStack&) {
        game.set_seat(seat_, SeatChoice{game.seat(seat_)->name, game.seat(seat_)->colour, false});
      });
    }
    if (seated > 0) resuming(respawn_label(game), [&](ScreenStack&) { game.respawn(seat_); });
    if (seated > 1)
      resuming("Give up " + seat_name(game, seat_) + "'s seat",
               [&](ScreenStack& stack) { give_up_seat(stack, seat_); });
    if (is_in_round(game) && seated == 0) opening("Views", views_screen);
    if (is_in_round(game) && game.control()) {
      if (game.session().match_state().round.cup_target == 0)
        resuming("Restart the round", [&](ScreenStack&) { game.control()->restart(); });
      items.push_back({"Choose a level", [](ScreenStack& stack) { stack.push(picker_screen(stack)); }});
    }
    if (!game.is_local()) {
      opening("Chat", chat_screen);
      opening(game.server() || game.session().room() || is_in_page ? "Players and invitation" : "Players",
              players_screen);
    }
    opening("Assists", assists_screen);
    opening("How to play", help_screen);
    opening("Settings", settings_screen);
    items.push_back({"Leave the game", request_leave});
    if (!is_in_page) items.push_back({"Quit", request_quit});
    return items;
  }

  std::size_t seat_;
  Focus focus_;
};

}  // namespace

ScreenPtr pause_screen(std::size_t seat) { return std::make_unique<PauseScreen>(seat); }

}  // namespace sidelong
