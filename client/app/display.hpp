#pragma once

namespace sidelong {

// Of the fastest monitor, or 60 if the display does not say. Throws Error if there is no display, where
// SFML would abort.
double display_refresh_rate();

}  // namespace sidelong
