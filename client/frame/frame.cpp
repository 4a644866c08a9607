#include "client/frame/frame.hpp"

#include <algorithm>

namespace sidelong {

const FramePlayer* Frame::find(PlayerId id) const {
  const auto player = std::ranges::lower_bound(players, id, {}, &FramePlayer::id);
  return player != players.end() && player->id == id ? &*player : nullptr;
}

void rank_players(Frame& frame) {
  std::vector<double> merits;
  merits.reserve(frame.players.size());
  for (const FramePlayer& player : frame.players) {
    merits.push_back(
        mode_of(frame.match->round.mode).merit(*frame.level, player.score, to_fixed_vec(player.position)));
  }
  const std::vector<int> places = places_by(merits);
  for (std::size_t i = 0; i < places.size(); ++i) frame.players[i].place = places[i];
}

}  // namespace sidelong
