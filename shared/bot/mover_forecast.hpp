#pragma once

#include <map>
#include <optional>

#include "shared/bot/search_state.hpp"

namespace sidelong::search {

// Where doors and lanterns' layers go while one player stands still. Timetabled platforms need no forecast.
struct MoverForecast {
  // The offsets that each mover passes through, about a cell apart, ending where it stops. A mover that stays
  // put has one, and a layer that cannot touch the player has none.
  std::map<MoverId, std::vector<FixedVec>> tracks;

  // A mover that is not listed is where it was drawn.
  std::span<const FixedVec> track_of(MoverId mover) const;
  bool is_still() const;
  bool operator==(const MoverForecast&) const = default;
};

MoverForecast forecast_movers(Simulator& simulator, const SearchState& from);

// Advances the state, with no new keys, until the friends' keys have ended and no door or lantern moves.
void wait_until_still(Simulator& simulator, SearchState& state,
                      const std::function<void(const SearchState&)>& watch = {});

// Returns the id of a moving platform or a door.
MoverId mover_id_of(const Level& level, ThingId thing);
// Returns a mover where it is in the state. Mover 0 is the ground.
Surface surface_of(const Level& level, const SearchState& state, MoverId mover);

// Returns how far to the side the nearest mover is that the player could land on, if any is within a leap.
std::optional<Fixed> gap_to_mover(const Level& level, const SearchState& state);

}  // namespace sidelong::search
