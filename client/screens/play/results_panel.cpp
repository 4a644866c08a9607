#include "client/screens/play/results_panel.hpp"

#include <fmt/core.h>

#include "client/screens/play/cup_tables.hpp"
#include "client/screens/play/results_tables.hpp"
#include "client/screens/stack/mash_guard.hpp"
#include "client/screens/widgets/records_table.hpp"

namespace sidelong {
namespace {

// The panel waits, so that players see the finish first.
constexpr Time results_delay = std::chrono::milliseconds(900);
constexpr Time voting_delay = results_delay + reaction_time;
// Game keys vote only in a burst of presses that begins this long after the round has ended.
constexpr Time mash_window = std::chrono::seconds(2);
constexpr Rect results_area{130, 24, 1020, 628};

bool is_mid_cup(const Round& round, const Results& results) {
  return round.cup_target > 0 && !cup_winner(round, results);
}

void draw_outcome(ScreenStack& stack, Ui& ui, const Frame& frame) {
  constexpr Rect table{160, 136, 680, 346};
  constexpr Rect side{872, 156, 238, 306};
  const Round& round = frame.match->round;
  const Results& results = *frame.match->results;
  const Results::Row* champion = cup_winner(round, results);
  const double x = results_area.centre().x;
  ui.text(champion ? champion->name + " wins the cup!" : results_headline(frame), {x, 70},
          {42, palette::paper, Align::centre, true, 900});
  ui.text(fmt::format("{}{} · {}{}", champion ? "Decided on " : "", round.title, frame.mode().title,
                      round.is_practice ? " · practice, so no record" : ""),
          {x, 114}, {20, palette::accent, Align::centre, true, 900});
  if (champion) return draw_podium(ui, results, {table.x, table.y, 960, table.height}, stack.seconds());
  if (frame.mode().is_team) {
    const CardPtr card =
        results.outcome == Outcome::won ? stack.levels().with_hash(round.level_hash) : nullptr;
    const std::optional<LevelProgress> run = progress_in_round(*stack.game());
    const bool offers_medals = card && run && round.mode == default_mode(*card->level);
    draw_team(ui, frame, offers_medals ? medals_of(*card, &*run) : std::vector<Medal>{}, table,
              stack.seconds());
  } else {
    draw_ranking(ui, frame, table, stack.seconds());
  }
  ui.box(side.grown(10), 18, mix(palette::panel, palette::ink, 0.6));
  if (round.cup_target > 0) return draw_cup_race(ui, frame, side);
  draw_records(ui, results.records, round.mode, side);
}

}  // namespace

bool ResultsPanel::covers(const MatchState& match) const {
  return match.results && match.round.number == round_ && age_ >= results_delay;
}

void ResultsPanel::show(ScreenStack& stack, Ui& ui, const Frame& frame, bool is_typing) {
  const Round& round = frame.match->round;
  const Results& results = *frame.match->results;
  if (round.number != round_) {
    *this = {};
    round_ = round.number;
    mash_cutoff_ = stack.now() + mash_window;
    // A team that has come through a journey most likely wants the next level.
    if (frame.mode().keeps_together && results.ballot.size() > 1) ballots_.fill({1});
  }
  age_ += stack.elapsed();
  if (!covers(*frame.match)) return;
  ui.dim();
  ui.panel(results_area);
  const double x = results_area.centre().x;
  draw_outcome(stack, ui, frame);
  const double seconds_left = std::max(0.0, (results.closes - frame.tick) / ticks_per_second);
  ui.text(fmt::format("{} · {:.0f} s", is_mid_cup(round, results) ? "Next round" : "Vote on what comes next",
                      std::ceil(seconds_left)),
          {x, 502}, {19, palette::muted, Align::centre});
  show_ballot(stack, ui, round, results);
  if (is_mid_cup(round, results)) {
    ui.hints({ui.accept_hint("Ready"), ui.menu_hint()});
  } else if (!ui.on_pad() && stack.game()->ready_seats().size() > 1) {
    ui.hints({{"Your run keys", "Choose"}, {"Your jump key", "Vote"}, ui.menu_hint()});
  } else {
    ui.hints({{ui.on_pad() ? "D-pad" : "Left / Right", "Choose"}, ui.accept_hint("Vote"), ui.menu_hint()});
  }
  show_mash_notice(stack, ui, mash_cutoff_);
  const bool is_typed = is_typing && ui.press().hardware == Hardware::keyboard;
  if (age_ >= voting_delay && !is_typed && !ui.press().is_mashed(mash_cutoff_)) handle(stack, ui, results);
}

void ResultsPanel::show_ballot(ScreenStack& stack, Ui& ui, const Round& round, const Results& results) {
  const Game& game = *stack.game();
  const double pitch = std::min(320.0, 970.0 / std::max<std::size_t>(results.ballot.size(), 1));
  for (std::size_t index = 0; index < results.ballot.size(); ++index) {
    const Results::Option& option = results.ballot[index];
    const double x = results_area.centre().x + (index - (results.ballot.size() - 1) / 2.0) * pitch;
    const Rect card = Rect::around({x, 572}, {pitch - 12, 92});
    std::vector<std::size_t> voters = game.ready_seats();
    std::erase_if(voters, [&](std::size_t seat) { return ballots_[seat].option != index; });
    ui.box(card, 18, palette::raised);
    if (!voters.empty()) ui.outline(card, 18, 3, palette::accent);
    ui.text(index > 0 || is_mid_cup(round, results) ? option.title
            : round.cup_target > 0                  ? "Another cup"
                                                    : "Rematch",
            {x, card.y + 28}, {23, palette::paper, Align::centre, true, card.width - 24});
    const std::string votes =
        option.votes == 0 ? "" : fmt::format(" · {} vote{}", option.votes, option.votes == 1 ? "" : "s");
    ui.text(
        std::string(index == 0 && cup_winner(round, results) ? "Mixed modes" : mode_of(option.mode).title) +
            votes,
        {x, card.y + 57}, {17, palette::muted, Align::centre});
    for (std::size_t place = 0; place < voters.size(); ++place) {
      const Member* member = game.session().member_in(voters[place]);
      if (!member) continue;
      const Vec2 centre{x + (place - (voters.size() - 1) / 2.0) * 34, card.bottom()};
      ui.circle(centre, 16, palette::panel);
      ui.circle(centre, 13, player_colour(member->choice.colour));
      if (ballots_[voters[place]].is_cast) ui.tick_mark(centre, 7, palette::ink);
    }
    if (!ui.take_click(card)) continue;
    for (const std::size_t seat : game.ready_seats()) select_option(stack, ui, seat, index, true);
  }
}

void ResultsPanel::handle(ScreenStack& stack, Ui& ui, const Results& results) {
  const Press& press = ui.press();
  const std::optional<std::size_t> owner = stack.controls().seat_of(press.device);
  const Nav nav = owner ? press.own_nav : press.nav;
  if (results.ballot.empty() || (nav != Nav::left && nav != Nav::right && nav != Nav::accept)) return;
  for (const std::size_t seat : stack.game()->ready_seats()) {
    // Keys that belong to no seat, such as Enter, act for every keyboard player.
    const bool on_keys = !stack.controls().is_on_pad(seat);
    if (owner ? seat != *owner : !on_keys || press.hardware == Hardware::pad) continue;
    const int step = (nav == Nav::right) - (nav == Nav::left);
    select_option(stack, ui, seat, cycled(ballots_[seat].option, step, results.ballot.size()), step == 0);
  }
}

void ResultsPanel::select_option(ScreenStack& stack, Ui& ui, std::size_t seat, std::size_t option,
                                 bool casts) {
  ballots_[seat] = {option, casts};
  if (casts) stack.game()->session().vote(seat, option);
  ui.sound(casts ? Cue::menu_accept : Cue::menu_move);
}

}  // namespace sidelong
