#pragma once

#include <deque>
#include <map>
#include <set>

#include "client/input/pad_event.hpp"
#include "client/input/press.hpp"

namespace sidelong {

// What the keyboard's layout has on each key that types.
using KeyLabels = std::map<Control, std::string>;

// Turns what happens to keys and pads into each seat's keys for a tick, and into presses for the menus.
class Controls {
 public:
  // The bindings are read as they are at each event.
  explicit Controls(const Bindings& bindings) : bindings_(bindings) {}

  void on_key(const Control& control, bool down, Time now);
  void on_pad(const PadEvent& event, Time now);
  // Queues text or a mouse event, which goes straight to the menus.
  void on_press(Press press);
  // Releases every key, since the window will not see their release. A held pin is latched.
  void on_focus_lost();
  void set_key_labels(KeyLabels labels) { key_labels_ = std::move(labels); }

  // Returns the oldest queued press, or a repeat of a held direction, or else a press of Kind::none.
  Press take_press(Time now);
  // Stops a held direction from repeating.
  void stop_repeat() { repeating_.reset(); }
  // Whether any device is still in a burst of presses that began before `cutoff`.
  bool is_mashing(Time cutoff, Time now) const;

  void sit(std::size_t seat, Device device);
  // Gives the seat its own set of keys. Until those are used, the first free pad to be pressed takes it.
  void sit_by_default(std::size_t seat);
  void stand(std::size_t seat);
  std::optional<std::size_t> seat_of(const std::optional<Device>& device) const;
  // Returns the seat's pad if it has or had one, otherwise its set of keys.
  std::optional<Device> device_in(std::size_t seat) const;
  bool is_on_pad(std::size_t seat) const { return seats_[seat].pad || seats_[seat].lost_pad; }
  bool has_lost_pad(std::size_t seat) const { return seats_[seat].lost_pad.has_value(); }
  // Returns the display name of the seat's first control for an action, such as key::jump.
  std::string title_of(std::size_t seat, Keys action) const;
  // Returns what is written on a key, or on a button of the seat's pad or else of the pad last used.
  std::string label_of(Hardware hardware, const Control& control, std::optional<std::size_t> seat = {}) const;

  // Returns the seat's keys for one tick. A tap between two ticks counts as held for one.
  Keys take_keys(std::size_t seat);
  // Keeps the seat's presses that worked a menu out of the game.
  void forget_taps(std::size_t seat);
  // Call once a frame. A suspended seat's keys belong to a menu or a text field, and only its pin carries on.
  void set_suspended(std::size_t seat, bool suspended);

  // A pin is latched when its key is lost to a menu, another window or an unplugged pad. It then stays on
  // until the player takes it over with the pin key.
  bool is_pin_latched(std::size_t seat) const { return seats_[seat].pin_latched; }
  // Ends a pin that no key holds: one that is latched, or toggled on.
  void unlatch_pin(std::size_t seat);
  // With `toggles`, a press of the pin key turns the pin on or off.
  void set_pin_toggles(std::size_t seat, bool toggles);

  // Whether the control is held. A pad slot checks the seat's pad or, if it has none, any free pad.
  bool is_held(BindingSlot slot, const Control& control) const;
  std::size_t held_key_count() const { return held_keys_.size(); }
  std::size_t pad_count() const { return pads_.size(); }
  Hardware last_used() const { return last_used_; }

 private:
  struct Pad {
    std::string identity;
    PadFamily family = PadFamily::xbox;
    std::set<Control> held;
  };
  struct Burst {
    Time start{};
    Time end{};  // unless another press comes first
  };
  struct Seat {
    std::optional<int> key_set;
    std::optional<PadId> pad;
    std::optional<std::string> lost_pad;  // the unplugged pad's identity
    bool open_to_pad = false;
    Keys tapped = 0;
    Keys muted = 0;  // keys that are ignored until released
    Keys last_taken = 0;
    bool suspended = false;
    bool pin_toggles = false;
    bool pin_toggled_on = false;
    bool pin_latched = false;
    int takeover_ticks = 0;  // how long the pin key has been held during play, while the pin is latched
  };

  Keys held_by(std::size_t seat) const;
  void hold(std::set<Control>& held, const Control& control, std::optional<Device> device);
  void release(std::set<Control>& held, const Control& control, std::optional<Device> device);
  void queue(Press press, Time now);
  bool fill_waiting_seat(PadId pad);
  static void set_pad(Seat& seat, std::optional<PadId> pad);
  void latch_pin(std::size_t seat);
  bool has_menu_press() const;

  const Bindings& bindings_;
  std::set<Control> held_keys_;
  std::map<PadId, Pad> pads_;
  std::array<Seat, limits::seats> seats_;
  std::map<Device, Burst> bursts_;
  std::deque<Press> presses_;
  std::optional<Press> repeating_;
  Time repeat_at_{};
  Hardware last_used_ = Hardware::keyboard;
  PadFamily last_family_ = PadFamily::xbox;
  KeyLabels key_labels_;
};

}  // namespace sidelong
