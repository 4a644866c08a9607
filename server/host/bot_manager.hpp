#pragma once

#include "server/host/roster.hpp"
#include "shared/sim/world.hpp"

namespace sidelong {

// Manages the bots that the server itself runs.
class BotManager {
 public:
  BotManager(Roster& roster, std::size_t wanted, Strength strength, std::uint64_t seed);

  void set(std::size_t wanted, Strength strength);
  // Adds or removes bots, so that there are as many as are wanted and fit in `places`.
  void fill_to(std::size_t places);
  // Sets the bots' inputs. Each gets one part in `shares` of a tick's search budget, and at most its own
  // part.
  void decide(World& world, const LevelPtr& level, std::size_t shares);
  std::size_t wanted() const { return wanted_; }

 private:
  Roster& roster_;
  std::size_t wanted_;
  Strength strength_;
  Random random_;
  std::vector<PartyId> parties_;
  std::vector<Head> heads_;
};

}  // namespace sidelong
