#include "server/host/host.hpp"

#include <algorithm>

#include "server/host/admission.hpp"
#include "server/host/commands.hpp"
#include "server/host/requests.hpp"

namespace sidelong {
namespace {

// In a large match each client needs its own lists of tracks until it acknowledges them. This many take 54
// MB.
constexpr std::size_t max_held_tracks = 1'500'000;

}  // namespace

class Host::Parts {
 public:
  Parts(Transport& transport, Records& records, HostConfig config)
      : context(transport, records, std::move(config)) {}

  void receive(const NetEvent& event) {
    bytes_received += event.bytes.size();
    handle(context, event);
  }

  void tick(Time now) {
    context.now = now;
    context.transport.poll(now, [&](const NetEvent& event) { receive(event); });
    // A slowed round leaves out some calls, and clients slow their clocks to match.
    speed_credit_ += context.match.round().assists.speed_percent;
    if (speed_credit_ < 100) return context.transport.flush();
    speed_credit_ -= 100;
    if (context.tick >= context.config.max_ticks) restart_clock();
    ++context.tick;
    context.commands.update(context);
    try {
      simulate();
    } catch (const std::exception& error) {
      ++context.faults;
      context.announce(fmt::format("The round was stopped by a fault: {}", error.what()));
      context.match.abandon();
    }
    context.transport.flush();
  }

  bool has_people() const {
    return std::ranges::any_of(context.roster.parties(), [](const auto& entry) { return !entry.second.bot; });
  }

  std::size_t seats_for_bots() const {
    if (context.bots.wanted() == 0 || !has_people() || mode_of(context.match.stage().mode).keeps_together)
      return 0;
    return std::min({context.bots.wanted(), max_bots, context.config.max_players - context.roster.people()});
  }

  HostContext context;
  std::size_t max_bots = SIZE_MAX;
  std::size_t search_shares = 1;
  std::size_t peak_players = 0;
  std::uint64_t bytes_received = 0;

 private:
  void simulate() {
    if (context.tick % ticks_per_second == 0) enforce_deadlines(context);
    update_bots_and_reset_if_empty();
    context.match.prepare(context.tick);
    dismiss_outdated_clients(context);
    gather_inputs();
    context.match.play();
    pose_encoder_.note_events(context.match.events());
    send();
  }

  // A client's clock never runs backwards, so every client is made to reconnect. It keeps its seats.
  void restart_clock() {
    context.log("restarting the clock");
    for (const auto& [peer, connection] : std::exchange(context.connections.all(), {})) {
      context.transport.close(peer, CloseCause::lost);
      if (connection.party) hold_seats(context, *connection.party);
    }
    context.match.restart();
    context.tick = 0;
  }

  // Also restarts the round on an empty server, so that the next player to join gets a fresh one.
  void update_bots_and_reset_if_empty() {
    context.bots.fill_to(seats_for_bots());
    peak_players = std::max(peak_players, context.roster.members().size());
    if (has_people() || !context.match.is_running()) return;
    context.match.restart();
    context.tick = 0;
  }

  void gather_inputs() {
    World& world = context.match.world();
    for (auto& [peer, connection] : context.connections.all()) {
      if (!connection.party) continue;
      const SeatInputs& inputs = connection.inputs.take(context.tick);
      const Party& party = *connection.party;
      for (std::size_t seat = 0; seat < limits::seats; ++seat) {
        PlayerSlot* slot = party.seats[seat] == no_player ? nullptr : world.find(party.seats[seat]);
        if (slot) slot->input = {inputs.keys[seat], inputs.lag_ticks, inputs.lantern_lag_ticks};
      }
    }
    if (!context.match.round().in_lobby)
      context.bots.decide(world, context.match.stage().level, search_shares);
  }

  void send() {
    const Match& match = context.match;
    if (context.owner) context.owner->tell_clients();
    context.connections.send_updates(context.replicator.take_unsent(), context.replicator.match_state(),
                                     match.world().tick);
    context.connections.send_level_pieces(match.round(), *match.played().bundle);
    if (match.is_running() && context.tick % ticks_per_snapshot == 0) send_snapshots();
  }

  void send_snapshots() {
    const Match& match = context.match;
    pose_encoder_.take(match.world(), *match.played().level, context.tick, match.round().number);
    context.replicator.record(match.world(), pose_encoder_.poses());
    std::map<PeerId, Connection>& connections = context.connections.all();
    const std::size_t tracks = std::max<std::size_t>(connections.size() * pose_encoder_.poses().size(), 1);
    const std::size_t max_held = std::max<std::size_t>(max_held_tracks / tracks, 2);
    for (auto next = connections.begin(); next != connections.end();) {
      auto& [peer, connection] = *next++;  // it may be erased below
      if (!connection.party || connection.party->loaded_round != match.round().number) continue;
      try {
        const ByteSpan snapshot =
            connection.snapshots.next(pose_encoder_, connection.party->seats, connection.changes_sent,
                                      connection.inputs.take_input_lead(), max_held);
        context.connections.send(peer, Channel::unreliable, snapshot);
      } catch (const std::exception& error) {
        ++context.faults;
        context.drop(peer, error);
      }
    }
  }

  PoseEncoder pose_encoder_;
  int speed_credit_ = 0;  // in hundredths of a tick
};

Host::Host(Transport& transport, Records& records, HostConfig config)
    : parts_(std::make_unique<Parts>(transport, records, std::move(config))) {}

Host::~Host() = default;

void Host::tick(Time now) { parts_->tick(now); }

bool Host::can_defer_tick() const {
  const HostContext& context = parts_->context;
  return (context.tick + 1) % ticks_per_snapshot != 0 && context.match.round().assists.speed_percent == 100;
}

bool Host::is_idle() const { return parts_->context.connections.all().empty() && !parts_->has_people(); }

void Host::command(const std::string& line, CommandReply reply) {
  parts_->context.commands.submit(parts_->context, line, Authority::admin, std::move(reply));
}

void Host::play(Stage stage) { parts_->context.match.choose(std::move(stage)); }

void Host::return_to_lobby() { parts_->context.match.open_lobby(); }

void Host::start_cup(std::vector<Stage> stages, int target) {
  if (stages.empty() || target < 1) throw Error("a cup needs a level and a target");
  parts_->context.match.start_cup({std::move(stages), target});
}

void Host::hold_lobby(bool held) { parts_->context.match.hold_lobby(held); }

void Host::browse(const Browsing& browsing) {
  if (browsing != match_state().browsing) parts_->context.replicator.post(browsing);
}

void Host::set_assists(Assists assists) { parts_->context.match.set_assists(assists); }

void Host::skip_checkpoint() { parts_->context.match.skip_checkpoint(); }

void Host::set_bots(std::size_t count, Strength strength) { parts_->context.bots.set(count, strength); }

void Host::reload(const Stage& saved) { parts_->context.match.reload(saved); }

void Host::place(PlayerId id, FixedVec position) { parts_->context.match.place(id, position); }

void Host::announce(const std::string& text) { parts_->context.announce(text); }

void Host::shut_down(const DisconnectNotice& notice) {
  HostContext& context = parts_->context;
  context.replicator.finish_recording();
  context.bots.fill_to(0);
  while (!context.roster.parties().empty()) context.expel(context.roster.parties().begin()->first, notice);
  while (!context.connections.all().empty()) {
    context.connections.dismiss(context.connections.all().begin()->first, notice);
  }
  context.transport.flush();
}

void Host::receive(const NetEvent& event, Time now) {
  parts_->context.now = now;
  parts_->receive(event);
}

void Host::admit(PeerId peer, const Join& join, Time now) {
  receive({.kind = NetEvent::Kind::connected, .peer = peer}, now);
  receive({.peer = peer, .bytes = encode(join)}, now);
}

bool Host::holds_seats_for(const Digest& key, const Digest& token) const {
  return parts_->context.roster.find_party(key, token) != nullptr;
}

std::size_t Host::clients_from(const std::string& network) const {
  return parts_->context.roster.clients_from(network);
}

std::size_t Host::limit_bots(std::size_t seats, std::size_t shares) {
  parts_->max_bots = seats;
  parts_->search_shares = shares;
  return parts_->max_bots = parts_->seats_for_bots();
}

ListedRoom Host::listing() const {
  const HostContext& context = parts_->context;
  const Party* const owner = context.roster.longest_here();
  const Round& round = context.match.round();
  return {.code = context.owner->settings().is_listed ? context.config.room->code : "",
          .owner = owner ? context.speaker_of(*owner) : "",
          .level = round.title,
          .mode = round.in_lobby ? "" : std::string(mode_of(round.mode).title),
          .players = static_cast<std::uint16_t>(context.roster.people())};
}

std::string Host::run_in_room(const std::string& line) {
  return run_command(parts_->context, line, Authority::admin);
}

Totals& Totals::operator+=(const Totals& other) {
  people += other.people;
  bots += other.bots;
  connections += other.connections;
  faults += other.faults;
  rounds += other.rounds;
  bytes_sent += other.bytes_sent;
  bytes_received += other.bytes_received;
  return *this;
}

Totals Host::totals() const {
  const HostContext& context = parts_->context;
  return {.people = context.roster.people(),
          .bots = context.roster.members().size() - context.roster.people(),
          .connections = context.connections.all().size(),
          .faults = context.faults,
          .rounds = context.match.round().number,
          .bytes_sent = context.connections.bytes_sent(),
          .bytes_received = parts_->bytes_received};
}

HostStatus Host::status() const {
  const HostContext& context = parts_->context;
  HostStatus status{totals(),
                    context.config.name,
                    stage().source,
                    context.match.round(),
                    !context.config.password.empty(),
                    context.config.max_players,
                    parts_->peak_players};
  status.spectators = context.roster.spectators();
  for (const auto& [id, member] : context.roster.members()) {
    const std::optional<PeerId> peer = context.roster.parties().at(member.party).peer;
    const auto score = match_state().scores.find(id);
    status.seats.push_back({member, score == match_state().scores.end() ? Score{} : score->second,
                            peer ? context.transport.info(*peer) : PeerInfo{}});
  }
  return status;
}

const Stage& Host::stage() const { return parts_->context.match.stage(); }

const World& Host::world() const { return parts_->context.match.world(); }

const MatchState& Host::match_state() const { return parts_->context.replicator.match_state(); }

}  // namespace sidelong
