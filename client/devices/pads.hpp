#pragma once

#include <memory>
#include <vector>

#include "client/input/pad_event.hpp"
#include "shared/base/time.hpp"

namespace sidelong {

// The gamepads, through SDL's mappings, with sticks and triggers turned into buttons. Needs no display.
class Pads {
 public:
  // If SDL cannot start, there are no pads.
  Pads();
  Pads(const Pads&) = delete;
  Pads& operator=(const Pads&) = delete;
  ~Pads();

  // Returns the events since the last call. `dead_zone` is the fraction of a stick's travel that is ignored.
  std::vector<PadEvent> poll(double dead_zone);
  // `strength` is from 0 to 1.
  void rumble(PadId pad, double strength, Time length);

 private:
  struct OpenPad;
  std::vector<std::unique_ptr<OpenPad>> open_;

  OpenPad* find(PadId pad);
  void attach(int index, std::vector<PadEvent>& events);
};

}  // namespace sidelong
