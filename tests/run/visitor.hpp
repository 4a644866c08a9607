#pragma once

#include <thread>

#include "client/session/session.hpp"
#include "shared/udp/connector.hpp"

namespace sidelong {

// A real session whose one seat holds the same keys all the time.
struct Visitor {
  explicit Visitor(SessionConfig config, Time now = steady_now()) : session(std::move(config), now) {}

  void update(Time now) {
    session.update(now, [this](std::size_t, const Observation&) { return keys; });
  }

  bool is_playing() const { return session.frame().has_value() && session.member_in(0) != nullptr; }
  bool has_ended() const { return session.state() == SessionState::ended; }

  bool has_read(std::string_view text) const {
    return std::ranges::any_of(
        session.chat(), [&](const ChatLine& line) { return line.text.find(text) != std::string::npos; });
  }

  Session session;
  Keys keys{};
};

inline SessionConfig visit(Connector connector, const std::string& name, const std::string& password = {}) {
  return {
      .connector = std::move(connector), .seats = {{name}}, .password = password, .token = random_digest()};
}

// Updates the visitors by the real clock until the condition holds. Returns false if it never does.
inline bool play_until(const std::vector<Visitor*>& visitors, const std::function<bool()>& holds) {
  for (const Time give_up = steady_now() + std::chrono::seconds(90); steady_now() < give_up;) {
    for (Visitor* visitor : visitors) visitor->update(steady_now());
    if (holds()) return true;
    std::this_thread::sleep_for(std::chrono::milliseconds(8));
  }
  return false;
}

// A grid file of a closed room with a spawn on the left and a coin out of reach.
inline std::string room_file(int width) {
  std::string text = "Width " + std::to_string(width) + "\nHeight 12\n";
  for (int y = 11; y >= 0; --y) {
    for (int x = 0; x < width; ++x) {
      const bool is_wall = y == 0 || y == 9 || x == 0 || x == width - 1;
      text += is_wall ? "1 " : x == 2 && y == 1 ? "2 " : x == 2 && y == 10 ? "4 " : "0 ";
    }
    text += '\n';
  }
  return text;
}

}  // namespace sidelong
