#pragma once

#include "client/screens/widgets/ui.hpp"

namespace sidelong {

// Draws a heading, and under it as many of the records as fit.
void draw_records(Ui& ui, const std::vector<Record>& stored, ModeId mode, const Rect& area);

}  // namespace sidelong
