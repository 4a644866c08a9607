#include "client/screens/play/results_tables.hpp"

#include <fmt/core.h>

#include "client/view/menu_art.hpp"

namespace sidelong {
namespace {

constexpr std::size_t max_rows = 6;
constexpr int points_for_a_win = 4;  // any more are a cup's catch-up

std::string outcome_of(const Score& score, ModeId mode) {
  if (!mode_of(mode).finishes_at_goal)
    return fmt::format("{} coin{}", score.coins, score.coins == 1 ? "" : "s");
  return score.finish_tick == never ? "Did not finish" : clock_text(score.finish_tick);
}

// Returns the top rows of the results, always including every local player.
std::vector<const Results::Row*> rows_to_show(const Frame& frame) {
  const auto is_local = [&](const Results::Row& row) {
    const FramePlayer* player = frame.find(row.id);
    return player && player->local;
  };
  const std::vector<Results::Row>& all = frame.match->results->rows;
  std::size_t free_rows = max_rows - std::ranges::count_if(all, is_local);
  std::vector<const Results::Row*> rows;
  for (const Results::Row& row : all) {
    if (!is_local(row) && free_rows == 0) continue;
    free_rows -= is_local(row) ? 0 : 1;
    rows.push_back(&row);
  }
  return rows;
}

void draw_figure(Ui& ui, const Rect& tile, std::string_view label, std::string_view value,
                 const Medal* medal) {
  const bool is_golden = medal && medal->is_earned;
  ui.box(tile, 18, mix(palette::panel, palette::raised, 0.7));
  if (is_golden) ui.outline(tile, 18, 2, palette::gold);
  if (medal) draw_medal(ui, medal->kind, tile.low() + Vec2{16, 8}, 19, is_golden);
  ui.text(value, tile.centre() - Vec2{0, 13},
          {32, is_golden ? palette::gold : palette::paper, Align::centre});
  ui.text(label, tile.centre() + Vec2{0, 25}, {16, palette::muted, Align::centre, true, tile.width - 16});
}

}  // namespace

std::string results_headline(const Frame& frame) {
  const Results& results = *frame.match->results;
  if (results.outcome == Outcome::won) return std::string(frame.mode().praise);
  if (results.outcome == Outcome::lost) return "Out of lives";
  if (results.rows.empty()) return "Round over";
  if (results.rows.size() == 1) return results.rows.front().personal_best ? "A new best!" : "Round over";
  return results.rows[1].place == 1 ? "It's a tie!" : results.rows.front().name + " wins!";
}

void draw_ranking(Ui& ui, const Frame& frame, const Rect& area, double seconds) {
  const std::vector<const Results::Row*> rows = rows_to_show(frame);
  const double pitch = std::min(76.0, (area.height - 30) / std::max<std::size_t>(rows.size(), 1));
  ui.text("Points", {area.right() - 100, area.y + 12}, {16, palette::muted, Align::right});
  ui.text("Tally", {area.right() - 22, area.y + 12}, {16, palette::muted, Align::right});
  Rect line{area.x, area.y + 30, area.width, pitch - 6};
  for (const Results::Row* row : rows) {
    const double y = line.centre().y;
    const bool leads = row->place == 1 && frame.match->results->outcome != Outcome::lost;
    ui.box(line, 16, mix(palette::panel, palette::raised, leads ? 1 : 0.55));
    ui.text(place_text(row->place), {line.x + 18, y}, {22, leads ? palette::gold : palette::muted});
    ui.portrait(row->colour, {line.x + 96, y + pitch * 0.08}, pitch * 0.46, seconds, leads);
    ui.text(row->name, {line.x + 130, y},
            {.size = 23, .colour = player_colour(row->colour), .max_width = 224});
    const double right = line.right() - 170;
    const double width = ui.text(outcome_of(row->score, frame.match->round.mode), {right, y},
                                 {22, palette::paper, Align::right});
    if (row->personal_best) {
      const Rect badge = Rect::around({right - width - 38, y}, {54, 24});
      ui.pill(badge, palette::gold);
      ui.text("Best", badge.centre(), {15, palette::ink, Align::centre});
    }
    ui.text(fmt::format("+{}", row->points), {line.right() - 100, y}, {21, palette::good, Align::right});
    if (row->points > points_for_a_win)
      ui.text("catch-up", {line.right() - 113, y + 17}, {12, palette::gold, Align::centre});
    ui.text(std::to_string(row->tally), {line.right() - 22, y}, {26, palette::paper, Align::right});
    line.y += pitch;
  }
}

void draw_team(Ui& ui, const Frame& frame, const std::vector<Medal>& medals, const Rect& area,
               double seconds) {
  const Results& results = *frame.match->results;
  const bool has_won = results.outcome == Outcome::won;
  std::vector<const Results::Row*> rows = rows_to_show(frame);
  std::ranges::sort(rows, {}, &Results::Row::id);  // an older server sends them ranked
  const double pitch = std::min(170.0, area.width / std::max<std::size_t>(rows.size(), 1));
  for (std::size_t index = 0; index < rows.size(); ++index) {
    const Vec2 face{area.centre().x + (index - (rows.size() - 1) / 2.0) * pitch, area.y + 118};
    const Colour colour = player_colour(rows[index]->colour);
    ui.canvas().glow(ui.pixels(face), 100 * ui.scale(), faded(colour, 0.25));
    ui.portrait(rows[index]->colour, face, pitch * 0.46, seconds, has_won);
    ui.text(rows[index]->name, face + Vec2{0, 72}, {23, colour, Align::centre, true, pitch - 8});
  }
  int deaths = 0;
  for (const Results::Row& row : results.rows) deaths += row.score.deaths;
  const bool is_best = std::ranges::any_of(results.rows, &Results::Row::personal_best);
  const int coins = static_cast<int>(frame.level->coins.size());
  const double width = (area.width - 24) / 3;
  const auto tile = [&](int index) {
    return Rect{area.x + index * (width + 12), area.bottom() - 110, width, 96};
  };
  const auto medal = [&](MedalKind kind) {
    const auto found = std::ranges::find(medals, kind, &Medal::kind);
    return found == medals.end() ? nullptr : &*found;
  };
  const Medal* time = medal(MedalKind::time);
  draw_figure(ui, tile(0),
              time && !time->is_earned ? time->aim
              : is_best                ? "A new best time"
                                       : "Time",
              clock_text(results.ended), time);
  draw_figure(ui, tile(1), frame.mode().keeps_together ? "Treasures" : "Coins",
              fmt::format("{} of {}", coins - frame.coins_left, coins), medal(MedalKind::treasures));
  draw_figure(ui, tile(2), "Deaths", deaths == 0 ? "None" : std::to_string(deaths),
              medal(MedalKind::no_deaths));
}

}  // namespace sidelong
