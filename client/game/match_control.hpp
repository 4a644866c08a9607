#pragma once

#include <optional>
#include <string>
#include <vector>

#include "shared/bot/bot.hpp"
#include "shared/import/load_level.hpp"
#include "shared/protocol/match_state.hpp"

namespace sidelong {

// What a host, or the owner of a room, can do to the match.
class MatchControl {
 public:
  virtual ~MatchControl() = default;

  // With no mode, plays the level's own. Throws Error.
  virtual void play(const std::string& level, RowOrder rows, std::optional<ModeId> mode) = 0;
  // Plays the levels in turn, each in its own mode, until somebody leads with `target` points. Throws Error.
  virtual void start_cup(const std::vector<std::string>& levels, int target) = 0;
  virtual void restart() = 0;
  // While the lobby is held, no round starts.
  virtual void hold_lobby(bool held) = 0;
  virtual void browse(const Browsing& browsing) = 0;
  virtual void set_assists(Assists assists) = 0;
  virtual void skip_checkpoint() = 0;
  virtual void set_bots(std::size_t count, Strength strength) = 0;
  // `label` names a player, as #3, or a spectator, as #s3.
  virtual void kick(const std::string& label) = 0;
  // Returns the path or name that the current or pending level was loaded from.
  virtual std::string level_source() = 0;
  virtual std::vector<Record> best(const Digest& level_hash, ModeId mode, std::size_t count,
                                   std::size_t team_size) const = 0;
};

}  // namespace sidelong
