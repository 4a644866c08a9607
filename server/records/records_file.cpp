#include "server/records/records_file.hpp"

#include <cstdlib>

#include "shared/base/error.hpp"
#include "shared/base/format_version.hpp"
#include "shared/sim/mode.hpp"

namespace sidelong {
namespace {

using sqlite::Statement;

constexpr int records_format = 1;
constexpr int application_id = 0x53444C47;  // "SDLG"

constexpr const char* schema = R"(
  CREATE TABLE records (level BLOB NOT NULL, mode TEXT NOT NULL, key BLOB NOT NULL, name TEXT NOT NULL,
                        value INTEGER NOT NULL, UNIQUE (level, mode, key, name));
  CREATE TABLE bans (name TEXT NOT NULL, key BLOB NOT NULL, address TEXT NOT NULL, reason TEXT NOT NULL,
                     UNIQUE (name, key, address));
)";

// A transaction that is rolled back unless it is committed.
class Transaction {
 public:
  Transaction(const sqlite::Database& database, const char* begin) : database_(database) {
    database_.execute(begin);
  }
  Transaction(const Transaction&) = delete;
  Transaction& operator=(const Transaction&) = delete;
  ~Transaction() { database_.roll_back(); }

  void commit() const { database_.execute("COMMIT"); }

 private:
  const sqlite::Database& database_;
};

int number_from(const sqlite::Database& database, const char* sql) {
  Statement query(database, sql);
  query.step();
  return query.number(0);
}

}  // namespace

bool is_better(ModeId mode, int value, int than) {
  return mode_of(mode).records_points ? value > than : value < than;
}

std::string category_of(ModeId mode, std::size_t team_size) {
  const std::string_view name = mode_of(mode).name;
  return mode_of(mode).is_team && team_size > 1 ? fmt::format("{}/{}", name, team_size) : std::string(name);
}

RecordsFile::RecordsFile(const std::filesystem::path& file) : database_(file) {}

bool RecordsFile::has_tables() const {
  if (number_from(database_, "SELECT count(*) FROM sqlite_master") == 0) return false;
  if (number_from(database_, "PRAGMA application_id") != application_id) {
    throw Error("it is another program's database");
  }
  refuse_if_newer("it", number_from(database_, "PRAGMA user_version"), records_format);
  return true;
}

RecordsFile::Content RecordsFile::read() const {
  const Transaction snapshot(database_, "BEGIN");
  Content content;
  if (!has_tables()) return content;
  Statement record(database_, "SELECT level, mode, key, name, value FROM records ORDER BY rowid");
  while (record.step()) {
    // A later version may add modes without a new format.
    const std::string category = record.text(1);
    const std::size_t slash = category.find('/');
    const std::size_t team_size =
        slash == std::string::npos ? 1 : std::strtoul(&category[slash + 1], nullptr, 10);
    if (const std::optional<ModeId> mode = mode_named(category.substr(0, slash))) {
      content.entries.push_back(
          {record.digest(0), *mode, record.digest(2), {record.text(3), record.number(4)}, team_size});
    }
  }
  Statement ban(database_, "SELECT name, key, address, reason FROM bans ORDER BY rowid");
  while (ban.step()) content.bans.push_back({ban.text(0), ban.digest(1), ban.text(2), ban.text(3)});
  return content;
}

void RecordsFile::write(const std::vector<RecordsChange>& changes) const {
  const Transaction transaction(database_, "BEGIN IMMEDIATE");
  if (!has_tables()) {
    database_.execute(fmt::format("{} PRAGMA application_id = {}; PRAGMA user_version = {}", schema,
                                  application_id, records_format));
  }
  for (const RecordsChange& change : changes) std::visit([this](const auto& one) { apply(one); }, change);
  transaction.commit();
}

void RecordsFile::apply(const RecordEntry& entry) const {
  const auto& [level, mode, key, record, team_size] = entry;
  const std::string category = category_of(mode, team_size);
  // Another process may have stored a better record.
  Statement stored(database_, "SELECT value FROM records WHERE (level, mode, key, name) = (?, ?, ?, ?)",
                   level, category, key, record.name);
  if (stored.step() && !is_better(mode, record.value, stored.number(0))) return;
  Statement(database_, "REPLACE INTO records VALUES (?, ?, ?, ?, ?)", level, category, key, record.name,
            record.value)
      .step();
}

void RecordsFile::apply(const DroppedRecord& dropped) const {
  const auto& [level, mode, key, record, team_size] = dropped.entry;
  const std::string category = category_of(mode, team_size);
  // With the value, so that a better result from another process stays.
  Statement(database_, "DELETE FROM records WHERE (level, mode, key, name, value) = (?, ?, ?, ?, ?)", level,
            category, key, record.name, record.value)
      .step();
}

void RecordsFile::apply(const Ban& ban) const {
  Statement(database_, "REPLACE INTO bans VALUES (?, ?, ?, ?)", ban.name, ban.key, ban.address, ban.reason)
      .step();
}

void RecordsFile::apply(const LiftedBan& lifted) const {
  const Ban& ban = lifted.ban;
  Statement(database_, "DELETE FROM bans WHERE (name, key, address) = (?, ?, ?)", ban.name, ban.key,
            ban.address)
      .step();
}

}  // namespace sidelong
