#include <fmt/core.h>

#include "client/screens/lobby/browsing_card.hpp"
#include "client/screens/lobby/lobby.hpp"
#include "client/screens/play/following.hpp"
#include "client/screens/play/leave.hpp"
#include "client/screens/play/practice.hpp"
#include "client/screens/play/results_panel.hpp"
#include "client/screens/play/screens.hpp"
#include "client/screens/play/start.hpp"
#include "client/screens/stack/dialogs.hpp"
#include "client/screens/stack/mash_guard.hpp"
#include "client/screens/widgets/menu.hpp"
#include "shared/keys/known_servers.hpp"

namespace sidelong {
namespace {

// A wait shorter than this shows no notice.
constexpr Time wait_notice_delay = std::chrono::milliseconds(300);

std::string_view title_of(Failure::Kind kind) {
  switch (kind) {
    case Failure::Kind::no_answer:
      return "No answer";
    case Failure::Kind::other_version:
      return "Another version";
    case Failure::Kind::key_changed:
      return "This server's key has changed";
    case Failure::Kind::wrong_password:
      return "Password needed";
    case Failure::Kind::full:
      return "The server is full";
    case Failure::Kind::banned:
      return "You are banned";
    case Failure::Kind::kicked:
      return "You were kicked";
    case Failure::Kind::bad_level:
      return "The level cannot be played";
    case Failure::Kind::server_closed:
      return "The server has closed";
    case Failure::Kind::lost:
      return "The connection is lost";
    case Failure::Kind::no_such_room:
      return "No room";
    case Failure::Kind::broken:
      break;
  }
  return "The game cannot go on";
}

std::optional<DialogAction> remedy(Failure::Kind kind, const JoinPlan& plan, const SeatingPlan& seating) {
  switch (kind) {
    case Failure::Kind::wrong_password:
      return DialogAction{"Type the password",
                          [=](ScreenStack& stack) {
                            stack.push(password_screen([=](ScreenStack& again, const std::string& password) {
                              start_joining(again, plan.with_password(password), seating);
                            }));
                          },
                          true};
    case Failure::Kind::key_changed:
      return DialogAction{"Trust the new key", [=](ScreenStack& stack) {
                            KnownServers(stack.folders()).forget(plan.address);
                            start_joining(stack, plan, seating);
                          }};
    case Failure::Kind::no_answer:
    case Failure::Kind::full:
    case Failure::Kind::lost:
    case Failure::Kind::server_closed:
      return DialogAction{"Try again", [=](ScreenStack& stack) { start_joining(stack, plan, seating); }};
    default:
      return std::nullopt;
  }
}

const char* remedy_by_flag(Failure::Kind kind) {
  if (kind == Failure::Kind::wrong_password)
    return " (give it with --password-file F, or join from the menu)";
  return kind == Failure::Kind::key_changed ? " (to trust it, add --trust-new-key)" : "";
}

void show_latched_pins(ScreenStack& stack, Ui& ui) {
  const std::vector<std::size_t> seats = stack.game()->ready_seats();
  Vec2 centre{Ui::page.centre().x, 220};
  for (const std::size_t seat : seats) {
    if (!stack.controls().is_pin_latched(seat)) continue;
    ui.banner(fmt::format("{} pin is kept. Hold {} to take it over, or tap it to let go.",
                          seats.size() > 1 ? seat_name(*stack.game(), seat) + "'s" : "Your",
                          stack.controls().title_of(seat, key::pin)),
              centre, palette::gold, 18);
    centre.y += 38;
  }
}

// The game's main screen in every phase: joining, the lobby, a round and its results.
class GameScreen : public Screen {
 public:
  GameScreen(SeatingPlan seating, std::optional<JoinPlan> joined)
      : seating_(seating), joined_(std::move(joined)) {}

  bool plays() const override { return true; }
  bool has_typist(const ScreenStack& stack) const override { return cards_.has_typist(stack); }

  bool ignores(const ScreenStack& stack, const Press& press) const override {
    if (!is_only_playing_ || press.nav == Nav::start || press.kind == Press::Kind::click) return false;
    return press.kind != Press::Kind::button || stack.controls().seat_of(press.device);
  }

  void show(ScreenStack& stack, Ui& ui) override {
    Game& game = *stack.game();
    const SessionState state = game.session().state();
    const std::optional<Frame> frame = game.frame(false);
    const bool awaits_seats = game.ready_seats().empty() && !seating_.spectates;
    const bool in_lobby = game.is_start_held() || awaits_seats || game.session().match_state().round.in_lobby;
    is_only_playing_ = false;
    game.browse({});
    if (game.session().room()) joined_->room->code = game.session().room()->code;  // for "Try again"
    if (in_lobby) {
      lobby_.draw_background(stack, ui);
    } else {
      stack.draw_background(ui, !results_.covers(game.session().match_state()));
    }
    if (game.failure()) {
      fail(stack, *game.failure());
      return;
    }
    note_link(stack, state);
    if (state == SessionState::connecting || state == SessionState::downloading || (!in_lobby && !frame)) {
      show_wait(stack, ui, state);
      return;
    }
    waited_ = {};
    if (in_lobby) {
      show_lobby(stack, ui);
    } else {
      show_round(stack, ui, *frame);
    }
    show_browsing(stack, ui);
    show_prompts(stack, ui, state);
    pause_for_lost_pads(stack);
    open_menus(stack, ui);
  }

 private:
  void fail(ScreenStack& stack, const Failure& failure) const {
    if (seating_.from_command_line) {
      const std::string message = failure.text + remedy_by_flag(failure.kind);
      if (failure.kind == Failure::Kind::wrong_password && joined_ && joined_->prompts_for_password) {
        prompt_for_password(stack, failure, message);
      } else {
        stack.quit(message);
      }
      return;
    }
    stack.platform().play(Cue::menu_error);
    stack.leave_game();
    ScreenPtr dialog = message_screen(std::string(title_of(failure.kind)), failure.text,
                                      joined_ ? remedy(failure.kind, *joined_, seating_) : std::nullopt);
    stack.push(with_mash_guard(std::move(dialog), stack.now() + reaction_time));
  }

  // The program exits with `exit_message` if the prompt is cancelled or is still open when the program ends.
  void prompt_for_password(ScreenStack& stack, const Failure& failure,
                           const std::string& exit_message) const {
    stack.leave_game();
    stack.set_failure(exit_message);
    stack.push(password_screen(
        [plan = *joined_, seating = seating_](ScreenStack& prompt, const std::string& password) {
          start_joining(prompt, plan.with_password(password), seating);
        },
        as_sentence(failure.text), [exit_message](ScreenStack& prompt) { prompt.quit(exit_message); }));
  }

  void note_link(ScreenStack& stack, SessionState state) {
    if (state == std::exchange(last_state_, state)) return;
    if (state == SessionState::in_match && joined_) {
      stack.settings().remember_address(to_string(joined_->address));
    } else if (state == SessionState::reconnecting) {
      stack.platform().warn(fmt::format("lost touch with {}; reconnecting for up to {} s",
                                        stack.game()->server_label(), limits::seat_hold.count()));
    }
  }

  void show_wait(ScreenStack& stack, Ui& ui, SessionState state) {
    waited_ += stack.elapsed();
    if (waited_ < wait_notice_delay) return;
    const bool downloads = state == SessionState::downloading;
    const Session& session = stack.game()->session();
    const Rect area = menu_panel(ui,
                                 downloads                             ? "Downloading the level"
                                 : state == SessionState::reconnecting ? "Reconnecting…"
                                                                       : "Joining…",
                                 3, 560);
    const double fraction = session.download_progress();
    const Round& round = session.match_state().round;
    ui.text(downloads ? fmt::format("{} · {:.0f}% of {} kB", round.title, fraction * 100,
                                    (round.level_bytes + 999) / 1000)
                      : stack.game()->server_label(),
            {area.centre().x, area.y + 16}, {21, palette::muted, Align::centre, true, area.width});
    const Rect track{area.x + 40, area.y + 58, area.width - 80, 12};
    ui.bar(track, downloads ? fraction : 0, palette::good);
    if (!downloads) {
      ui.pill({track.x + (track.width - 90) * (0.5 + 0.5 * std::sin(stack.seconds() * 3)), track.y, 90,
               track.height},
              palette::good);
    }
    Focus focus;
    Menu menu(ui, focus, {area.centre().x - 130, area.bottom() - 48, 260, 48});
    // A player who is still pressing jump when the next download starts must not cancel by accident.
    const bool is_seated = stack.controls().seat_of(ui.press().device).has_value();
    if (is_seated && ui.press().is_mashed(stack.now() - waited_ + std::chrono::seconds(2))) ui.consume();
    if (menu.button("Cancel") || ui.take_back()) request_leave(stack);
  }

  void show_lobby(ScreenStack& stack, Ui& ui) {
    const Game& game = *stack.game();
    const bool is_empty = game.taken_seats().empty();
    lobby_.show(stack, ui, cards_);
    std::vector<Hint> hints{is_empty ? ui.back_hint() : ui.menu_hint()};
    if (!game.is_local() && !ui.on_pad()) hints.push_back({ui.key_label("T"), "Chat"});
    const Page* page = stack.platform().page();
    if (page && page->has_rooms && !game.is_local() && !game.session().room() && is_empty)
      offer_room(stack, ui, *page->server);
    ui.hints(hints);
    if (is_empty && ui.take_back()) request_leave(stack);
  }

  // Whoever opens a public server's page may have come to play with their own friends.
  static void offer_room(ScreenStack& stack, Ui& ui, const Address& server) {
    const Rect button{ui.window().x + 12, ui.window().y + 10, 250, 44};
    ui.pill(button, palette::panel);
    ui.hint_row({{ui.label("y", "R"), "Make a private room"}}, button.centre(), 17);
    if (!ui.take_click(button) && !ui.take_key("R") && !ui.take_key("y")) return;
    stack.leave_game();
    stack.defer([&stack, server] { start_joining(stack, {server, RoomRequest{}}, {}); });
  }

  void show_round(ScreenStack& stack, Ui& ui, const Frame& frame) {
    const Game& game = *stack.game();
    if (frame.match->results) results_.show(stack, ui, frame, has_typist(stack));
    if (!frame.match->results && !has_typist(stack)) show_latched_pins(stack, ui);
    if (const int target = frame.match->round.cup_target; target > 0 && frame.tick < 0)
      ui.banner(fmt::format("Cup · first to {} points", target),
                {Ui::page.centre().x, ui.window().bottom() - 80}, palette::gold);
    cards_.show_in_round(stack, ui);
    if (!frame.match->results) practice_.show(stack, ui, frame);
    is_only_playing_ = !frame.match->results && game.ready_seats() == game.taken_seats();
    if (!game.taken_seats().empty() || frame.match->results) return;
    ui.hints({{ui.on_pad() ? "D-pad" : "Left / Right", "Follow"},
              {ui.label("a", "Space"), "Join in"},
              ui.menu_hint()});
    follow_next(frame, stack.followed(), ui.take_sideways());
  }

  static void show_prompts(ScreenStack& stack, Ui& ui, SessionState state) {
    show_lost_pads(stack, ui, {Ui::page.centre().x, 124});
    if (state == SessionState::reconnecting) {
      ui.banner("Connection lost. Reconnecting… Your seats are being kept.", {Ui::page.centre().x, 174},
                palette::gold, 22);
    }
  }

  void pause_for_lost_pads(ScreenStack& stack) {
    bool pauses = stack.game()->is_local() && is_only_playing_;
    for (std::size_t seat = 0; seat < limits::seats; ++seat) {
      const bool is_lost = stack.controls().has_lost_pad(seat);
      if (std::exchange(lost_pads_[seat], is_lost) || !is_lost) continue;
      if (std::exchange(pauses, false))
        stack.push(with_mash_guard(pause_screen(seat), stack.now() + reaction_time));
    }
  }

  static void open_menus(ScreenStack& stack, Ui& ui) {
    const std::optional<Device> device = ui.press().device;
    if (ui.take_key("Escape") || ui.take(Nav::start) || (!device && ui.take(Nav::back))) {
      ui.sound(Cue::menu_accept);
      stack.push(pause_screen(stack.controls().seat_of(device).value_or(0)));
    } else if (!stack.game()->is_local() && !device && ui.take_key("T")) {
      stack.push(chat_screen());
    }
  }

  SeatingPlan seating_;
  std::optional<JoinPlan> joined_;
  Lobby lobby_;
  SeatCards cards_;
  ResultsPanel results_;
  Practice practice_;
  SessionState last_state_ = SessionState::connecting;
  Time waited_{};
  std::array<bool, limits::seats> lost_pads_{};
  bool is_only_playing_ = false;
};

}  // namespace

ScreenPtr game_screen(SeatingPlan seating, std::optional<JoinPlan> joined) {
  return std::make_unique<GameScreen>(seating, std::move(joined));
}

}  // namespace sidelong
