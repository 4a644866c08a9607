#pragma once

#include <optional>

#include "server/host/roster.hpp"

namespace sidelong {

struct HostContext;

// Carries out what a room's owner asks for, and tells everybody who that is. The owner is the connected party
// that came first, so one who drops for a moment gets the room back, and nobody waits for one who has
// crashed.
class RoomOwner {
 public:
  explicit RoomOwner(HostContext& context);

  bool is(const Party& party) const;
  const RoomSettings& settings() const { return info_.settings; }

  void carry_out(const RoomSettings& settings);
  // Throws Error if the server lacks a level, or it cannot be played in the mode.
  void carry_out(const ChooseLevels& choice);
  void carry_out(const SkipCheckpoint& skip);
  void carry_out(const Browsing& browsing) { browsing_ = browsing; }

  // Call it every tick, before the match's updates are sent.
  void tell_clients();

 private:
  void note_new_owner(const Party& owner);

  HostContext& context_;
  RoomInfo info_;
  bool has_changed_ = true;
  bool has_had_owner_ = false;
  std::uint32_t round_ = 0;
  std::optional<Browsing> browsing_;  // relayed once a tick, however fast the owner scrolls
};

}  // namespace sidelong
