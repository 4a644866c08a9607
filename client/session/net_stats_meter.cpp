#include "client/session/net_stats_meter.hpp"

#include <algorithm>

namespace sidelong {
namespace {

constexpr double poor_round_trip_ms = 200;
constexpr double poor_loss = 0.08;
constexpr std::chrono::milliseconds poor_silence{400};

}  // namespace

void NetStatsMeter::note_snapshot(int expected, Time now) {
  ++snapshots_;
  expected_ += expected;
  last_snapshot_ = now;
}

void NetStatsMeter::update(Time now, Time round_trip) {
  figures_.round_trip_ms = to_seconds(round_trip) * 1000;
  if (since_ == Time::min()) since_ = now;
  const double seconds = to_seconds(now - since_);
  if (seconds < 1) return;
  const double lost = expected_ > 0 ? std::max(1 - 1.0 * snapshots_ / expected_, 0.0) : 0;
  figures_.loss += (lost - figures_.loss) / 3;
  figures_.bytes_up_per_second = static_cast<double>(bytes_up_) / seconds;
  figures_.bytes_down_per_second = static_cast<double>(bytes_down_) / seconds;
  bytes_up_ = bytes_down_ = 0;
  snapshots_ = expected_ = 0;
  since_ = now;
}

NetStats NetStatsMeter::figures(Time now) const {
  NetStats figures = figures_;
  figures.poor = figures.round_trip_ms > poor_round_trip_ms || figures.loss > poor_loss ||
                 now - last_snapshot_ > poor_silence;
  return figures;
}

}  // namespace sidelong
