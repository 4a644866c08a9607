#include "tests/table/table.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "shared/math/tick_time.hpp"

namespace sidelong {

Stage stage_of(Level level, ModeId mode, const std::string& source) {
  return make_stage(source, std::make_shared<const Level>(std::move(level)), mode);
}

HostConfig playing(const Picture& rows, ModeId mode) {
  return {.playlist = {stage_of(ascii_level(rows), mode)}};
}

Level crowded_room() {
  return ascii_level({
      "##############################",
      "#                          #o#",
      "#                          ###",
      "#                            #",
      "#                            #",
      "#     S       S       S      #",
      "#   #####   ######   #####   #",
      "#                            #",
      "#                            #",
      "#       #####    #####       #",
      "#                            #",
      "#     S       S       S      #",
      "#   #####   ######   #####   #",
      "#                            #",
      "# S  S  S  S  S  S  S  S  S  #",
      "##############################",
  });
}

void Guest::hold(Keys held) {
  keys = [held](std::size_t, const Situation&) { return held; };
}

void Guest::wander(std::uint64_t seed) {
  std::array<std::shared_ptr<Bot>, limits::seats> bots;
  for (std::shared_ptr<Bot>& bot : bots) bot = make_wandering_bot(seed = Random{seed}.next());
  keys = [bots](std::size_t seat, const Situation& situation) { return bots[seat]->decide(situation, 0); };
}

Table::Table(HostConfig config, std::uint64_t seed)
    : network(seed), host(*listener, records, std::move(config)), random_{seed} {}

Guest& Table::join(std::size_t seats, const LinkFaults& faults, SessionConfig config) {
  Guest& guest = guests.emplace_back();
  guest.address = fmt::format("guest{}", ++arrivals_);
  guest.next_frame = now + Time(random_.between(0, 16'000));
  network.set_faults(guest.address, faults);
  if (!config.dial) config.dial = [this, address = guest.address] { return network.connect(address); };
  if (config.seats.empty()) config.seats.resize(seats);
  if (config.token == Digest{}) std::ranges::copy(guest.address, config.token.begin());
  guest.session = std::make_unique<Session>(std::move(config), now);
  return guest;
}

void Table::remove(const Guest& guest) {
  guests.remove_if([&](const Guest& other) { return &other == &guest; });
}

void Table::run_tick() {
  const Time due = from_ticks(++ticks_);
  // Frames in time order, as separate machines would have them.
  for (std::vector<Guest*> early;; early.clear()) {
    for (Guest& guest : guests) {
      if (guest.next_frame <= due) early.push_back(&guest);
    }
    if (early.empty()) break;
    std::ranges::sort(early, {},
                      [](const Guest* guest) { return std::tie(guest->next_frame, guest->address); });
    for (Guest* guest : early) {
      now = std::max(now, guest->next_frame);
      guest->session->update(guest->next_frame, guest->keys);
      const Events events = guest->session->take_events();
      if (guest->events.size() < 10'000)
        guest->events.insert(guest->events.end(), events.begin(), events.end());
      if (guest->on_frame) guest->on_frame();
      guest->next_frame += guest->frame_time;
    }
  }
  now = due;
  host.tick(now);
  if (on_tick) on_tick();
}

void Table::run(Time duration) {
  for (const Time end = now + duration; now < end;) run_tick();
}

bool Table::run_until(const std::function<bool()>& holds, Time patience) {
  for (const Time end = now + patience; now < end && !holds();) run_tick();
  return holds();
}

bool Table::settle() {
  const auto is_settled = [](const Guest& guest) {
    if (guest.session->state() == SessionState::ended) return true;
    const std::optional<Frame> frame = guest.session->frame();
    return frame && guest.session->state() == SessionState::in_room &&
           std::ranges::all_of(frame->room->members, [&](const auto& entry) {
             return !entry.second.is_playing() || frame->find(entry.first);
           });
  };
  return run_until([&] {
    return std::ranges::all_of(guests, is_settled) && std::ranges::all_of(guests, [&](const Guest& guest) {
             return guest.session->state() == SessionState::ended ||
                    guest.session->room().members.size() == host.room().members.size();
           });
  });
}

}  // namespace sidelong
