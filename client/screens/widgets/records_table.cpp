#include "client/screens/widgets/records_table.hpp"

#include "client/view/menu_art.hpp"
#include "shared/sim/mode.hpp"

namespace sidelong {

namespace {

// Each of a team has a record of the same run. They share one line, so that none is ranked above another.
std::vector<Record> by_team(const std::vector<Record>& records) {
  std::vector<Record> teams;
  for (const Record& record : records) {
    if (teams.empty() || teams.back().value != record.value) {
      teams.push_back(record);
    } else {
      teams.back().name += ", " + record.name;
    }
  }
  return teams;
}

}  // namespace

void draw_records(Ui& ui, const std::vector<Record>& stored, ModeId mode, const Rect& area) {
  const std::vector<Record> records = mode_of(mode).is_team ? by_team(stored) : stored;
  constexpr double pitch = 31;
  const bool counts_coins = mode_of(mode).records_points;
  ui.text(counts_coins ? "Best scores" : "Best times", {area.centre().x, area.y + 12},
          {16, palette::muted, Align::centre});
  if (records.empty()) {
    ui.text("None yet", {area.centre().x, area.y + 56}, {20, palette::muted, Align::centre, false});
  }
  for (std::size_t index = 0; index < records.size() && (index + 2) * pitch <= area.height; ++index) {
    const Record& record = records[index];
    const double y = area.y + 14 + (index + 1) * pitch;
    const Colour colour = index == 0 ? palette::gold : palette::paper;
    ui.text(std::to_string(index + 1), {area.x, y}, {19, palette::muted});
    ui.text(record.name, {area.x + 26, y}, {.size = 18, .colour = colour, .max_width = area.width - 104});
    ui.text(counts_coins ? std::to_string(record.value) : clock_text(record.value), {area.right(), y},
            {20, colour, Align::right});
  }
}

}  // namespace sidelong
