#pragma once

#include "client/frame/frame.hpp"
#include "shared/base/time.hpp"

namespace sidelong {

// Measures the link a second at a time, for the HUD and the debug view.
class NetStatsMeter {
 public:
  void note_sent(std::size_t bytes) { bytes_up_ += bytes; }
  void note_received(std::size_t bytes) { bytes_down_ += bytes; }
  // `expected` counts the snapshots sent since the previous newest one; 0 if this came out of order.
  void note_snapshot(int expected, Time now);
  void update(Time now, Time round_trip);

  // Returns the figures, except the lead, delay and corrections, which only prediction knows.
  NetStats figures(Time now) const;

 private:
  NetStats figures_;
  Time since_ = Time::min();
  Time last_snapshot_{};
  std::size_t bytes_up_ = 0;
  std::size_t bytes_down_ = 0;
  int snapshots_ = 0;
  int expected_ = 0;
};

}  // namespace sidelong
