#pragma once

#include "client/screens/stack/medals.hpp"

// What a round's results say of its players.
namespace sidelong {

std::string results_headline(const Frame& frame);

// Lists rivals by place, with their points and tallies.
void draw_ranking(Ui& ui, const Frame& frame, const Rect& area, double seconds);

// Shows a team side by side, over what it did together and the medals for that.
void draw_team(Ui& ui, const Frame& frame, const std::vector<Medal>& medals, const Rect& area,
               double seconds);

}  // namespace sidelong
