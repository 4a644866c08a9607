#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/screens/menus/screens.hpp"
#include "client/screens/play/following.hpp"
#include "client/screens/play/results_tables.hpp"
#include "client/view/menu_art.hpp"
#include "shared/base/error.hpp"
#include "shared/base/text.hpp"

namespace sidelong {
namespace {

constexpr std::array speeds{0.25, 0.5, 1.0, 2.0, 4.0};
constexpr double seek_ticks = 5 * ticks_per_second;
constexpr Tick search_ticks = ticks_per_second / 4;
constexpr Time controls_linger = std::chrono::seconds(4);

class WatchScreen : public Screen {
 public:
  explicit WatchScreen(const std::filesystem::path& file) : playback_(file), tick_(playback_.first_tick()) {}

  // Searches the whole replay for the name, since a player may have joined late and left early.
  PlayerId player_called(const std::string& name) {
    for (Tick tick = playback_.first_tick(); tick < playback_.last_tick() + search_ticks;
         tick += search_ticks) {
      playback_.seek(tick);
      const MatchState& match = *playback_.frame().match;
      for (const auto& [id, member] : match.members) {
        if (clean_input(member.choice.name) == clean_input(name)) return id;
      }
    }
    throw Error("nobody called {} plays in this replay; its players are {}", in_quotes(name),
                fmt::join(playback_.summary().names, ", "));
  }

  // Returns the named players, topped up to `count`; with neither, the humans who start or end the replay.
  std::vector<PlayerId> players_to_follow(std::size_t count, const std::vector<std::string>& names) {
    std::vector<PlayerId> followed(names.size());
    std::ranges::transform(names, followed.begin(),
                           [&](const std::string& name) { return player_called(name); });
    std::map<PlayerId, Member> members;
    for (const Tick tick : {playback_.last_tick(), playback_.first_tick()}) {
      playback_.seek(tick);
      const MatchState& match = *playback_.frame().match;
      members.insert(match.members.begin(), match.members.end());
    }
    for (const bool bots : {false, true}) {
      const std::size_t wanted = count > 0 ? count : followed.empty() ? limits::seats : 0;
      for (const auto& [id, member] : members) {
        if (member.bot == bots && followed.size() < wanted && std::ranges::count(followed, id) == 0)
          followed.push_back(id);
      }
    }
    return followed;
  }

  void show(ScreenStack& stack, Ui& ui) override {
    const bool runs = !is_paused_ && !in_menu_ && tick_ < playback_.last_tick();
    const double seconds = runs ? std::min(to_seconds(stack.elapsed()), 0.25) * speeds[speed_] : 0;
    tick_ = std::min<double>(tick_ + seconds * ticks_per_second, playback_.last_tick());
    playback_.seek(tick_);
    const Frame frame = playback_.frame();
    stack.draw_round(ui, frame, playback_.take_events(), seconds, !in_menu_);
    untouched_for_ = ui.press().kind == Press::Kind::none && runs ? untouched_for_ + stack.elapsed() : Time{};
    if (in_menu_) {
      show_menu(stack, ui, frame);
    } else if (untouched_for_ < controls_linger) {
      show_timeline(stack, ui);
      if (has_ended()) show_ending(ui, frame);
      handle(stack, ui, frame);
    }
  }

 private:
  bool has_ended() const { return tick_ >= playback_.last_tick(); }

  void jump_to(ScreenStack& stack, double tick) {
    tick_ = std::clamp<double>(tick, playback_.first_tick(), playback_.last_tick());
    stack.view().cut();
  }

  void play_or_pause(ScreenStack& stack) {
    is_paused_ = !is_paused_ && !has_ended();
    if (has_ended()) jump_to(stack, playback_.first_tick());
  }

  void show_ending(Ui& ui, const Frame& frame) const {
    const std::string unfinished =
        playback_.is_cut_short() ? "The file ends here, before the round did" : "The round was not finished";
    ui.banner(frame.match->results ? results_headline(frame) : unfinished,
              {Ui::page.centre().x, ui.window().bottom() - 154}, palette::gold, 26);
  }

  void show_timeline(ScreenStack& stack, Ui& ui) {
    const Rect strip = Rect::around({Ui::page.centre().x, ui.window().bottom() - 88}, {940, 50});
    const double y = strip.centre().y;
    ui.pill(strip, palette::panel);
    const Vec2 icon{strip.x + 34, y};
    if (is_paused_ || has_ended()) {
      ui.canvas().triangle(ui.pixels(icon + Vec2{-7, -11}), ui.pixels(icon + Vec2{11, 0}),
                           ui.pixels(icon + Vec2{-7, 11}), palette::paper);
    } else {
      for (const double side : {-6, 6})
        ui.box(Rect::around(icon + Vec2{side, 0}, {7, 22}), 2, palette::paper);
    }
    const double first = playback_.first_tick();
    const double length = std::max(1.0, playback_.last_tick() - first);
    const Rect track{strip.x + 156, y - 4, 600, 8};
    ui.text(clock_text(std::max(tick_, 0.0)), {strip.x + 62, y}, {19, palette::paper});
    ui.bar(track, (tick_ - first) / length, palette::accent);
    ui.circle({track.x + track.width * (tick_ - first) / length, y}, 10, palette::accent);
    ui.text(clock_text(playback_.last_tick()), {track.right() + 22, y}, {19, palette::muted});
    ui.text(fmt::format("{:g}×", speeds[speed_]), {strip.right() - 22, y},
            {20, palette::accent, Align::right});

    const std::optional<Vec2> pointer = ui.pointer_in(track.grown(18));
    if (ui.take_click(track.grown(18))) jump_to(stack, first + length * (pointer->x - track.x) / track.width);
    if (ui.take_click(Rect::around(icon, {50, 50}))) play_or_pause(stack);
    if (ui.take_click({strip.right() - 80, strip.y, 80, strip.height}))
      speed_ = cycled(speed_, 1, speeds.size());
    ui.hints({{ui.label("a", "Space"), is_paused_ || has_ended() ? "Play" : "Pause"},
              {"Left / Right", "Seek"},
              {"Up / Down", "Speed"},
              {ui.label("y", "Tab"), "Next player"},
              ui.back_hint("Views, or leave")});
  }

  void handle(ScreenStack& stack, Ui& ui, const Frame& frame) {
    if (ui.take(Nav::accept)) play_or_pause(stack);
    if (const int step = ui.take_sideways())
      jump_to(stack, tick_ + step * (is_paused_ ? seek_ticks / 20 : seek_ticks));
    if (ui.take(Nav::up) && speed_ + 1 < speeds.size()) ++speed_;
    if (ui.take(Nav::down) && speed_ > 0) --speed_;
    if (ui.take_key("Tab") || ui.take_key("y")) follow_next(frame, stack.followed(), 1);
    in_menu_ = ui.take_back() || ui.take(Nav::start);
  }

  void show_menu(ScreenStack& stack, Ui& ui, const Frame& frame) {
    ui.hints({ui.accept_hint("Choose"), ui.back_hint("Resume")});
    Menu menu(ui, focus_, menu_panel(ui, "Follow up to four", frame.players.size() + 2, 420));
    in_menu_ = !(menu.button("Resume") || ui.take_back() || ui.take(Nav::start));
    show_follow_rows(menu, frame, stack.followed());
    if (menu.button("Leave the replay")) stack.pop();
  }

  Playback playback_;
  double tick_;
  std::size_t speed_ = 2;
  bool is_paused_ = false;
  bool in_menu_ = false;
  Time untouched_for_{};
  Focus focus_;
};

}  // namespace

ScreenPtr watch_screen(ScreenStack& stack, const std::filesystem::path& replay, std::size_t players,
                       const std::vector<std::string>& names) {
  auto screen = std::make_unique<WatchScreen>(replay);
  stack.followed() = screen->players_to_follow(players, names);
  stack.view().cut();
  return screen;
}

}  // namespace sidelong
