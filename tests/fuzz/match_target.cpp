#include "server/host/host.hpp"
#include "shared/math/tick_time.hpp"
#include "shared/protocol/messages.hpp"
#include "shared/protocol/snapshot.hpp"
#include "tests/fuzz/targets.hpp"
#include "tests/support/extreme_levels.hpp"

namespace sidelong {
namespace {

// Plays minutes of a match on an extreme level against the real host, with four clients whose messages are
// well formed and whose conduct is not. An input is a level, a mode, and then actions of four bytes: who does
// what, two arguments, and how long it is until the next.

constexpr Tick max_fuzzed_ticks = 4 * 60 * ticks_per_second;

enum class FuzzAction { join, hold_keys, fall_silent, send_odd_inputs, set_seat, vote, drop, command };

// Throws if the host sends anything that a client cannot read.
class PuppetClients : public Transport {
 public:
  void act(ByteSpan action) {
    const std::uint8_t first = action[1];
    const std::uint8_t second = action[2];
    Puppet& puppet = puppets_[action[0] % puppets_.size()];
    switch (static_cast<FuzzAction>(action[0] / 4 % 8)) {
      case FuzzAction::join:
        return join(puppet, action[0] % puppets_.size(), first);
      case FuzzAction::hold_keys:
        puppet.held = {
            {first, second, Keys(first >> 1), 0}, std::uint8_t(second % 32), std::uint8_t(first % 61)};
        return;
      case FuzzAction::fall_silent:
        return puppet.held.reset();
      case FuzzAction::send_odd_inputs:
        return say(puppet, Inputs{tick_label(4 * static_cast<std::int8_t>(first)), first,
                                  std::vector(second % 65, Inputs::Run{{}, 64})});
      case FuzzAction::set_seat:
        return say(puppet,
                   SetSeat{std::uint8_t(first % 4),
                           second % 3 ? std::optional(SeatChoice{"", 0, second % 3 == 1}) : std::nullopt});
      case FuzzAction::vote:
        return say(puppet, Vote{std::uint8_t(first % 4), second});
      case FuzzAction::drop:
        inbox_.push_back({NetEvent::Kind::disconnected, std::exchange(puppet.peer, 0)});
        return;
      case FuzzAction::command:
        return say(puppet, Say{first % 2 ? fmt::format("/kick #{}", second % 8)
                                         : fmt::format("/mode {}",
                                                       mode_of(all_modes[second % all_modes.size()]).name)});
    }
  }

  void poll(Time /*now*/, const Handler& handler) override {
    ++tick_;
    for (Puppet& puppet : puppets_) {
      if (puppet.held && tick_ % 8 == 0)
        say(puppet, Inputs{tick_label(9), puppet.label, {{*puppet.held, 8}}});
    }
    for (const auto& [kind, peer, bytes] : std::exchange(inbox_, {}))
      handler({kind, peer, Channel::reliable, bytes});
  }

  void send(PeerId peer, Channel channel, ByteSpan bytes) override {
    if (bytes.size() > (channel == Channel::unreliable ? max_unreliable_bytes : max_reliable_bytes)) {
      throw std::logic_error("a message is over the transport's limit");
    }
    auto* const puppet = std::ranges::find(puppets_, peer, &Puppet::peer);
    if (puppet == puppets_.end()) return;
    if (channel != Channel::unreliable) {
      const ServerMessage message = decode_server_message(bytes).value();
      if (const auto* round = std::get_if<Round>(&message)) say(*puppet, HaveLevel{round->number});
    } else if (Snapshot snapshot; decode_snapshot(bytes, puppet->history, snapshot)) {
      tick_ = snapshot.tick;
      puppet->label = snapshot.label();
      puppet->history.slot_for(snapshot.tick) = snapshot;
    }
  }

  void flush() override {}
  void close(PeerId /*peer*/, CloseCause /*cause*/) override {}
  PeerInfo info(PeerId /*peer*/) const override { return {"fuzz"}; }

 private:
  struct Puppet {
    PeerId peer = 0;
    std::optional<SeatInputs> held;
    SnapshotHistory history;
    std::optional<std::uint8_t> label;
  };

  struct Arrival {
    NetEvent::Kind kind;
    PeerId peer;
    Bytes bytes;
  };

  void join(Puppet& puppet, std::uint8_t token, std::uint8_t seats) {
    puppet = {++last_peer_};
    inbox_.push_back({NetEvent::Kind::connected, puppet.peer});
    Join message{.token = {token}, .newest_rules = 1 + seats / 128};
    for (std::size_t seat = 0; seat < limits::seats; ++seat) {
      if (seats >> seat & 1) message.seats[seat].emplace();
    }
    say(puppet, message);
  }

  void say(const Puppet& puppet, const ClientMessage& message) {
    inbox_.push_back({NetEvent::Kind::message, puppet.peer, encode(message)});
  }
  std::uint16_t tick_label(Tick ahead) const { return (tick_ + ahead) & (Inputs::tick_modulus - 1); }

  std::array<Puppet, 4> puppets_;
  std::vector<Arrival> inbox_;
  PeerId last_peer_ = 0;
  Tick tick_ = 0;
};

const std::vector<Stage>& extreme_stages() {
  static const std::vector<Stage> stages = [] {
    std::vector<Stage> made;
    for (int rules = 1; rules <= newest_rules; ++rules) {
      for (Level& level : extreme_levels()) {
        level.rules = std::max(level.rules, rules);
        made.push_back(make_stage("fuzz", std::make_shared<const Level>(std::move(level)), std::nullopt));
      }
    }
    return made;
  }();
  return stages;
}

bool try_match(ByteSpan input) {
  if (input.size() < 2) return false;
  HostConfig config{.playlist = extreme_stages(),
                    .max_players = 9,
                    .admins = {Digest{}},
                    .on_recording = [](auto, const auto&) {}};
  Stage& first = config.playlist.front() = config.playlist[input[0] % config.playlist.size()];
  const ModeId mode = all_modes[input[1] % all_modes.size()];
  if (!why_unplayable(*first.level, mode)) first.mode = mode;
  std::string log;
  config.log = [&](const std::string& line) { log += line + '\n'; };

  PuppetClients clients;
  Records records;
  Host host(clients, records, std::move(config));
  bool is_played = false;
  Tick tick = 0;
  for (input = input.subspan(2); input.size() >= 4 && tick < max_fuzzed_ticks; input = input.subspan(4)) {
    clients.act(input);
    for (const Tick end = tick + 1 + input[3] * input[3] / 32; tick < end; ++tick)
      host.tick(from_ticks(tick));
    is_played = is_played || !host.world().slots.empty();
  }
  host.shut_down();
  if (host.status().faults > 0) throw std::logic_error(log);
  return is_played;
}

// On each level, two clients join, and one is silent for 21 s and then sends inputs that reach far back.
std::vector<Bytes> match_seeds() {
  std::vector<Bytes> seeds;
  for (std::size_t level = 0; level < extreme_stages().size(); ++level) {
    const auto byte = static_cast<std::uint8_t>(level);
    seeds.push_back({byte, byte, 0, 1, 0, 9, 1, 7, 0, 9, 5, 6, 37, 202, 12, 0, 20, 9});
  }
  return seeds;
}

}  // namespace

FuzzTarget match_target() { return {"match", try_match, match_seeds}; }

}  // namespace sidelong
