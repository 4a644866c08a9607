#include <fmt/core.h>

#include "client/screens/chat.hpp"
#include "client/screens/dialogs.hpp"
#include "client/screens/following.hpp"
#include "client/screens/lobby.hpp"
#include "client/screens/menu.hpp"
#include "client/screens/results_panel.hpp"
#include "shared/net/known_servers.hpp"

namespace sidelong {
namespace {

// A wait shorter than this needs no words.
constexpr Time patience_before_notice = std::chrono::milliseconds(300);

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
    case Failure::Kind::broken:
      break;
  }
  return "The game cannot go on";
}

std::optional<Offer> remedy(Failure::Kind kind, const JoinPlan& plan, const Company& company) {
  switch (kind) {
    case Failure::Kind::wrong_password:
      return Offer{"Type the password",
                   [=](Shell& shell) {
                     shell.push(password_screen([=](Shell& again, const std::string& password) {
                       start_joining(again, {plan.address, password}, company);
                     }));
                   },
                   true};
    case Failure::Kind::key_changed:
      return Offer{"Trust the new key", [=](Shell& shell) {
                     KnownServers(shell.folders()).forget(plan.address);
                     start_joining(shell, plan, company);
                   }};
    case Failure::Kind::no_answer:
    case Failure::Kind::full:
    case Failure::Kind::lost:
    case Failure::Kind::server_closed:
      return Offer{"Try again", [=](Shell& shell) { start_joining(shell, plan, company); }};
    default:
      return std::nullopt;
  }
}

const char* remedy_by_flag(Failure::Kind kind) {
  if (kind == Failure::Kind::wrong_password)
    return " (give it with --password-file F, or join from the menu)";
  return kind == Failure::Kind::key_changed ? " (to trust it, add --trust-new-key)" : "";
}

// Whatever the game is doing: joining, in the lobby, in a round or showing results.
class GameScreen : public Screen {
 public:
  GameScreen(Company company, std::optional<JoinPlan> joined)
      : company_(company), joined_(std::move(joined)) {}

  bool plays() const override { return true; }
  bool has_typist(const Shell& shell) const override { return cards_.has_typist(shell); }

  bool ignores(const Shell& shell, const Press& press) const override {
    if (!is_only_playing_ || press.nav == Nav::start) return false;
    return press.kind != Press::Kind::button || shell.controls().seat_of(press.device);
  }

  void show(Shell& shell, Ui& ui) override {
    Game& game = *shell.game();
    const SessionState state = game.session().state();
    const std::optional<Frame> frame = game.frame(false);
    const bool awaits_seats = game.ready_seats().empty() && !company_.spectates;
    const bool in_lobby = game.is_start_held() || awaits_seats || game.session().room().round.in_lobby;
    is_only_playing_ = false;
    if (in_lobby) {
      shell.draw_landscape(ui);
    } else {
      shell.draw_background(ui, !results_.covers(game.session().room()));
    }
    if (game.failure()) {
      fail(shell, *game.failure());
      return;
    }
    note_link(shell, state);
    if (state == SessionState::connecting || state == SessionState::downloading || (!in_lobby && !frame)) {
      show_wait(shell, ui, state);
      return;
    }
    waited_ = {};
    if (in_lobby) {
      show_lobby(shell, ui);
    } else {
      show_round(shell, ui, *frame);
    }
    chat_.show(shell, ui);
    show_prompts(shell, ui, state);
    pause_for_lost_pads(shell);
    open_menus(shell, ui);
  }

 private:
  void fail(Shell& shell, const Failure& failure) const {
    if (company_.from_command_line) {
      shell.quit(failure.text + remedy_by_flag(failure.kind));
      return;
    }
    shell.platform().play(Cue::menu_error);
    shell.leave_game();
    shell.push(message_screen(std::string(title_of(failure.kind)), failure.text,
                              joined_ ? remedy(failure.kind, *joined_, company_) : std::nullopt));
  }

  void note_link(Shell& shell, SessionState state) {
    if (state == std::exchange(last_state_, state)) return;
    if (state == SessionState::in_room && joined_) {
      shell.settings().remember_address(to_string(joined_->address));
    } else if (state == SessionState::reconnecting) {
      shell.platform().warn(fmt::format("lost touch with {}; reconnecting for up to {} s",
                                        shell.game()->server_label(), limits::seat_hold.count()));
    }
  }

  void show_wait(Shell& shell, Ui& ui, SessionState state) {
    waited_ += shell.elapsed();
    if (waited_ < patience_before_notice) return;
    const bool downloads = state == SessionState::downloading;
    const Session& session = shell.game()->session();
    const Rect area = menu_panel(ui,
                                 downloads                             ? "Downloading the level"
                                 : state == SessionState::reconnecting ? "Reconnecting…"
                                                                       : "Joining…",
                                 3, 560);
    const double share = session.download_progress();
    const Round& round = session.room().round;
    ui.text(downloads ? fmt::format("{} · {:.0f}% of {} kB", round.title, share * 100,
                                    (round.level_bytes + 999) / 1000)
                      : shell.game()->server_label(),
            {area.centre().x, area.y + 16}, {21, palette::muted, Align::centre, true, area.width});
    const Rect track{area.x + 40, area.y + 58, area.width - 80, 12};
    ui.bar(track, downloads ? share : 0, palette::good);
    if (!downloads) {
      ui.pill({track.x + (track.width - 90) * (0.5 + 0.5 * std::sin(shell.seconds() * 3)), track.y, 90,
               track.height},
              palette::good);
    }
    Focus focus;
    Menu menu(ui, focus, {area.centre().x - 130, area.bottom() - 48, 260, 48});
    // A thumb that is still jumping when the next level starts to come must not leave the game.
    const bool is_seated = shell.controls().seat_of(ui.press().device).has_value();
    if (is_seated && ui.press().nav != Nav::start && waited_ < std::chrono::seconds(2)) ui.consume();
    if (menu.button("Cancel") || ui.take_back()) shell.leave_game();
  }

  void show_lobby(Shell& shell, Ui& ui) {
    const Game& game = *shell.game();
    const bool is_empty = game.taken_seats().empty();
    lobby_.show(shell, ui, cards_);
    std::vector<Hint> hints{is_empty ? ui.back_hint() : ui.menu_hint()};
    if (!game.is_local() && !ui.on_pad()) hints.push_back({"T", "Chat"});
    ui.hints(hints);
    if (is_empty && ui.take_back()) shell.leave_game();
  }

  void show_round(Shell& shell, Ui& ui, const Frame& frame) {
    const Game& game = *shell.game();
    if (frame.room->results) results_.show(shell, ui, frame);
    cards_.show_in_round(shell, ui);
    is_only_playing_ = !frame.room->results && game.ready_seats() == game.taken_seats();
    if (!game.taken_seats().empty() || frame.room->results) return;
    ui.hints({{ui.on_pad() ? "D-pad" : "Left / Right", "Follow"},
              {ui.on_pad() ? "A" : "Space", "Join in"},
              ui.menu_hint()});
    follow_next(frame, shell.followed(), ui.take_sideways());
  }

  static void show_prompts(Shell& shell, Ui& ui, SessionState state) {
    show_lost_pads(shell, ui, {Ui::page.centre().x, 124});
    if (state == SessionState::reconnecting) {
      ui.banner("Connection lost. Reconnecting… Your seats are being kept.", {Ui::page.centre().x, 174},
                palette::gold, 22);
    }
  }

  void pause_for_lost_pads(Shell& shell) {
    bool pauses = shell.game()->is_local() && is_only_playing_;
    for (std::size_t seat = 0; seat < limits::seats; ++seat) {
      const bool is_lost = shell.controls().has_lost_pad(seat);
      if (std::exchange(lost_pads_[seat], is_lost) || !is_lost) continue;
      if (std::exchange(pauses, false)) shell.push(pause_screen(seat));
    }
  }

  static void open_menus(Shell& shell, Ui& ui) {
    const std::optional<Device> device = ui.press().device;
    if (ui.take_key("Escape") || ui.take(Nav::start) || (!device && ui.take(Nav::back))) {
      ui.sound(Cue::menu_accept);
      shell.push(pause_screen(shell.controls().seat_of(device).value_or(0)));
    } else if (!shell.game()->is_local() && !device && ui.take_key("T")) {
      shell.push(chat_screen());
    }
  }

  Company company_;
  std::optional<JoinPlan> joined_;
  Lobby lobby_;
  SeatCards cards_;
  ResultsPanel results_;
  ChatFeed chat_;
  SessionState last_state_ = SessionState::connecting;
  Time waited_{};
  std::array<bool, limits::seats> lost_pads_{};
  bool is_only_playing_ = false;
};

}  // namespace

ScreenPtr game_screen(Company company, std::optional<JoinPlan> joined) {
  return std::make_unique<GameScreen>(company, std::move(joined));
}

}  // namespace sidelong
