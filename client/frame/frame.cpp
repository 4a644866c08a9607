#include "client/frame/frame.hpp"

#include <algorithm>

namespace sidelong {

const FramePlayer* Frame::find(PlayerId id) const {
  const auto player = std::ranges::lower_bound(players, id, {}, &FramePlayer::id);
  return player != players.end() && player->id == id ? &*player : nullptr;
}

void rank_players(Frame& frame) {
  std::vector<double> rank_scores;
  rank_scores.reserve(frame.players.size());
  for (const FramePlayer& player : frame.players) {
    rank_scores.push_back(frame.mode().rank_score(*frame.level, player.score, to_fixed_vec(player.position)));
  }
  const std::vector<int> places = places_by(rank_scores);
  for (std::size_t i = 0; i < places.size(); ++i) frame.players[i].place = places[i];
}

}  // namespace sidelong
