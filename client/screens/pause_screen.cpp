#include "client/screens/dialogs.hpp"
#include "client/screens/menu.hpp"
#include "client/screens/screens.hpp"
#include "client/screens/seat_cards.hpp"

namespace sidelong {
namespace {

class PauseScreen : public Screen {
 public:
  explicit PauseScreen(std::size_t seat) : seat_(seat) {}

  void show(Shell& shell, Ui& ui) override {
    shell.draw_background(ui);
    ui.dim();
    ui.hints({ui.accept_hint("Choose"), ui.back_hint("Resume")});
    Game& game = *shell.game();
    const std::vector<std::size_t> seats = game.ready_seats();
    if (!seats.empty() && std::ranges::count(seats, seat_) == 0) seat_ = seats.front();
    const std::vector<Offer> offers = offers_in(game);
    const bool picks_seat = seats.size() > 1 && is_in_round(game);
    const std::size_t rows = offers.size() + (picks_seat ? 1 : 0);
    const double pitch = rows > 9 ? 45 : 54;
    Menu menu(ui, focus_, menu_panel(ui, game.is_local() ? "Paused" : "The game goes on", rows, 400, pitch),
              pitch);
    for (const Offer& offer : offers) {
      if (menu.button(offer.label)) offer.act(shell);
      if (!picks_seat || &offer != &offers.front()) continue;
      const std::size_t place = std::ranges::find(seats, seat_) - seats.begin();
      seat_ = seats[cycled(place, menu.choice("Player", seat_name(game, seat_)), seats.size())];
    }
    show_lost_pads(shell, ui, {Ui::page.centre().x, 24});
    if (ui.take_back() || ui.take(Nav::start)) shell.pop();
  }

 private:
  static bool is_in_round(const Game& game) {
    return !game.is_start_held() && !game.session().room().round.in_lobby;
  }

  std::vector<Offer> offers_in(Game& game) const {
    std::vector<Offer> offers;
    const auto resuming = [&](std::string label, auto act) {
      offers.push_back({std::move(label), [act](Shell& shell) {
                          act(shell);
                          shell.pop();
                        }});
    };
    const auto opening = [&](std::string label, ScreenPtr (*open)()) {
      offers.push_back({std::move(label), [open](Shell& shell) { shell.push(open()); }});
    };
    const std::size_t seated = is_in_round(game) ? game.ready_seats().size() : 0;
    resuming("Resume", [](Shell&) {});
    if (seated > 0)
      resuming(seated > 1 ? "Respawn " + seat_name(game, seat_) : "Respawn",
               [&](Shell&) { game.respawn(seat_); });
    if (seated > 1)
      resuming("Give up " + seat_name(game, seat_) + "'s seat",
               [&](Shell& shell) { give_up_seat(shell, seat_); });
    if (is_in_round(game) && seated == 0) opening("Views", views_screen);
    if (is_in_round(game) && game.server()) {
      resuming("Restart the round", [&](Shell&) { game.server()->restart(); });
      offers.push_back({"Choose a level", [](Shell& shell) { shell.push(picker_screen(shell)); }});
    }
    if (!game.is_local()) {
      opening("Chat", chat_screen);
      opening(game.server() ? "Players and invitation" : "Players", players_screen);
    }
    opening("Settings", settings_screen);
    offers.push_back({"Leave the game", [](Shell& shell) { shell.leave_game(); }});
    offers.push_back({"Quit", [](Shell& shell) { shell.quit(); }});
    return offers;
  }

  std::size_t seat_;
  Focus focus_;
};

}  // namespace

ScreenPtr pause_screen(std::size_t seat) { return std::make_unique<PauseScreen>(seat); }

}  // namespace sidelong
