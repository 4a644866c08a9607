#include "client/frame/frame.hpp"

#include <algorithm>

namespace sidelong {

const ShownPlayer* Frame::find(PlayerId id) const {
  const auto player = std::ranges::lower_bound(players, id, {}, &ShownPlayer::id);
  return player != players.end() && player->id == id ? &*player : nullptr;
}

void rank_players(Frame& frame) {
  std::vector<double> merits;
  merits.reserve(frame.players.size());
  for (const ShownPlayer& player : frame.players) {
    merits.push_back(
        mode_of(frame.room->round.mode).merit(*frame.level, player.score, nearest_vec(player.position)));
  }
  const std::vector<int> places = places_by(merits);
  for (std::size_t i = 0; i < places.size(); ++i) frame.players[i].place = places[i];
}

}  // namespace sidelong
