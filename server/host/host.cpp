#include "server/host/host.hpp"

#include <algorithm>

#include "server/host/admission.hpp"
#include "server/host/commands.hpp"
#include "server/host/requests.hpp"

namespace sidelong {

class Host::Parts {
 public:
  Parts(Transport& transport, Records& records, HostConfig config)
      : venue(transport, records, std::move(config)) {}

  void tick(Time now) {
    venue.now = now;
    venue.transport.poll(now, [&](const NetEvent& event) {
      bytes_received += event.bytes.size();
      handle(venue, event);
    });
    ++venue.tick;
    if (venue.tick % ticks_per_second == 0) enforce_deadlines(venue);
    keep_house();
    venue.match.prepare(venue.tick);
    gather_inputs();
    venue.match.play();
    send();
  }

  bool has_company() const {
    return std::ranges::any_of(venue.roster.parties(), [](const auto& entry) { return !entry.second.bot; });
  }

  Venue venue;
  std::size_t peak_players = 0;
  std::uint64_t bytes_received = 0;

 private:
  // The next to come to an empty server gets a fresh round, not the remains of the last.
  void keep_house() {
    const bool is_empty = !has_company();
    venue.bots.muster(is_empty ? 0 : venue.config.max_players - venue.roster.people());
    peak_players = std::max(peak_players, venue.roster.members().size());
    if (!is_empty || !venue.match.is_running()) return;
    venue.match.restart();
    venue.tick = 0;
  }

  void gather_inputs() {
    World& world = venue.match.world();
    for (auto& [peer, connection] : venue.connections.all()) {
      if (!connection.party) continue;
      const SeatInputs& inputs = connection.inputs.take(venue.tick);
      const Party& party = *connection.party;
      for (std::size_t seat = 0; seat < limits::seats; ++seat) {
        Entrant* entrant = party.seats[seat] == no_player ? nullptr : world.find(party.seats[seat]);
        if (entrant) entrant->input = {inputs.keys[seat], inputs.lag_ticks};
      }
    }
    venue.bots.decide(world, venue.match.stage().level);
  }

  void send() {
    const Match& match = venue.match;
    venue.connections.send_news(venue.bulletin.take_unsent(), venue.bulletin.room(), match.world().tick);
    venue.connections.send_level_pieces(match.round(), *match.stage().bundle);
    if (match.is_running() && venue.tick % ticks_per_snapshot == 0) send_snapshots();
    venue.transport.flush();
  }

  void send_snapshots() {
    const Match& match = venue.match;
    broadcast_.take(match.world(), *match.stage().level, venue.tick, match.round().number);
    venue.bulletin.record(match.world().tick, broadcast_.poses());
    for (auto& [peer, connection] : venue.connections.all()) {
      if (!connection.party || connection.party->loaded_round != match.round().number) continue;
      const ByteSpan snapshot = connection.snapshots.next(
          broadcast_, connection.party->seats, connection.changes_sent, connection.inputs.take_earliness());
      venue.connections.send(peer, Channel::unreliable, snapshot);
    }
  }

  Broadcast broadcast_;
};

Host::Host(Transport& transport, Records& records, HostConfig config)
    : parts_(std::make_unique<Parts>(transport, records, std::move(config))) {}

Host::~Host() = default;

void Host::tick(Time now) { parts_->tick(now); }

bool Host::is_idle() const { return parts_->venue.connections.all().empty() && !parts_->has_company(); }

std::string Host::command(const std::string& line) { return run_command(parts_->venue, line); }

void Host::play(Stage stage) { parts_->venue.match.choose(std::move(stage)); }

void Host::return_to_lobby() { parts_->venue.match.open_lobby(); }

void Host::set_bots(std::size_t count, Strength strength) { parts_->venue.bots.set(count, strength); }

void Host::reload(const std::string& source, const LevelPtr& level) {
  parts_->venue.match.reload(source, level);
}

void Host::announce(const std::string& text) { parts_->venue.announce(text); }

void Host::shut_down() {
  Venue& venue = parts_->venue;
  venue.bulletin.finish_recording();
  venue.bots.muster(0);
  while (!venue.roster.parties().empty())
    venue.expel(venue.roster.parties().begin()->first, {Farewell::Cause::closing});
  while (!venue.connections.all().empty()) {
    venue.connections.dismiss(venue.connections.all().begin()->first, {Farewell::Cause::closing});
  }
  venue.transport.flush();
}

HostStatus Host::status() const {
  const Venue& venue = parts_->venue;
  HostStatus status{.name = venue.config.name,
                    .source = stage().source,
                    .round = venue.match.round(),
                    .has_password = !venue.config.password.empty(),
                    .max_players = venue.config.max_players,
                    .peak_players = parts_->peak_players,
                    .connections = venue.connections.all().size(),
                    .bytes_sent = venue.connections.bytes_sent(),
                    .bytes_received = parts_->bytes_received};
  for (const auto& [id, member] : venue.roster.members()) {
    const std::optional<PeerId> peer = venue.roster.parties().at(member.party).peer;
    const auto score = room().scores.find(id);
    status.seats.push_back({member, score == room().scores.end() ? Score{} : score->second,
                            peer ? venue.transport.info(*peer) : PeerInfo{}});
  }
  return status;
}

const Stage& Host::stage() const { return parts_->venue.match.stage(); }

const World& Host::world() const { return parts_->venue.match.world(); }

const Room& Host::room() const { return parts_->venue.bulletin.room(); }

}  // namespace sidelong
