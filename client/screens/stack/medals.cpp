#include "client/screens/stack/medals.hpp"

#include <fmt/core.h>

namespace sidelong {
namespace {

std::optional<LevelProgress> team_progress(const Game& game) {
  const std::optional<Results>& results = game.session().match_state().results;
  if (!results || results->outcome != Outcome::won) return std::nullopt;
  const std::optional<Frame> frame = game.session().frame();
  if (!frame || std::ranges::none_of(frame->players, &FramePlayer::local)) return std::nullopt;
  return LevelProgress{
      results->ended, static_cast<int>(frame->level->coins.size()) - frame->coins_left,
      std::ranges::all_of(results->rows, [](const Results::Row& row) { return row.score.deaths == 0; })};
}

std::optional<LevelProgress> rival_progress(const Game& game) {
  const MatchState& match = game.session().match_state();
  std::optional<LevelProgress> best;
  for (const std::size_t seat : game.ready_seats()) {
    const Member* member = game.session().member_in(seat);
    const auto score = member ? match.scores.find(member->id) : match.scores.end();
    if (score == match.scores.end()) continue;
    const auto is_win = [&](const Results::Row& row) {
      return row.id == member->id && row.place == 1 && row.points > 0;
    };
    const Tick time = score->second.finish_tick;
    if (time == never && !(match.results && std::ranges::any_of(match.results->rows, is_win))) continue;
    if (!best) best.emplace();
    best->time = std::min(best->time, time);
    best->no_deaths = best->no_deaths || score->second.deaths == 0;
  }
  return best;
}

}  // namespace

std::vector<Medal> medals_of(const LevelCard& card, const LevelProgress* progress) {
  if (!card.entry || card.modes.empty()) return {};
  const Mode& mode = mode_of(card.modes.front());
  if (mode.records_points) return {};
  const LevelProgress best = progress ? *progress : LevelProgress{};
  std::vector<Medal> medals;
  if (const int seconds = card.entry->par_ticks / ticks_per_second; seconds > 0) {
    medals.push_back({MedalKind::time, fmt::format("Finish within {}:{:02}", seconds / 60, seconds % 60),
                      best.time <= card.entry->par_ticks});
  }
  if (const int treasures = static_cast<int>(card.level->coins.size());
      treasures > 0 && mode.keeps_together) {
    medals.push_back({MedalKind::treasures,
                      fmt::format("Treasures: {} of {}", std::min(best.treasures, treasures), treasures),
                      best.treasures >= treasures});
  }
  medals.push_back({MedalKind::no_deaths, "Finish with no deaths", best.no_deaths});
  return medals;
}

std::optional<LevelProgress> progress_in_round(const Game& game) {
  const Round& round = game.session().match_state().round;
  std::optional<LevelProgress> run = mode_of(round.mode).is_team ? team_progress(game) : rival_progress(game);
  if (run && round.is_practice) run = {.treasures = run->treasures};
  return run;
}

}  // namespace sidelong
