#include "client/screens/lobby/picker_screen.hpp"

#include <utility>

#include <fmt/core.h>

#include "client/screens/lobby/cup_levels.hpp"
#include "client/screens/lobby/level_rows.hpp"
#include "client/screens/lobby/open_screen.hpp"
#include "client/screens/options/screens.hpp"
#include "client/screens/stack/dialogs.hpp"
#include "client/screens/stack/medals.hpp"
#include "client/screens/widgets/menu.hpp"
#include "client/screens/widgets/records_table.hpp"

namespace sidelong {
namespace {

constexpr Rect details_area{892, LevelGrid::area.y, 358, LevelGrid::area.height};
constexpr double option_pitch = 45;
constexpr std::array<std::string_view, 3> strength_titles{"Easy", "Medium", "Hard"};
constexpr std::array cup_targets{12, 20, 30};

// Returns the file of a level's name or path, or "" if there is none.
std::string file_of(const ScreenStack& stack, const std::string& level) {
  try {
    const std::filesystem::path file = find_level(level, stack.folders().levels());
    std::error_code failure;
    return std::filesystem::is_regular_file(file, failure) ? file.string() : "";
  } catch (const Error&) {
    return "";
  }
}

// Lists the user's levels folder, after the command line's levels and `current`, whichever folders they are
// in.
LevelSection own_levels(ScreenStack& stack, const std::string& current) {
  const ServerPlan& plan = stack.game()->plan();
  LevelSection own;
  const auto add = [&](const std::string& file, RowOrder rows) {
    const CardPtr shipped = stack.levels().named(std::filesystem::path(file).stem().string());
    if (file.empty() || (shipped && shipped->source == file)) return;
    if (std::ranges::none_of(own.cards, [&](const CardPtr& card) { return card->source == file; }))
      own.cards.push_back(std::make_shared<LevelCard>(LevelCard{.source = file, .rows = rows}));
  };
  for (const std::string& level : plan.levels) add(file_of(stack, level), plan.rows);
  add(current, plan.rows);
  for (const std::filesystem::path& file : levels_in(stack.folders().levels()))
    add(file.string(), RowOrder::top_first);
  own.cards.emplace_back();
  return own;
}

std::vector<LevelPage> picker_pages(ScreenStack& stack, const std::string& current) {
  std::vector<LevelPage> pages{{"Journey", LevelPage::Kind::map}};
  for (const LevelSection& section : stack.levels().sections) {
    if (!section.is_world) pages.push_back({section.title});
    (section.is_world ? pages.front() : pages.back()).add(section);
  }
  if (pages.front().rows.empty()) pages.erase(pages.begin());
  if (stack.game()->server()) {  // a room plays only what its server has
    pages.push_back({"Yours"});
    pages.back().add(own_levels(stack, current));
  }
  pages.push_back({"Cup", LevelPage::Kind::cup});
  return pages;
}

std::size_t count_people(const Game& game) {
  return std::ranges::count_if(game.session().match_state().members,
                               [](const auto& entry) { return !entry.second.bot; });
}

// Draws a title and a paragraph at the top of the details, and returns where the next line goes.
double draw_summary(Ui& ui, std::string_view title, std::string_view text, Colour colour = palette::paper) {
  const Vec2 top{details_area.centre().x, details_area.y + 36};
  ui.text(title, top, {27, palette::accent, Align::centre, true, details_area.width - 32});
  ui.canvas().set_clip(ui.pixels(details_area.grown(-8)));
  const double next =
      ui.paragraph(text, top + Vec2{0, 38}, {17, colour, Align::centre, false, details_area.width - 40});
  ui.canvas().set_clip(ui.canvas().bounds());
  return next;
}

Rect options_area(std::size_t rows) {
  return {details_area.x + 16, details_area.bottom() - 10 - rows * option_pitch, details_area.width - 32,
          rows * option_pitch};
}

class PickerScreen : public Screen {
 public:
  PickerScreen(ScreenStack& stack, const std::string& current, ModeId mode)
      : grid_(picker_pages(stack, current)),
        moded_source_(current),
        wanted_mode_(mode),
        bots_(static_cast<int>(stack.game()->plan().bots)),
        strength_(stack.game()->plan().strength) {
    grid_.select(current);
  }

  void show(ScreenStack& stack, Ui& ui) override {
    if (!stack.game()->control()) return leave_to_new_owner(stack, ui);
    const bool can_open = stack.game()->server() != nullptr;
    const CardPtr shown = grid_.selected();
    stack.draw_landscape(ui, shown && shown->level ? shown->level->theme : "");
    std::vector<Hint> hints{ui.accept_hint("Choose"), {ui.on_pad() ? "LB / RB" : "Tab", "Section"}};
    if (can_open) hints.push_back({ui.label("y", "O"), "Open a map"});
    hints.push_back(ui.back_hint());
    ui.hints(hints);
    const LevelGrid::Action action = grid_.show(stack, ui, !in_options_);
    const bool is_cup = grid_.page().kind == LevelPage::Kind::cup;
    const CardPtr card = grid_.selected();
    if (card != shown || action != LevelGrid::Action::none) focus_ = {};
    if (action == LevelGrid::Action::select) ui.sound(Cue::menu_accept);
    in_options_ =
        action == LevelGrid::Action::select || (in_options_ && card == shown) || ui.pointer_in(details_area);
    if (ui.pointer_in(LevelGrid::area)) in_options_ = false;
    const bool starts = action == LevelGrid::Action::play || ui.take(Nav::start);
    ui.panel(details_area);
    if (is_cup) {
      show_cup(stack, ui, starts);
    } else if (card) {
      show_level(stack, ui, *card, starts);
    } else {
      draw_summary(ui, "Your own maps",
                   fmt::format("Open a Tiled map, or drop one on this window. The maps in this folder are "
                               "always listed:\n\n{}",
                               stack.folders().levels().string()));
      in_options_ = false;
    }
    const bool opens = !is_cup && !card && (starts || action == LevelGrid::Action::select);
    if (can_open && (opens || ui.take_key("O") || ui.take_key("y"))) stack.push(open_screen(home_folder()));
    if (!ui.take_back() || std::exchange(in_options_, false)) return;
    stack.game()->browse({});
    stack.pop();
  }

 private:
  static void leave_to_new_owner(ScreenStack& stack, Ui& ui) {
    stack.draw_landscape(ui);
    stack.return_to_game();
  }

  // Another mode than the level's own holds only for the level that it was chosen for.
  ModeId mode_for(const LevelCard& card) const {
    return card.source == moded_source_ && std::ranges::count(card.modes, wanted_mode_) > 0
               ? wanted_mode_
               : card.modes.front();
  }

  void show_level(ScreenStack& stack, Ui& ui, LevelCard& card, bool starts) {
    card.read();
    if (card.modes.empty()) {
      draw_summary(ui, card.title, as_sentence(card.problem), palette::gold);
      in_options_ = false;
      return;
    }
    const Mode& mode = mode_of(mode_for(card));
    stack.game()->browse({card.title, card.entry ? card.name() : "", mode.id});
    const Rect options = options_area((card.modes.size() > 1 ? 1 : 0) + (mode.keeps_together ? 2 : 3));
    draw_details(stack, ui, card, mode, options.y);
    Menu menu(ui, focus_, options, option_pitch, in_options_);
    starts = menu.button("Play") || starts;
    if (const int step = card.modes.size() > 1 ? menu.choice("Mode", mode.title) : 0) {
      wanted_mode_ = card.modes[cycled(std::ranges::find(card.modes, mode.id) - card.modes.begin(), step,
                                       card.modes.size())];
      moded_source_ = card.source;
    }
    if (!mode.keeps_together) {
      show_bot_options(menu, 0);
    } else if (menu.button("Assists")) {
      stack.push(assists_screen());
    }
    if (!starts) return;
    stack.game()->play(card.source, card.rows, mode.id);
    // A shipped level is remembered by name, since the game can be installed elsewhere next time.
    stack.settings().level = card.entry ? card.name() : card.source;
    stack.settings().mode = mode.id;
    leave(stack, bots_);
  }

  static void draw_details(ScreenStack& stack, Ui& ui, const LevelCard& card, const Mode& mode, double foot) {
    const bool needs_two = card.entry && card.entry->needs_two;
    double y = draw_summary(ui, card.title, needs_two ? mode.aim : mode.description) + 14;
    const double left = details_area.x + 30;
    if (card.entry) {
      ui.text(needs_two ? "Two players needed" : "Difficulty", {left + 50, y},
              {17, needs_two ? palette::gold : palette::muted});
      draw_difficulty(ui, card.entry->difficulty, {left + 18, y});
      y += 33;
    }
    for (const Medal& medal : mode.id == card.modes.front()
                                  ? medals_of(card, stack.progress().find(card.name()))
                                  : std::vector<Medal>{}) {
      draw_medal(ui, medal.kind, {left + 18, y}, 14, medal.is_earned);
      ui.text(medal.aim, {left + 50, y}, {17, medal.is_earned ? palette::gold : palette::muted});
      y += 33;
    }
    const Game& game = *stack.game();
    const std::vector<Record> records =
        game.control()->best(card.hash, mode.id, 5, std::max<std::size_t>(count_people(game), 1));
    // A room's server may have records that it has not told.
    if (game.server() || !records.empty())
      draw_records(ui, records, mode.id, {left, y - 4, details_area.width - 60, foot - y + 4});
  }

  void show_cup(ScreenStack& stack, Ui& ui, bool starts) {
    if (cup_.empty()) shuffle_cup(stack);
    stack.game()->browse({"A cup", "", cup_.empty() ? ModeId::race : cup_.front()->modes.front()});
    draw_summary(ui, "Cup",
                 "Rounds in mixed modes, until one player leads with the target.\n\nFirst place earns 4 "
                 "points, second 3, and so on. A win from 3 points behind earns 2 more.");
    const int min_bots = count_people(*stack.game()) < 2 ? 1 : 0;  // a cup needs a rival
    Menu menu(ui, focus_, options_area(5), option_pitch, in_options_);
    starts = menu.button("Start the cup") || starts;
    cup_length_ =
        cycled(cup_length_, menu.choice("First to", fmt::format("{} points", cup_targets[cup_length_])),
               cup_targets.size());
    show_bot_options(menu, min_bots);
    if (menu.button("Other levels")) shuffle_cup(stack);
    if (!starts) return;
    std::vector<std::string> levels(cup_.size());
    std::ranges::transform(cup_, levels.begin(), [](const CardPtr& card) { return card->source; });
    stack.game()->control()->start_cup(levels, cup_targets[cup_length_]);
    leave(stack, std::max(bots_, min_bots));
  }

  void shuffle_cup(ScreenStack& stack) {
    cup_ = draw_cup_levels(stack.levels(), grid_rows * grid_columns, stack.now().count());
    grid_.page().rows.clear();
    grid_.page().add({.cards = cup_});
  }

  void show_bot_options(Menu& menu, int min_bots) {
    const int bots = std::max(bots_, min_bots);
    if (const int step = menu.choice("Bots", bots == 0 ? "None" : std::to_string(bots)))
      bots_ = std::clamp(bots + step, min_bots, Settings::max_bots);
    const auto strength = static_cast<std::size_t>(strength_);
    strength_ = static_cast<Strength>(
        cycled(strength, menu.choice("Strength", strength_titles[strength]), strength_titles.size()));
  }

  void leave(ScreenStack& stack, int bots) const {
    stack.game()->set_bots(bots, strength_);
    stack.settings().bots = bots_;
    stack.settings().bot_strength = strength_;
    stack.game()->hold_start(false);
    stack.return_to_game();
  }

  LevelGrid grid_;
  std::string moded_source_;  // the level that `wanted_mode_` is for
  ModeId wanted_mode_;
  int bots_;
  Strength strength_;
  std::vector<CardPtr> cup_;
  std::size_t cup_length_ = 0;
  bool in_options_ = false;
  Focus focus_;
};

}  // namespace

ScreenPtr picker_screen(ScreenStack& stack) {
  const Game& game = *stack.game();
  const bool is_first_pick = game.is_start_held() && !game.plan().mode;
  const std::string current =
      file_of(stack, is_first_pick ? stack.settings().level : game.control()->level_source());
  const ModeId mode = is_first_pick          ? stack.settings().mode
                      : game.is_start_held() ? *game.plan().mode
                                             : game.session().match_state().round.mode;
  return std::make_unique<PickerScreen>(stack, current, mode);
}

}  // namespace sidelong
