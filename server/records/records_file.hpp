#pragma once

#include <variant>

#include "server/records/records.hpp"
#include "server/records/sqlite.hpp"

namespace sidelong {

struct LiftedBan {
  Ban ban;
};

// A result that a full table has no place for.
struct DroppedRecord {
  RecordEntry entry;
};

using RecordsChange = std::variant<RecordEntry, DroppedRecord, Ban, LiftedBan>;

bool is_better(ModeId mode, int value, int than);

// Names a leaderboard: the mode, and the size of a team of several, as in "coop/3". 0.1.0 skips the rows of
// a name that it does not know.
std::string category_of(ModeId mode, std::size_t team_size);

// Reads and writes the records database. Other processes may use the same file at the same time.
class RecordsFile {
 public:
  struct Content {
    std::vector<RecordEntry> entries;  // oldest first
    std::vector<Ban> bans;
  };

  // Opening writes nothing, so it works on a full disk. These functions throw Error.
  explicit RecordsFile(const std::filesystem::path& file);
  Content read() const;
  // Writes all of the changes or none.
  void write(const std::vector<RecordsChange>& changes) const;

 private:
  // Returns false for a file with nothing in it yet.
  bool has_tables() const;
  void apply(const RecordEntry& entry) const;
  void apply(const DroppedRecord& dropped) const;
  void apply(const Ban& ban) const;
  void apply(const LiftedBan& lifted) const;

  sqlite::Database database_;
};

}  // namespace sidelong
