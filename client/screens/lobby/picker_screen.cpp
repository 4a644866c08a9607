#include "client/screens/lobby/picker_screen.hpp"

#include <utility>

#include <fmt/core.h>

#include "client/screens/lobby/level_card.hpp"
#include "client/screens/lobby/open_screen.hpp"
#include "client/screens/stack/dialogs.hpp"
#include "client/screens/widgets/menu.hpp"
#include "client/screens/widgets/records_table.hpp"
#include "client/view/map_picture.hpp"

namespace sidelong {
namespace {

constexpr Rect preview_area{400, 104, 480, 270};
constexpr std::array<std::string_view, 3> strength_titles{"Easy", "Medium", "Hard"};

class PickerScreen : public Screen {
 public:
  explicit PickerScreen(ScreenStack& stack) : cards_(list_levels(stack.folders().levels())) {
    const Game& game = *stack.game();
    const ServerPlan& plan = game.plan();
    // A level from the command line is listed whichever folder it is in.
    for (const std::string& level : plan.levels) {
      if (card_of(level) == cards_.end())
        cards_.insert(cards_.begin(), {.source = level, .rows = plan.rows, .is_users = true});
    }
    const bool is_first_pick = game.is_start_held() && !plan.mode;
    const auto playing = card_of(is_first_pick ? stack.settings().level : game.server()->level_source());
    if (playing != cards_.end()) index_ = playing - cards_.begin();
    wanted_mode_ = is_first_pick ? stack.settings().mode : game.session().match_state().round.mode;
    bots_ = static_cast<int>(plan.bots);
    strength_ = plan.strength;
  }

  void show(ScreenStack& stack, Ui& ui) override {
    LevelCard& card = cards_[index_];
    card.read(stack.folders().levels());
    stack.draw_landscape(ui, card.level ? card.level->theme : "");
    ui.heading("Choose a level");
    ui.hints({{ui.on_pad() ? "D-pad" : "Arrows", "Choose"},
              ui.accept_hint("Play"),
              {ui.on_pad() ? "Y" : "O", "Open a map"},
              ui.back_hint()});
    if (ui.take_key("O") || ui.take_key("y")) stack.push(open_screen(home_folder()));
    const Rect options{130, 452, 500, 196};
    ui.panel(options);
    Menu menu(ui, focus_, options.grown(-16), 57);
    const bool on_levels = menu.outside_row(preview_area);
    show_cards(stack, ui, on_levels);
    const bool starts = ui.take(Nav::accept) || ui.take(Nav::start) || ui.take_click(preview_area);
    if (starts) start(stack, ui, card);
    show_options(stack, menu, card);
    show_records(stack, ui, card, {650, options.y, 500, options.height});
    if (on_levels) turn(ui, ui.take_sideways());
    if (ui.take_back()) stack.pop();
  }

 private:
  // Finds a level's card by its path or its name.
  std::vector<LevelCard>::iterator card_of(const std::string& level) {
    return std::ranges::find_if(cards_, [&](const LevelCard& card) {
      return card.source == level || std::filesystem::path(card.source).stem() == level;
    });
  }

  ModeId mode_for(const LevelCard& card) const {
    return card.modes.empty() || std::ranges::count(card.modes, wanted_mode_) > 0 ? wanted_mode_
                                                                                  : card.modes.front();
  }

  void turn(Ui& ui, int step) {
    if (step == 0) return;
    index_ = cycled(index_, step, cards_.size());
    slide_ = step;
    ui.sound(Cue::menu_move);
  }

  void show_cards(ScreenStack& stack, Ui& ui, bool focused) {
    const double ease = stack.settings().reduced_motion ? 1 : 1 - std::exp(-16 * to_seconds(stack.elapsed()));
    slide_ -= slide_ * ease;
    bool may_prepare = true;  // one card a frame, so that turning stays smooth
    for (const int offset : {0, 1, -1}) {
      const std::size_t index = cycled(index_, offset, cards_.size());
      const double away = offset + slide_;
      const Rect rect = Rect::around(preview_area.centre() + Vec2{away * 430, 0},
                                     preview_area.size() * (1 - 0.34 * std::min(std::abs(away), 1.0)));
      prepare(stack, ui, cards_[index], may_prepare);
      draw_card(ui, cards_[index], rect,
                offset != 0 ? palette::panel
                : focused   ? palette::accent
                            : palette::paper);
      if (offset != 0 && ui.take_click(rect)) turn(ui, offset);
    }
    const LevelCard& card = cards_[index_];
    ui.banner(fmt::format("{} of {} · {}{}", index_ + 1, cards_.size(), card.title,
                          card.is_users ? " · yours" : ""),
              {preview_area.centre().x, 413}, palette::paper, 24);
  }

  static void prepare(ScreenStack& stack, Ui& ui, LevelCard& card, bool& may_prepare) {
    const Cell size{static_cast<int>(ui.pixels(preview_area).width),
                    static_cast<int>(ui.pixels(preview_area).height)};
    const bool is_current = card.is_read && (!card.level || (card.picture && card.picture->width == size.x));
    if (is_current || !std::exchange(may_prepare, false)) return;
    card.read(stack.folders().levels());
    if (card.level) card.picture = level_thumbnail(card.level, size, 18 * ui.scale());
  }

  static void draw_card(Ui& ui, const LevelCard& card, const Rect& rect, Colour edge) {
    const double radius = 18 * rect.width / preview_area.width;
    ui.box(rect.grown(5), radius + 5, edge);
    if (card.picture) {
      ui.canvas().picture(card.picture, ui.pixels(rect));
    } else {
      ui.box(rect, radius, palette::raised);
      if (card.is_read) ui.text("Cannot be loaded", rect.centre(), {24, palette::muted, Align::centre});
    }
  }

  // Goes on to the next level that offers the mode, if this one does not.
  void choose_mode(ScreenStack& stack, ModeId mode) {
    wanted_mode_ = mode;
    for (std::size_t ahead = 0; ahead < cards_.size(); ++ahead) {
      const std::size_t index = (index_ + ahead) % cards_.size();
      cards_[index].read(stack.folders().levels());
      if (std::ranges::count(cards_[index].modes, mode) == 0) continue;
      if (std::exchange(index_, index) != index) slide_ = 1;
      return;
    }
  }

  void show_options(ScreenStack& stack, Menu& menu, const LevelCard& card) {
    const ModeId mode = mode_for(card);
    if (const int step = menu.choice("Mode", mode_of(mode).title))
      choose_mode(stack, all_modes[cycled(static_cast<std::size_t>(mode), step, all_modes.size())]);
    const int step = menu.choice("Bots", bots_ == 0 ? "None" : std::to_string(bots_));
    bots_ = std::clamp(bots_ + step, 0, Settings::max_bots);
    const auto strength = static_cast<std::size_t>(strength_);
    strength_ = static_cast<Strength>(
        cycled(strength, menu.choice("Bot strength", strength_titles[strength]), strength_titles.size()));
  }

  void show_records(ScreenStack& stack, Ui& ui, const LevelCard& card, const Rect& area) const {
    ui.panel(area);
    const Vec2 top{area.centre().x, area.y + 32};
    if (card.modes.empty()) {
      ui.canvas().set_clip(ui.pixels(area.grown(-8)));
      ui.paragraph(as_sentence(card.problem), top, {17, palette::gold, Align::centre, true, area.width - 48});
      ui.canvas().set_clip(ui.canvas().bounds());
      return;
    }
    const ModeId mode = mode_for(card);
    ui.text(mode_of(mode).description, top, {18, palette::paper, Align::centre, true, area.width - 30});
    draw_records(ui,
                 stack.game()->server()->best(
                     card.hash, mode, 3,
                     std::max<std::size_t>(stack.game()->session().match_state().members.size(), 1)),
                 mode, {area.x + 60, area.y + 58, area.width - 120, 124});
  }

  void start(ScreenStack& stack, Ui& ui, const LevelCard& card) const {
    ui.sound(card.modes.empty() ? Cue::menu_error : Cue::menu_accept);
    if (card.modes.empty()) return;
    Game& game = *stack.game();
    game.server()->play(card.source, card.rows, mode_for(card));
    game.set_bots(bots_, strength_);
    Settings& settings = stack.settings();
    // A shipped level is remembered by name, since the game can be installed elsewhere next time.
    settings.level = card.is_users ? card.source : std::filesystem::path(card.source).stem().string();
    settings.mode = mode_for(card);
    settings.bots = bots_;
    settings.bot_strength = strength_;
    game.hold_start(false);
    stack.return_to_game();
  }

  std::vector<LevelCard> cards_;
  std::size_t index_ = 0;
  double slide_ = 0;  // how many places the cards still have to move
  ModeId wanted_mode_ = ModeId::race;
  int bots_ = 0;
  Strength strength_ = Strength::medium;
  Focus focus_;
};

}  // namespace

ScreenPtr picker_screen(ScreenStack& stack) { return std::make_unique<PickerScreen>(stack); }

}  // namespace sidelong
