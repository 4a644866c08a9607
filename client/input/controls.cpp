#include "client/input/controls.hpp"

#include <algorithm>
#include <utility>

namespace sidelong {
namespace {

constexpr auto repeat_delay = std::chrono::milliseconds(400);
constexpr auto repeat_interval = std::chrono::milliseconds(90);
// A pause this long ends a burst of presses. It is longer than a jump, so steady hopping is one burst.
constexpr auto burst_gap = std::chrono::seconds(1);
// A pin key that is already down when play resumes may be the last letter typed, so it must stay down this
// long to take over a latched pin.
constexpr int pin_takeover_ticks = 15;

struct MenuBinding {
  Nav nav;
  std::array<std::string_view, 2> keys;
  std::array<std::string_view, 2> pad;
};

constexpr std::array menu_controls{
    MenuBinding{Nav::up, {"Up", "W"}, {"dpup", "-lefty"}},
    MenuBinding{Nav::down, {"Down", "S"}, {"dpdown", "+lefty"}},
    MenuBinding{Nav::left, {"Left", "A"}, {"dpleft", "-leftx"}},
    MenuBinding{Nav::right, {"Right", "D"}, {"dpright", "+leftx"}},
    MenuBinding{Nav::accept, {"Return", "Space"}, {"a"}},
    MenuBinding{Nav::back, {"Escape"}, {"b"}},
    MenuBinding{Nav::start, {}, {"start"}},
};

Nav menu_nav(Hardware hardware, std::string_view control) {
  for (const MenuBinding& binding : menu_controls) {
    if (std::ranges::count(hardware == Hardware::pad ? binding.pad : binding.keys, control) > 0) {
      return binding.nav;
    }
  }
  return Nav::none;
}

Nav card_nav(Keys action) {
  switch (action) {
    case key::left:
      return Nav::left;
    case key::right:
      return Nav::right;
    case key::down:
      return Nav::down;
    case key::jump:
      return Nav::accept;
    case key::dash:
      return Nav::back;
    default:
      return Nav::none;
  }
}

Press key_press(const Bindings& bindings, const Control& control) {
  Press press{.kind = Press::Kind::button, .control = control, .nav = menu_nav(Hardware::keyboard, control)};
  for (std::size_t set = 0; set < limits::seats; ++set) {
    if (const Keys action = keys_for(bindings.keyboard[set], control)) {
      press.device = Device{Hardware::keyboard, static_cast<int>(set)};
      press.own_nav = card_nav(action);
    }
  }
  return press;
}

}  // namespace

void Controls::on_key(const Control& control, bool down, Time now) {
  const Press press = key_press(bindings_, control);
  if (!down) {
    release(held_keys_, control, press.device);
  } else if (!held_keys_.contains(control)) {
    hold(held_keys_, control, press.device);
    queue(press, now);
  }
}

void Controls::on_pad(const PadEvent& event, Time now) {
  const Device device{Hardware::pad, event.pad};
  Pad& pad = pads_[event.pad];
  switch (event.kind) {
    case PadEvent::Kind::attached: {
      pad.identity = event.identity;
      last_family_ = pad.family = event.family;
      const auto waiting = std::ranges::find(seats_, std::optional(pad.identity), &Seat::lost_pad);
      if (waiting != seats_.end()) set_pad(*waiting, event.pad);
      break;
    }
    case PadEvent::Kind::detached:
      if (const auto seat = seat_of(device)) {
        set_pad(seats_[*seat], std::nullopt);
        seats_[*seat].lost_pad = pad.identity;
        latch_pin(*seat);
      }
      if (repeating_ && repeating_->device == device) repeating_.reset();
      bursts_.erase(device);
      pads_.erase(event.pad);
      break;
    case PadEvent::Kind::pressed: {
      const bool took_a_seat = !seat_of(device) && fill_waiting_seat(event.pad);
      hold(pad.held, event.control, device);
      last_family_ = pad.family;
      const Nav nav = menu_nav(Hardware::pad, event.control);
      if (!took_a_seat)
        queue({Press::Kind::button, Hardware::pad, event.control, false, nav, device, nav}, now);
      break;
    }
    case PadEvent::Kind::released:
      release(pad.held, event.control, device);
      break;
  }
}

void Controls::on_press(Press press) {
  // A character goes with its key, so that the key which opens a text field is not typed into it.
  if (Press* key = presses_.empty() ? nullptr : &presses_.back();
      key && press.kind == Press::Kind::text && key->kind == Press::Kind::button &&
      key->hardware == Hardware::keyboard && key->text.empty() && key->control != "Return") {
    key->text = std::move(press.text);
    return;
  }
  const bool moves_on =
      press.kind == Press::Kind::point && !presses_.empty() && presses_.back().kind == press.kind;
  if (moves_on) presses_.pop_back();
  if (press.device) last_used_ = press.device->hardware;
  presses_.push_back(std::move(press));
}

void Controls::on_focus_lost() {
  held_keys_.clear();
  repeating_.reset();
  for (std::size_t seat = 0; seat < seats_.size(); ++seat) latch_pin(seat);
}

Press Controls::take_press(Time now) {
  if (!presses_.empty()) {
    Press press = std::move(presses_.front());
    presses_.pop_front();
    return press;
  }
  if (!repeating_ || now < repeat_at_) return {};
  repeat_at_ = now + repeat_interval;
  return *repeating_;
}

bool Controls::is_mashing(Time cutoff, Time now) const {
  return std::ranges::any_of(
      bursts_, [&](const auto& entry) { return entry.second.start < cutoff && now < entry.second.end; });
}

void Controls::sit(std::size_t seat, Device device) {
  seats_[seat] = {};
  (device.hardware == Hardware::pad ? seats_[seat].pad : seats_[seat].key_set) = device.number;
}

void Controls::sit_by_default(std::size_t seat) {
  seats_[seat] = {.key_set = static_cast<int>(seat), .open_to_pad = true};
}

void Controls::stand(std::size_t seat) { seats_[seat] = {}; }

std::optional<std::size_t> Controls::seat_of(const std::optional<Device>& device) const {
  for (std::size_t seat = 0; device && seat < seats_.size(); ++seat) {
    if ((device->hardware == Hardware::pad ? seats_[seat].pad : seats_[seat].key_set) == device->number) {
      return seat;
    }
  }
  return std::nullopt;
}

std::optional<Device> Controls::device_in(std::size_t seat) const {
  const Seat& state = seats_[seat];
  if (is_on_pad(seat)) return Device{Hardware::pad, state.pad.value_or(-1)};
  if (state.key_set) return Device{Hardware::keyboard, *state.key_set};
  return std::nullopt;
}

std::string Controls::title_of(std::size_t seat, Keys action) const {
  const Device device = device_in(seat).value_or(Device{});
  const Layout& layout =
      device.hardware == Hardware::pad ? bindings_.pads[seat] : bindings_.keyboard[device.number];
  const std::vector<Control>& controls = layout[action_index(action)];
  return controls.empty() ? "(none)" : label_of(device.hardware, controls.front(), seat);
}

std::string Controls::label_of(Hardware hardware, const Control& control,
                               std::optional<std::size_t> seat) const {
  if (hardware == Hardware::keyboard && key_labels_.contains(control)) return key_labels_.at(control);
  const auto own = pads_.find(seat ? seats_[*seat].pad.value_or(-1) : -1);
  return control_title(hardware, control, own == pads_.end() ? last_family_ : own->second.family);
}

Keys Controls::take_keys(std::size_t seat) {
  Seat& state = seats_[seat];
  if (state.suspended) {
    state.last_taken &= key::pin;
    return state.last_taken;
  }
  Keys held = held_by(seat);
  state.muted &= held;
  if (state.pin_toggles) {
    state.pin_toggled_on = state.pin_toggled_on != ((state.tapped & key::pin) != 0);
    state.tapped &= ~key::pin;
    state.muted &= ~key::pin;
    held = (held & ~key::pin) | (state.pin_toggled_on ? key::pin : 0);
  }
  // The pin key can come up in the same frame as the press that opens a menu, before the menu is open.
  const Keys kept = state.pin_latched || has_menu_press() ? state.last_taken & key::pin : 0;
  state.takeover_ticks = state.pin_latched && (held & key::pin) ? state.takeover_ticks + 1 : 0;
  if ((state.tapped & key::pin) || state.takeover_ticks >= pin_takeover_ticks) state.pin_latched = false;
  // A key let go and pressed again between two ticks is up for this one, or the second press would be lost.
  const Keys again = state.tapped & state.last_taken & ~kept;
  state.last_taken = ((held | state.tapped) & ~again & ~state.muted) | kept;
  state.tapped = again;
  return state.last_taken;
}

void Controls::forget_taps(std::size_t seat) {
  seats_[seat].tapped = 0;
  seats_[seat].muted = held_by(seat) & ~(key::left | key::right | key::down) & ~seats_[seat].last_taken;
}

void Controls::set_suspended(std::size_t seat, bool suspended) {
  seats_[seat].suspended = suspended;
  if (!suspended) return;
  forget_taps(seat);
  latch_pin(seat);
}

void Controls::latch_pin(std::size_t seat) {
  if (!seats_[seat].pin_toggles && (seats_[seat].last_taken & ~held_by(seat) & key::pin))
    seats_[seat].pin_latched = true;
}

void Controls::unlatch_pin(std::size_t seat) {
  Seat& state = seats_[seat];
  if (state.pin_latched || state.pin_toggled_on) state.last_taken &= ~key::pin;
  state.pin_latched = state.pin_toggled_on = false;
}

void Controls::set_pin_toggles(std::size_t seat, bool toggles) {
  Seat& state = seats_[seat];
  if (std::exchange(state.pin_toggles, toggles) == toggles) return;
  // The player may be standing on a pinned ledge, so the pin carries over.
  const bool is_pinned = (state.last_taken & key::pin) != 0;
  state.pin_toggled_on = is_pinned && toggles;
  state.pin_latched = is_pinned && !toggles;
}

bool Controls::has_menu_press() const {
  return std::ranges::any_of(presses_, [](const Press& press) {
    return press.kind == Press::Kind::button && (!press.device || press.nav == Nav::start);
  });
}

bool Controls::is_held(BindingSlot slot, const Control& control) const {
  if (slot.hardware == Hardware::keyboard) return held_keys_.contains(control);
  const std::optional<PadId>& own = seats_[slot.layout].pad;
  return std::ranges::any_of(pads_, [&](const auto& pad) {
    const bool counts = own ? pad.first == *own : !seat_of(Device{Hardware::pad, pad.first});
    return counts && pad.second.held.contains(control);
  });
}

Keys Controls::held_by(std::size_t seat) const {
  Keys keys = 0;
  if (const std::optional<int>& set = seats_[seat].key_set) {
    for (const Control& control : held_keys_) keys |= keys_for(bindings_.keyboard[*set], control);
  }
  if (const auto pad = pads_.find(seats_[seat].pad.value_or(-1)); pad != pads_.end()) {
    for (const Control& control : pad->second.held) keys |= keys_for(bindings_.pads[seat], control);
  }
  return keys;
}

void Controls::hold(std::set<Control>& held, const Control& control, std::optional<Device> device) {
  const std::optional<std::size_t> seat = seat_of(device);
  const Keys before = seat ? held_by(*seat) : 0;
  held.insert(control);
  if (!seat) return;
  seats_[*seat].tapped |= held_by(*seat) & ~before;
  seats_[*seat].open_to_pad = false;
  if (device->hardware == Hardware::keyboard) seats_[*seat].lost_pad.reset();
}

void Controls::release(std::set<Control>& held, const Control& control, std::optional<Device> device) {
  held.erase(control);
  // A key's device is its set of keys, which a rebinding may have changed since the press.
  const Hardware hardware = device ? device->hardware : Hardware::keyboard;
  if (repeating_ && repeating_->control == control && repeating_->hardware == hardware &&
      (hardware == Hardware::keyboard || repeating_->device == device)) {
    stop_repeat();
  }
  if (const auto seat = seat_of(device)) seats_[*seat].muted &= held_by(*seat);
}

void Controls::queue(Press press, Time now) {
  if (press.device) {
    Burst& burst = bursts_[*press.device];
    burst = {now < burst.end ? burst.start : now, now + burst_gap};
    press.burst_start = burst.start;
  }
  presses_.push_back(press);
  last_used_ = press.hardware;
  if (press.nav < Nav::up || press.nav > Nav::right) return;
  repeating_ = press;
  repeating_->repeated = true;
  repeat_at_ = now + repeat_delay;
}

bool Controls::fill_waiting_seat(PadId pad) {
  auto seat = std::ranges::find_if(seats_, [](const Seat& one) { return one.lost_pad.has_value(); });
  if (seat == seats_.end()) seat = std::ranges::find(seats_, true, &Seat::open_to_pad);
  if (seat == seats_.end()) return false;
  set_pad(*seat, pad);
  return true;
}

void Controls::set_pad(Seat& seat, std::optional<PadId> pad) {
  seat.pad = pad;
  seat.lost_pad.reset();
  seat.open_to_pad = false;
  seat.tapped = 0;
}

}  // namespace sidelong
