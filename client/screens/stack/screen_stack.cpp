#include "client/screens/stack/screen_stack.hpp"

#include <algorithm>
#include <utility>

#include "client/screens/stack/dialogs.hpp"
#include "client/screens/stack/medals.hpp"
#include "client/view/menu_art.hpp"
#include "shared/base/error.hpp"

namespace sidelong {
namespace {

constexpr Time warning_life = std::chrono::seconds(10);
constexpr Time fade_in = std::chrono::milliseconds(130);

struct RumbleEffect {
  EventKind kind;
  double strength;
  int milliseconds;
};

constexpr std::array rumble_effects{
    RumbleEffect{EventKind::dash, 0.2, 60},    RumbleEffect{EventKind::pin, 0.15, 40},
    RumbleEffect{EventKind::spring, 0.35, 90}, RumbleEffect{EventKind::stomp, 0.45, 90},
    RumbleEffect{EventKind::bounce, 0.4, 90},  RumbleEffect{EventKind::spill, 0.7, 180},
    RumbleEffect{EventKind::death, 0.9, 260},  RumbleEffect{EventKind::finish, 0.5, 400},
};

}  // namespace

ScreenStack::ScreenStack(Platform& platform, Folders folders, LaunchOptions launch_options, Time now)
    : platform_(platform),
      folders_(std::move(folders)),
      launch_options_(std::move(launch_options)),
      settings_file_(folders_.config / "settings.toml"),
      progress_(folders_.data / "progress.toml"),
      controls_(settings().bindings),
      now_(now) {
  if (settings_file_.problem()) warn(*settings_file_.problem());
  if (progress_.problem()) warn(*progress_.problem());
}

ScreenStack::~ScreenStack() = default;

void ScreenStack::frame(Canvas& canvas, Time now) {
  elapsed_ = now - std::exchange(now_, now);
  report_write_failures();
  if (!settings().reduced_motion) seconds_ += to_seconds(elapsed_);
  // A game that has ended says why, whichever menu was open over it.
  if (game_ && game_->failure() && changes_.empty()) return_to_game();
  apply_changes();
  Screen& screen = *screens_.back();
  if (game_) update_game();

  Press press = controls_.take_press(now);
  while (press.kind != Press::Kind::none && screen.ignores(*this, press)) press = controls_.take_press(now);
  shows_a_round_ = false;
  Ui ui(canvas, platform_, std::move(press), controls_);
  if (ui.take_key("F3")) shows_debug_ = !shows_debug_;
  if (ui.take_key("F11")) set_fullscreen(!is_fullscreen());
  try {
    screen.show(*this, ui);
  } catch (const Error& error) {
    platform_.play(Cue::menu_error);
    push(message_screen("That did not work", error.what()));
  }
  canvas.set_opacity(1);
  if (game_ && !screen.shows_chat()) chat_.show(ui, game_->session(), now_, text_scale());
  show_warnings(ui);
}

void ScreenStack::update_unseen(Time now) {
  apply_changes();
  if (!game_ || game_->is_local()) return;
  now_ = now;
  update_game();
}

void ScreenStack::update_game() {
  const bool plays = is_playing();
  const bool has_typist = is_typing();
  for (std::size_t seat = 0; seat < limits::seats; ++seat) {
    controls_.set_pin_toggles(seat, settings().players[seat].pin_toggles);
    controls_.set_suspended(seat, !plays || (has_typist && !controls_.is_on_pad(seat)));
  }
  played_ = game_->update(now_, !plays, [&](std::size_t seat) { return take_keys(seat); });
  events_ = game_->session().take_events();
  unlatch_stale_pins();
  if (settings().rumble) rumble(events_);
  if (!launch_options_.autoplay) save_progress();
}

Keys ScreenStack::take_keys(std::size_t seat) {
  const Keys keys = controls_.take_keys(seat);
  const MatchState& match = game_->session().match_state();
  const auto is_playing = [](const auto& entry) { return entry.second.choice.ready; };
  // A pin that no key holds stays with the body that a lone player swaps away from.
  if ((keys & key::call) && mode_of(match.round.mode).keeps_together &&
      std::ranges::count_if(match.members, is_playing) == 1)
    controls_.unlatch_pin(seat);
  return keys;
}

void ScreenStack::save_progress() {
  const Round& round = game_->session().match_state().round;
  const std::optional<LevelProgress> run = progress_in_round(*game_);
  if (!run || counted_run_ == std::pair(round.number, *run)) return;
  counted_run_ = {round.number, *run};
  try {
    const CardPtr card = levels().with_hash(round.level_hash);
    if (card && round.mode == default_mode(*card->level)) progress_.add(card->name(), *run);
  } catch (const CannotWrite& error) {
    folders_.write_failures->note(error.what());
  } catch (const Error& error) {
    warn(error.what());
  }
}

bool ScreenStack::is_tutorial(const Round& round) {
  try {
    const CardPtr card = round.mode == ModeId::journey ? levels().named(tutorial_name) : nullptr;
    if (card) card->read();
    return card && card->hash == round.level_hash;
  } catch (const Error&) {
    return false;  // the picker reports a damaged catalogue
  }
}

// A pin that no key holds ends with the life, the lantern or the round that it was for.
void ScreenStack::unlatch_stale_pins() {
  const Session& session = game_->session();
  for (const std::size_t seat : game_->ready_seats()) {
    const Member* member = session.member_in(seat);
    const bool is_over = member && std::ranges::any_of(events_, [&](const Event& event) {
                           const bool ends_own = event.kind == EventKind::death ||
                                                 event.kind == EventKind::respawn ||
                                                 event.kind == EventKind::leave_lantern;
                           return ends_own && event.player == member->id;
                         });
    if (is_over || session.match_state().round.number > newest_round_) controls_.unlatch_pin(seat);
  }
  newest_round_ = std::max(newest_round_, session.match_state().round.number);
}

void ScreenStack::rumble(const Events& events) {
  for (const std::size_t seat : game_->ready_seats()) {
    const Member* member = game_->session().member_in(seat);
    const std::optional<Device> device = controls_.device_in(seat);
    if (!member || !device || device->hardware != Hardware::pad) continue;
    for (const Event& event : events) {
      const auto effect = std::ranges::find(rumble_effects, event.kind, &RumbleEffect::kind);
      if (event.player != member->id || effect == rumble_effects.end()) continue;
      platform_.rumble(device->number, effect->strength, std::chrono::milliseconds(effect->milliseconds));
    }
  }
}

void ScreenStack::push(ScreenPtr screen) {
  // A std::function must be copyable.
  changes_.emplace_back([this, held = std::make_shared<ScreenPtr>(std::move(screen))] {
    screens_.push_back(std::move(*held));
  });
}

void ScreenStack::pop() {
  changes_.emplace(changes_.begin(), [this] { screens_.pop_back(); });
}

void ScreenStack::return_to_game() {
  changes_.emplace_back([this] { screens_.resize(game_depth_ + 1); });
}

void ScreenStack::leave_game() {
  changes_.emplace_back([this] {
    screens_.resize(game_depth_);
    end_game();
  });
}

void ScreenStack::defer(std::function<void()> act) {
  changes_.emplace_back([this, act = std::move(act)] {
    try {
      act();
    } catch (const Error& error) {
      platform_.play(Cue::menu_error);
      warn(error.what());
    }
  });
}

void ScreenStack::quit(std::optional<std::string> failure) {
  has_quit_ = true;
  failure_ = std::move(failure);
}

void ScreenStack::start_game(std::unique_ptr<Game> game, ScreenPtr screen) {
  game_ = std::move(game);
  failure_.reset();
  followed_.clear();
  newest_round_ = 0;
  chat_ = {};
  counted_run_.reset();
  view_.cut();
  changes_.emplace_back([this] { game_depth_ = screens_.size(); });
  push(std::move(screen));
}

void ScreenStack::end_game() {
  if (!game_) return;
  report_ = game_->session().report();
  inputs_ = game_->inputs();
  game_.reset();
  for (std::size_t seat = 0; seat < limits::seats; ++seat) controls_.stand(seat);
}

void ScreenStack::close() {
  end_game();
  save_settings();
  report_write_failures();
}

void ScreenStack::apply_changes() {
  if (changes_.empty()) return;
  while (!changes_.empty()) {
    for (const auto& change : std::exchange(changes_, {})) change();
  }
  shown_at_ = now_;
  save_settings();
}

void ScreenStack::save_settings() {
  try {
    settings_file_.save();
  } catch (const CannotWrite& error) {
    folders_.write_failures->note(error.what());
  } catch (const Error& error) {
    warn(error.what());
  }
}

void ScreenStack::set_fullscreen(bool fullscreen) {
  launch_options_.fullscreen.reset();
  settings().fullscreen = fullscreen;
}

void ScreenStack::report_write_failures() {
  if (const auto warning = folders_.write_failures->take_warning(now_)) warn(*warning);
}

void ScreenStack::warn(const std::string& line) {
  platform_.warn(line);
  warnings_.push_back({line, now_ + warning_life});
}

void ScreenStack::show_warnings(Ui& ui) {
  std::erase_if(warnings_, [&](const Warning& warning) { return warning.until <= now_; });
  const TextStyle style{18, palette::paper, Align::centre, true, 900};
  double top = ui.window().y + 12;
  for (const Warning& warning : warnings_) {
    const std::string text = as_sentence(warning.text);
    const Rect box{170, top, 940, ui.wrap(text, style, style.max_width).size() * style.size * 1.35 + 20};
    ui.box(box, 16, palette::panel);
    ui.outline(box, 16, 2, palette::gold);
    ui.paragraph(text, {box.centre().x, box.y + 22}, style);
    top = box.bottom() + 8;
  }
}

void ScreenStack::draw_background(Ui& ui, bool with_hud) {
  const bool in_lobby = game_ && game_->session().match_state().round.in_lobby;
  const bool in_round = game_ && !(in_lobby && game_->ready_seats().empty());
  if (const auto frame = in_round ? game_->frame(settings().best_run_ghost) : std::nullopt) {
    draw_round(ui, *frame, events_, to_seconds(played_), with_hud && !in_lobby);
  } else {
    const LevelPtr& level = game_ ? game_->session().level() : nullptr;
    draw_landscape(ui, level ? level->theme : "");
  }
}

void ScreenStack::draw_landscape(Ui& ui, std::string_view theme) {
  draw_backdrop(ui.canvas(), theme, seconds_);
  platform_.play_music(theme);
  if (!settings().reduced_motion)
    ui.canvas().set_opacity(std::min(1.0, 0.3 + 1.0 * (now_ - shown_at_) / fade_in));
}

void ScreenStack::draw_round(Ui& ui, const Frame& frame, const Events& events, double seconds,
                             bool with_hud) {
  shows_a_round_ = true;
  const ViewOptions options{.followed = viewports(frame),
                            .split = split(),
                            .view = launch_options_.view,
                            .rotate_degrees = launch_options_.rotate_degrees,
                            .reduced_motion = settings().reduced_motion,
                            .debug = shows_debug_,
                            .hud = with_hud,
                            .clock = !is_tutorial(frame.match->round),
                            .text_scale = text_scale()};
  view_.draw(ui.canvas(), frame, events, seconds, options);
  ui.canvas().set_clip(ui.canvas().bounds());
  std::vector<PlayerId> listeners(options.followed.size());
  std::ranges::transform(options.followed, listeners.begin(), &FollowedPlayer::id);
  platform_.play_music(frame.level->theme);
  platform_.play_events(frame, events, listeners);
}

std::vector<FollowedPlayer> ScreenStack::viewports(const Frame& frame) {
  std::vector<FollowedPlayer> views;
  for (const std::size_t seat : game_ ? game_->ready_seats() : std::vector<std::size_t>{}) {
    const Member* member = game_->session().member_in(seat);
    if (!member || !frame.find(member->id)) continue;
    const auto title = [&](Keys action) { return controls_.title_of(seat, action); };
    views.push_back({member->id,
                     {title(key::left), title(key::right), title(key::jump), title(key::down),
                      title(key::dash), title(key::pin), title(key::call)}});
  }
  if (!views.empty()) return views;
  for (const PlayerId id : followed_) {
    if (frame.find(id)) views.push_back({id});
  }
  if (views.empty() && !followed_.empty() && !frame.players.empty())
    views.push_back({frame.players.front().id});
  return views;
}

}  // namespace sidelong
