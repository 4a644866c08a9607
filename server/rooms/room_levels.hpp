#pragma once

#include <map>

#include "server/host/host_config.hpp"

namespace sidelong {

// The levels that a server's rooms share in memory. An owner names one, and can never give a path.
class RoomLevels {
 public:
  // A level of the playlist wins over a shipped one of the same name.
  RoomLevels(const std::vector<Stage>& playlist, const std::vector<Stage>& shipped);

  // What a new room starts with.
  const std::vector<Stage>& playlist() const { return playlist_; }
  // Returns the level in its own mode. Throws Error.
  Stage find(const std::string& name) const;
  // Takes a new version of a level of the playlist, for the rooms that choose it or are made from now on.
  // Throws Error.
  void replace(const Stage& saved);

 private:
  std::vector<Stage> playlist_;
  std::map<std::string, Stage> by_name_;  // folded
  std::string own_names_;                 // the levels that a player's picker does not show
};

}  // namespace sidelong
