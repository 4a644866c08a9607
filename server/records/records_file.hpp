#pragma once

#include <variant>

#include "server/records/records.hpp"
#include "server/records/sqlite.hpp"

namespace sidelong {

struct LiftedBan {
  Ban ban;
};

using RecordsChange = std::variant<RecordEntry, Ban, LiftedBan>;

bool is_better(ModeId mode, int value, int than);

// Names a leaderboard: the mode, and the size of a team of several, as in "coop/3". 0.1.0 skips the rows of
// a name that it does not know.
std::string category_of(ModeId mode, std::size_t team_size);

// The database's format. Other processes may use the same file at the same time.
class RecordsFile {
 public:
  struct Content {
    std::vector<RecordEntry> entries;  // oldest first
    std::vector<Ban> bans;
  };

  // Writes nothing, so it works on a full disk. These throw Error.
  explicit RecordsFile(const std::filesystem::path& file);
  Content read() const;
  // All of them or none.
  void write(const std::vector<RecordsChange>& changes) const;

 private:
  // False for a file with nothing in it yet.
  bool has_tables() const;
  void apply(const RecordEntry& entry) const;
  void apply(const Ban& ban) const;
  void apply(const LiftedBan& lifted) const;

  sqlite::Database database_;
};

}  // namespace sidelong
