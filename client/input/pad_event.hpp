#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "client/input/bindings.hpp"

namespace sidelong {

// Names a pad for as long as it stays plugged in.
using PadId = int;

struct PadEvent {
  enum class Kind { attached, detached, pressed, released };

  Kind kind = Kind::pressed;
  PadId pad = 0;
  Control control;       // the control that was pressed or released
  std::string identity;  // of an attached pad: equal after replugging, and for twins with no serial
  PadFamily family = PadFamily::xbox;  // of an attached pad
};

// Goes by the maker's USB number, in hexadecimal, anywhere in the text.
PadFamily pad_family_in(std::string_view description);

// Turns a stick's axis or a trigger into two buttons, such as "-leftx" and "+leftx".
class PadAxis {
 public:
  // `deflection` is from −1 to 1, and `dead_zone` is the fraction of the travel that is ignored.
  void move(PadId pad, std::string_view name, double deflection, double dead_zone,
            std::vector<PadEvent>& events);

 private:
  int side_ = 0;  // −1, 0 or 1: the direction in which it last counted as pressed
};

}  // namespace sidelong
