#include "server/records/sqlite.hpp"

#include <algorithm>

#include <sqlite3.h>

#include "shared/base/error.hpp"

namespace sidelong::sqlite {
namespace {

constexpr int wait_for_other_process_ms = 5000;

void check(sqlite3* database, int status) {
  if (status == SQLITE_OK || status == SQLITE_ROW || status == SQLITE_DONE) return;
  throw Error("{}", sqlite3_errmsg(database));
}

void check(sqlite3_stmt* statement, int status) { check(sqlite3_db_handle(statement), status); }

ByteSpan column_bytes(sqlite3_stmt* statement, int column) {
  const auto* first = static_cast<const std::uint8_t*>(sqlite3_column_blob(statement, column));
  return {first, static_cast<std::size_t>(sqlite3_column_bytes(statement, column))};
}

}  // namespace

void Release::operator()(sqlite3* database) const { sqlite3_close(database); }
void Release::operator()(sqlite3_stmt* statement) const { sqlite3_finalize(statement); }

Database::Database(const std::filesystem::path& file) {
  sqlite3* opened = nullptr;
  const int status = sqlite3_open(std::filesystem::absolute(file).string().c_str(), &opened);
  handle_.reset(opened);
  check(opened, status);
  sqlite3_busy_timeout(opened, wait_for_other_process_ms);
}

void Database::execute(const std::string& sql) const {
  check(handle(), sqlite3_exec(handle(), sql.c_str(), nullptr, nullptr, nullptr));
}

void Database::roll_back() const noexcept { sqlite3_exec(handle(), "ROLLBACK", nullptr, nullptr, nullptr); }

bool Statement::step() {
  const int status = sqlite3_step(handle_.get());
  check(handle_.get(), status);
  return status == SQLITE_ROW;
}

int Statement::number(int column) const { return sqlite3_column_int(handle_.get(), column); }

std::string Statement::text(int column) const {
  return std::string(text_of(column_bytes(handle_.get(), column)));
}

Digest Statement::digest(int column) const {
  const ByteSpan bytes = column_bytes(handle_.get(), column);
  Digest digest{};
  if (bytes.size() != digest.size()) throw Error("a key or hash has {} bytes", bytes.size());
  std::ranges::copy(bytes, digest.begin());
  return digest;
}

void Statement::prepare(const Database& database, const char* sql) {
  sqlite3_stmt* prepared = nullptr;
  check(database.handle(), sqlite3_prepare_v2(database.handle(), sql, -1, &prepared, nullptr));
  handle_.reset(prepared);
}

void Statement::bind(int place, int number) {
  check(handle_.get(), sqlite3_bind_int(handle_.get(), place, number));
}

void Statement::bind(int place, std::string_view text) {
  check(handle_.get(), sqlite3_bind_text(handle_.get(), place, text.data(), text.size(), nullptr));
}

void Statement::bind(int place, const Digest& digest) {
  check(handle_.get(), sqlite3_bind_blob(handle_.get(), place, digest.data(), digest.size(), nullptr));
}

}  // namespace sidelong::sqlite
