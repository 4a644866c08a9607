#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "shared/protocol/match_state.hpp"

namespace sidelong {

// A player is a client's key plus a seat's name.
struct RecordEntry {
  Digest level_hash{};
  ModeId mode = ModeId::race;
  Digest key{};
  Record record;
  std::size_t team_size = 1;  // how many played, in a mode whose players win together
};

// Either the key or the address is enough to match.
struct Ban {
  std::string name;
  Digest key{};
  std::string address;  // as network_of gives it; may be empty
  std::string reason;
};

// Best results and bans, in SQLite. Calls answer from memory; another thread writes, so a slow or full disk
// never holds up a tick. Rooms on several threads may call `submit` and `best` at once.
class Records {
 public:
  // An empty path keeps nothing on disk. `on_error` may be called from the writing thread.
  // Throws Error if the file cannot be opened, is damaged or is from a newer version; it is left untouched.
  // A leaderboard keeps its best `max_per_table` results, and the others are deleted.
  explicit Records(const std::filesystem::path& file = {},
                   std::function<void(const std::string&)> on_error = {},
                   std::size_t max_per_table = SIZE_MAX);
  Records(const Records&) = delete;
  Records& operator=(const Records&) = delete;
  ~Records();

  // Stores the entry if it is that player's best and its table has a place for it, and returns whether it
  // did.
  bool submit(const RecordEntry& candidate);
  // Returns the best results, one a player. `team_size` matters only in a mode whose players win together.
  std::vector<Record> best(const Digest& level_hash, ModeId mode, std::size_t count,
                           std::size_t team_size = 1) const;

  void ban(const Ban& ban);
  // Lifts the bans with this name, address or key in hex. Returns how many.
  std::size_t unban(const std::string& whom);
  const Ban* find_ban(const Digest& key, const std::string& address) const;
  const std::vector<Ban>& bans() const;

 private:
  class Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace sidelong
