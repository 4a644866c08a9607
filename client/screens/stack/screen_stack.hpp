#pragma once

#include <functional>
#include <utility>

#include "client/game/game.hpp"
#include "client/input/controls.hpp"
#include "client/screens/widgets/chat_feed.hpp"
#include "client/screens/widgets/level_library.hpp"
#include "client/screens/widgets/ui.hpp"
#include "client/settings/progress.hpp"
#include "client/settings/settings.hpp"
#include "client/view/game_view.hpp"
#include "shared/keys/token_slot.hpp"
#include "shared/os/folders.hpp"

namespace sidelong {

class ScreenStack;

class Screen {
 public:
  virtual ~Screen() = default;

  // Draws everything, and acts on the frame's press. An Error that it throws is shown to the player.
  virtual void show(ScreenStack& stack, Ui& ui) = 0;
  // Whether the seats' keys drive the game. Otherwise a local game stands still.
  virtual bool plays() const { return false; }
  // Whether somebody is typing while the round goes on, in which case the keyboard drives no seat.
  virtual bool has_typist(const ScreenStack& /*stack*/) const { return false; }
  // Whether it draws the chat itself. Otherwise the newest lines are drawn over it.
  virtual bool shows_chat() const { return false; }
  // Whether to skip this press. A frame delivers only one press, so useless ones would delay the rest.
  virtual bool ignores(const ScreenStack& /*stack*/, const Press& /*press*/) const { return false; }
};

using ScreenPtr = std::unique_ptr<Screen>;

// What the command line asks for in this run. None of it is saved.
struct LaunchOptions {
  std::optional<bool> fullscreen;
  std::optional<Split> split;
  ViewMode view = ViewMode::follow;
  double rotate_degrees = 0;
  bool autoplay = false;
  std::vector<std::string> names;
  std::string bind;  // empty for every address
};

// The stack of screens, and the state that they share. Only the top screen is shown.
class ScreenStack {
 public:
  ScreenStack(Platform& platform, Folders folders, LaunchOptions launch_options, Time now);
  ScreenStack(const ScreenStack&) = delete;
  ScreenStack& operator=(const ScreenStack&) = delete;
  ~ScreenStack();

  // Moves the game on to `now`, and draws it on a canvas that has just begun.
  void frame(Canvas& canvas, Time now);

  // Keeps an online game going while nothing is drawn, as in a hidden tab.
  void update_unseen(Time now);

  // These take effect after the screen that calls them has returned.
  void push(ScreenPtr screen);
  // Closes the calling screen, even if it has just pushed another.
  void pop();
  // Closes every screen above the game's own.
  void return_to_game();
  // Ends the game, and closes its screen and those above.
  void leave_game();
  // Acts once the changes above have been made. An Error that `act` throws becomes a warning.
  void defer(std::function<void()> act);
  // With a failure, the program prints it and exits with status 1.
  void quit(std::optional<std::string> failure = std::nullopt);
  // Sets the failure to exit with if the program ends before another game starts.
  void set_failure(std::string failure) { failure_ = std::move(failure); }

  void start_game(std::unique_ptr<Game> game, ScreenPtr screen);
  // Leaves the game and saves the settings.
  void close();
  void save_settings();
  // Whether the seats' keys drive the game, and not a menu over it.
  bool is_playing() const { return game_ && !screens_.empty() && screens_.back()->plays(); }
  bool is_typing() const { return screens_.back()->has_typist(*this); }

  // Whether the last frame drew a round, played or watched.
  bool shows_a_round() const { return shows_a_round_; }
  bool has_quit() const { return has_quit_; }
  const std::optional<std::string>& failure() const { return failure_; }
  // The report and the seats' inputs from the game that was left last.
  const SessionReport& report() const { return report_; }
  const InputLogs& inputs() const { return inputs_; }

  // Shows a line for a while on any screen, and prints it.
  void warn(const std::string& line);
  // Draws the round if there is one, otherwise a landscape. Call one of these first, once a frame.
  void draw_background(Ui& ui, bool with_hud = false);
  void draw_landscape(Ui& ui, std::string_view theme = {});
  void draw_round(Ui& ui, const Frame& frame, const Events& events, double seconds, bool with_hud);

  Platform& platform() { return platform_; }
  const Folders& folders() const { return folders_; }
  ReplayLibrary library() const { return {folders_.replays()}; }
  // The token with which this window reclaims its seats on other servers.
  const Digest& token() { return (token_ ? *token_ : token_.emplace(folders_)).token(); }
  Settings& settings() { return settings_file_.settings(); }
  double text_scale() { return settings().text_size / 100.0; }
  const ProgressFile& progress() const { return progress_; }
  // The shipped levels. Throws Error if their catalogue is damaged.
  LevelLibrary& levels() { return levels_ ? *levels_ : levels_.emplace(shipped_library()); }
  LaunchOptions& launch_options() { return launch_options_; }
  bool is_fullscreen() { return launch_options_.fullscreen.value_or(settings().fullscreen); }
  void set_fullscreen(bool fullscreen);
  Split split() { return launch_options_.split.value_or(settings().split); }
  Controls& controls() { return controls_; }
  const Controls& controls() const { return controls_; }
  Game* game() const { return game_.get(); }
  GameView& view() { return view_; }
  // The players whose views are shown while no local seat is playing.
  std::vector<PlayerId>& followed() { return followed_; }

  Time now() const { return now_; }
  Time elapsed() const { return elapsed_; }  // since the last frame
  // The clock for decorative animation. It stands still under reduced motion.
  double seconds() const { return seconds_; }

 private:
  struct Warning {
    std::string text;
    Time until;
  };

  void update_game();
  Keys take_keys(std::size_t seat);
  void unlatch_stale_pins();
  void save_progress();
  bool is_tutorial(const Round& round);
  void rumble(const Events& events);
  void end_game();
  void apply_changes();
  void show_warnings(Ui& ui);
  void report_write_failures();
  std::vector<FollowedPlayer> viewports(const Frame& frame);

  Platform& platform_;
  Folders folders_;
  LaunchOptions launch_options_;
  SettingsFile settings_file_;
  ProgressFile progress_;
  std::optional<LevelLibrary> levels_;
  Controls controls_;
  std::optional<TokenSlot> token_;
  GameView view_;
  std::vector<PlayerId> followed_;
  std::vector<Warning> warnings_;
  std::unique_ptr<Game> game_;
  std::vector<ScreenPtr> screens_;
  std::size_t game_depth_ = 0;  // how many screens lie under the game's
  std::vector<std::function<void()>> changes_;
  ChatFeed chat_;
  std::optional<std::pair<std::uint32_t, LevelProgress>> counted_run_;  // with its round's number
  Events events_;
  std::uint32_t newest_round_ = 0;
  Time now_;
  Time elapsed_{};
  Time played_{};  // game time since the last frame
  Time shown_at_{};
  double seconds_ = 0;
  bool shows_debug_ = false;
  bool shows_a_round_ = false;
  bool has_quit_ = false;
  std::optional<std::string> failure_;
  SessionReport report_;
  InputLogs inputs_;
};

}  // namespace sidelong
