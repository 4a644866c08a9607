#include "client/screens/widgets/records_table.hpp"

#include "client/view/menu_art.hpp"
#include "shared/sim/mode.hpp"

namespace sidelong {

void draw_records(Ui& ui, const std::vector<Record>& records, ModeId mode, const Rect& area) {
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
    ui.text(record.name, {area.x + 26, y}, {.size = 20, .colour = colour, .max_width = area.width - 120});
    ui.text(counts_coins ? std::to_string(record.value) : clock_text(record.value), {area.right(), y},
            {20, colour, Align::right});
  }
}

}  // namespace sidelong
