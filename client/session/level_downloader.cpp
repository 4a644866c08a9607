#include "client/session/level_downloader.hpp"

#include <algorithm>
#include <utility>

#include "shared/base/prune.hpp"
#include "shared/base/text.hpp"
#include "shared/level/limits.hpp"
#include "shared/os/files.hpp"
#include "shared/protocol/bits.hpp"

namespace sidelong {
namespace {

constexpr std::size_t min_window = 4 * LevelPiece::max_bytes;
constexpr std::size_t max_window = 128 * LevelPiece::max_bytes;
// The bytes in flight, as seconds at the speed so far. More would only queue up on a slow link.
constexpr double window_seconds = 0.6;
constexpr std::uintmax_t max_cached_bytes = 512 << 20;
constexpr std::string_view cached_extension = ".level";

}  // namespace

void LevelDownloader::begin(const Round& round, Time now) {
  const bool is_same_level =
      round_.number != 0 && round.level_hash == round_.level_hash && round.level_bytes == round_.level_bytes;
  round_ = round;
  requested_ = 0;
  if (is_same_level) return;  // a download goes on through rematches and reconnections
  level_.reset();
  bundle_.reset();
  received_.clear();
  window_ = min_window;
  began_ = now;
  if (adopt_shared() || cache_.empty()) return;
  try {
    adopt(read_file(cache_file(), limits::level_bytes));
  } catch (const Error&) {
    return;  // not cached, or damaged: the server sends it
  }
}

void LevelDownloader::add(const LevelPiece& piece, Time now) {
  if (level_ || piece.round != round_.number) return;
  if (received_.size() + piece.bytes.size() > requested_) throw Malformed("it is larger than was announced");
  received_.insert(received_.end(), piece.bytes.begin(), piece.bytes.end());
  const double speed = static_cast<double>(received_.size()) / std::max(to_seconds(now - began_), 0.02);
  window_ = std::clamp(static_cast<std::size_t>(speed * window_seconds), min_window, max_window);
  if (received_.size() < round_.level_bytes) return;
  adopt(std::exchange(received_, {}));
  store();
}

std::optional<WantLevel> LevelDownloader::take_request() {
  const std::size_t wanted = std::min<std::size_t>(received_.size() + window_, round_.level_bytes);
  if (level_ || wanted <= requested_) return std::nullopt;
  requested_ = wanted;
  return WantLevel{round_.number, static_cast<std::uint32_t>(received_.size()),
                   static_cast<std::uint32_t>(wanted)};
}

double LevelDownloader::progress() const {
  return level_ ? 1 : static_cast<double>(received_.size()) / std::max(round_.level_bytes, 1U);
}

bool LevelDownloader::adopt_shared() {
  if (!shared_) return false;
  const SharedLevel& held = (*shared_)[round_.level_hash];
  bundle_ = held.bundle.lock();
  level_ = bundle_ ? held.level.lock() : nullptr;
  return level_ != nullptr;
}

void LevelDownloader::adopt(Bytes packed) {
  if (adopt_shared()) return;
  level_ = std::make_shared<const Level>(unpack_level(packed, round_.level_hash));
  bundle_ =
      std::make_shared<const LevelBundle>(LevelBundle{std::move(packed), round_.level_hash, level_->rules});
  if (shared_) (*shared_)[round_.level_hash] = {level_, bundle_};
}

std::filesystem::path LevelDownloader::cache_file() const {
  return cache_ / (to_hex(round_.level_hash) + std::string(cached_extension));
}

void LevelDownloader::store() const {
  if (cache_.empty()) return;
  try {
    write_file(cache_file(), bundle_->packed);
    prune(newest_first(cache_, cached_extension), max_cached_bytes);
  } catch (const std::runtime_error&) {
    return;  // a full disk costs only another download
  }
}

}  // namespace sidelong
