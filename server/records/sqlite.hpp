#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include "shared/base/bytes.hpp"

struct sqlite3;
struct sqlite3_stmt;

// Owning wrappers for SQLite's handles. A failure throws Error with SQLite's message.
namespace sidelong::sqlite {

struct Release {
  void operator()(sqlite3* database) const;
  void operator()(sqlite3_stmt* statement) const;
};

class Database {
 public:
  explicit Database(const std::filesystem::path& file);

  // Runs statements that take no values.
  void execute(const std::string& sql) const;
  void roll_back() const noexcept;
  sqlite3* handle() const { return handle_.get(); }

 private:
  std::unique_ptr<sqlite3, Release> handle_;
};

// A prepared statement. Values are only ever bound, so no text can become SQL. They must outlive it.
class Statement {
 public:
  template <typename... Values>
  Statement(const Database& database, const char* sql, const Values&... values) {
    prepare(database, sql);
    [[maybe_unused]] int place = 0;
    (bind(++place, values), ...);
  }

  // Returns whether there is another row.
  bool step();
  int number(int column) const;
  std::string text(int column) const;
  Digest digest(int column) const;

 private:
  void prepare(const Database& database, const char* sql);
  void bind(int place, int number);
  void bind(int place, std::string_view text);
  void bind(int place, const Digest& digest);

  std::unique_ptr<sqlite3_stmt, Release> handle_;
};

}  // namespace sidelong::sqlite
