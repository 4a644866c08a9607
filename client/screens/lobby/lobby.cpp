#include "client/screens/lobby/lobby.hpp"

#include <fmt/core.h>

#include "client/screens/lobby/picker_screen.hpp"
#include "client/screens/stack/mash_guard.hpp"

namespace sidelong {
namespace {

// The lobby waits this long once all are ready, so that a slower friend can still press a button.
constexpr Time lobby_grace = std::chrono::milliseconds(2500);

void show_guests(ScreenStack& stack, Ui& ui, double y) {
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
        Rect::around({Ui::page.centre().x + (index - (shown - 1) / 2.0) * pitch, y}, {pitch - 10, 48});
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

// Says whom the lobby waits for. If everybody is ready, the host is still choosing.
std::string waiting_notice(const Game& game) {
  std::vector<std::string_view> unready;
  for (const auto& [id, member] : game.session().match_state().members) {
    if (!member.choice.ready && !member.away) unready.push_back(member.choice.name);
  }
  if (unready.empty()) return game.control() ? "Starting…" : "Waiting for the host…";
  return fmt::format("Waiting for {}…", unready.size() == 1 ? unready.front() : "everybody to be ready");
}

}  // namespace

void go_on_from_lobby(ScreenStack& stack) {
  Game& game = *stack.game();
  const bool is_first_run =
      game.is_local() && !game.plan().mode && stack.settings().level.empty() && stack.progress().is_empty();
  if (const CardPtr tutorial =
          is_first_run && !game.has_level() ? stack.levels().named(tutorial_name) : nullptr) {
    game.play(tutorial->source, tutorial->rows, std::nullopt);
    stack.settings().level = tutorial_name;
  }
  if (!game.has_level()) return stack.push(with_mash_guard(picker_screen(stack), stack.now()));
  game.set_bots(game.plan().bots, game.plan().strength);
  game.hold_start(false);
}

void Lobby::draw_background(ScreenStack& stack, Ui& ui) {
  const Game& game = *stack.game();
  const Round& round = game.session().match_state().round;
  const bool has_room = round.in_lobby && round.start != never;
  is_in_room_ =
      has_room && !game.ready_seats().empty() && (is_in_room_ || game.ready_seats() == game.taken_seats());
  if (is_in_room_) {
    stack.draw_background(ui);
  } else {
    stack.draw_landscape(ui);
  }
}

void Lobby::show(ScreenStack& stack, Ui& ui, SeatCards& cards) {
  const Game& game = *stack.game();
  const MatchState& match = game.session().match_state();
  const bool names_room = match.round.in_lobby && match.round.start != never;
  const std::string stage = names_room ? match.server_name
                                       : fmt::format("{} · {} · {}", match.server_name, match.round.title,
                                                     mode_of(match.round.mode).title);
  ui.heading("Who is playing?",
             game.server() || !invitation_.words(stack).empty() ? invitation_.words(stack) : stage);
  invitation_.show_code(stack, ui, {ui.window().right() - 146, ui.window().y + 6, 140, 140});
  if (is_in_room_) {
    const Nav nav = ui.press().own_nav;
    const bool runs = (nav == Nav::left || nav == Nav::right) && game.ready_seats() == game.taken_seats();
    lingers_ = lingers_ || (runs && stack.controls().seat_of(ui.press().device));
    show_status(stack, ui);
    cards.show_in_round(stack, ui);
  } else {
    cards.show_in_lobby(stack, ui);
    show_status(stack, ui);
  }
  show_guests(stack, ui, is_in_room_ ? 246 : 584);
}

void Lobby::show_status(ScreenStack& stack, Ui& ui) {
  const Vec2 centre{Ui::page.centre().x, is_in_room_ ? 156.0 : 636.0};  // clear of the players
  const Game& game = *stack.game();
  const bool all_ready = !game.taken_seats().empty() && game.ready_seats() == game.taken_seats();
  ready_for_ = all_ready && !lingers_ ? ready_for_ + stack.elapsed() : Time{};
  if (game.server()) show_hosting_notice(ui, *game.server(), centre + Vec2{0, all_ready ? 44.0 : 0.0});
  if (!all_ready) return;
  if (!game.is_start_held()) return ui.banner(waiting_notice(game), centre, palette::paper, 18);
  const Rect button = Rect::around(centre, {620, 46});
  ui.pill(button, palette::panel);
  if (!lingers_)
    ui.bar({button.x + 30, button.bottom() - 7, button.width - 60, 4}, 1.0 * ready_for_ / lobby_grace,
           palette::good);
  std::vector<Hint> hints{{ui.label("start", "Enter"), game.has_level() ? "Play" : "Go on"}};
  if (game.taken_seats().size() < limits::seats) hints.push_back({join_controls(stack), "Join"});
  if (!lingers_) {
    const auto title = [&](Keys action) {
      return stack.controls().title_of(game.taken_seats().front(), action);
    };
    hints.push_back({title(key::left) + " / " + title(key::right), "Stay and play"});
  }
  ui.hint_row(hints, centre - Vec2{0, lingers_ ? 0.0 : 2.0}, 17, button.width - 40);
  if (ready_for_ < lobby_grace && !ui.take_key("Return") && !ui.take_click(button)) return;
  lingers_ = true;
  go_on_from_lobby(stack);
}

}  // namespace sidelong
