#include "server/records/records.hpp"

#include <algorithm>
#include <condition_variable>
#include <map>
#include <mutex>
#include <thread>

#include "server/records/records_file.hpp"
#include "shared/base/error.hpp"
#include "shared/base/text.hpp"
#include "shared/os/process.hpp"

namespace sidelong {

// Writes changes on a thread of its own, and keeps those that failed until the disk takes them.
class RecordsWriter {
 public:
  RecordsWriter(RecordsFile file, std::function<void(const std::string&)> on_error)
      : file_(std::move(file)), on_error_(std::move(on_error)) {
    if (has_threads()) thread_ = std::jthread([this](const std::stop_token& stop) { run(stop); });
  }

  void add(RecordsChange change) {
    const std::scoped_lock lock(mutex_);
    waiting_.push_back(std::move(change));
    if (!has_threads() && try_to_write(waiting_)) waiting_.clear();
    changed_.notify_one();
  }

 private:
  static constexpr std::chrono::seconds retry_after{2};

  void run(const std::stop_token& stop) {
    std::vector<RecordsChange> unwritten;
    for (bool is_last = false; !is_last;) {
      std::unique_lock lock(mutex_);
      const auto has_changes = [this] { return !waiting_.empty(); };
      if (unwritten.empty()) {
        changed_.wait(lock, stop, has_changes);
      } else {
        changed_.wait_for(lock, stop, retry_after, has_changes);
      }
      is_last = stop.stop_requested();
      unwritten.insert(unwritten.end(), waiting_.begin(), waiting_.end());
      waiting_.clear();
      lock.unlock();
      if (!unwritten.empty() && try_to_write(unwritten)) unwritten.clear();
    }
  }

  bool try_to_write(const std::vector<RecordsChange>& changes) {
    try {
      file_.write(changes);
      is_failing_ = false;
    } catch (const Error& error) {
      if (!is_failing_) on_error_(error.what());
      is_failing_ = true;
    }
    return !is_failing_;
  }

  RecordsFile file_;
  std::function<void(const std::string&)> on_error_;
  bool is_failing_ = false;
  std::mutex mutex_;
  std::condition_variable_any changed_;
  std::vector<RecordsChange> waiting_;
  std::jthread thread_;
};

// The results on one level in one mode.
class Leaderboard {
 public:
  bool keep_if_best(const RecordEntry& candidate) {
    const auto& [level, mode, key, record, team_size] = candidate;
    const auto [entry, is_new] = by_player_.try_emplace({key, record.name});
    if (!is_new) {
      if (!is_better(mode, record.value, entry->second->second.record.value)) return false;
      ranking_.erase(entry->second);
    }
    const std::int64_t value = record.value;
    entry->second = ranking_.emplace(is_better(mode, 1, 0) ? -value : value, Result{key, record});
    return true;
  }

  // Removes the worst result if there are more than `max`, and returns it. `like` is any entry of this table.
  std::optional<RecordEntry> drop_beyond(std::size_t max, const RecordEntry& like) {
    if (ranking_.size() <= max) return std::nullopt;
    const auto [key, record] = ranking_.extract(std::prev(ranking_.end())).mapped();
    by_player_.erase({key, record.name});
    return RecordEntry{like.level_hash, like.mode, key, record, like.team_size};
  }

  std::vector<Record> best(std::size_t count) const {
    std::vector<Record> records;
    for (auto next = ranking_.begin(); next != ranking_.end() && records.size() < count; ++next) {
      records.push_back(next->second.record);
    }
    return records;
  }

 private:
  struct Result {
    Digest key;
    Record record;
  };
  using Ranking = std::multimap<std::int64_t, Result>;  // in a tie, the earlier record comes first

  Ranking ranking_;
  std::map<std::pair<Digest, std::string>, Ranking::iterator> by_player_;
};

class Records::Parts {
 public:
  bool keep_if_best(const RecordEntry& candidate, bool is_stored) {
    Leaderboard& board = boards[{candidate.level_hash, category_of(candidate.mode, candidate.team_size)}];
    if (!board.keep_if_best(candidate)) return false;
    const std::optional<RecordEntry> dropped = board.drop_beyond(max_per_table, candidate);
    const bool is_kept = !dropped || dropped->key != candidate.key || dropped->record != candidate.record;
    if (is_kept && !is_stored) save(candidate);
    if (dropped && (is_kept || is_stored)) save(DroppedRecord{*dropped});
    return is_kept;
  }

  void save(RecordsChange change) {
    if (writer) writer->add(std::move(change));
  }

  std::size_t max_per_table = SIZE_MAX;
  std::mutex boards_mutex;
  std::map<std::pair<Digest, std::string>, Leaderboard> boards;
  std::vector<Ban> bans;
  std::optional<RecordsWriter> writer;
};

Records::Records(const std::filesystem::path& file, std::function<void(const std::string&)> on_error,
                 std::size_t max_per_table)
    : parts_(std::make_unique<Parts>()) {
  parts_->max_per_table = max_per_table;
  if (file.empty()) return;
  std::error_code ignored;  // opening the file names the cause
  std::filesystem::create_directories(file.parent_path(), ignored);
  const auto report = [file, on_error = std::move(on_error)](const std::string& cause) {
    if (on_error) on_error(fmt::format("cannot save records and bans to {}: {}", file.string(), cause));
  };
  try {
    RecordsFile opened(file);
    RecordsFile::Content content = opened.read();

    parts_->bans = std::move(content.bans);
    parts_->writer.emplace(std::move(opened), report);
    for (const RecordEntry& candidate : content.entries) parts_->keep_if_best(candidate, true);
  } catch (const Error& error) {
    if (!exists(file, ignored)) {  // it cannot be made, so there is nothing to lose
      report(error.what());
      return;
    }
    throw Error("cannot use the records in {}: {}; move the file away or choose another --data-dir",
                file.string(), error.what());
  }
}

Records::~Records() = default;

bool Records::submit(const RecordEntry& candidate) {
  const std::scoped_lock lock(parts_->boards_mutex);
  return parts_->keep_if_best(candidate, false);
}

std::vector<Record> Records::best(const Digest& level_hash, ModeId mode, std::size_t count,
                                  std::size_t team_size) const {
  const std::scoped_lock lock(parts_->boards_mutex);
  const auto board = parts_->boards.find({level_hash, category_of(mode, team_size)});
  return board == parts_->boards.end() ? std::vector<Record>{} : board->second.best(count);
}

void Records::ban(const Ban& ban) {
  std::erase_if(parts_->bans, [&](const Ban& old) {
    return old.name == ban.name && old.key == ban.key && old.address == ban.address;
  });
  parts_->bans.push_back(ban);
  parts_->save(ban);
}

std::size_t Records::unban(const std::string& whom) {
  if (whom.empty()) return 0;
  return std::erase_if(parts_->bans, [&](const Ban& ban) {
    const bool matches = ban.name == whom || ban.address == whom || to_hex(ban.key) == whom;
    if (matches) parts_->save(LiftedBan{ban});
    return matches;
  });
}

const Ban* Records::find_ban(const Digest& key, const std::string& address) const {
  const auto found = std::ranges::find_if(parts_->bans, [&](const Ban& ban) {
    // All connections over a plain transport have the zero key.
    return (key != Digest{} && ban.key == key) || (!address.empty() && ban.address == address);
  });
  return found == parts_->bans.end() ? nullptr : &*found;
}

const std::vector<Ban>& Records::bans() const { return parts_->bans; }

}  // namespace sidelong
