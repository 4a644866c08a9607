#include "shared/net/memory_network.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <random>
#include <utility>

namespace sidelong {
namespace {

constexpr Time silence_timeout = std::chrono::seconds(4);
constexpr Time at_once = Time::min();
constexpr int max_resends = 32;

}  // namespace

struct MemoryRoute {
  LinkFaults faults;
  LinkTraffic up;
  LinkTraffic down;
};

struct MemoryPacket {
  NetEvent::Kind kind = NetEvent::Kind::message;
  Channel channel = Channel::reliable;
  Bytes bytes;
  CloseCause cause = CloseCause::closed;

  bool may_be_lost() const { return kind == NetEvent::Kind::message && channel == Channel::unreliable; }
};

// One side of a connection.
struct MemoryEnd {
  enum class State { waiting, connected, closed, vanished };

  State state = State::waiting;
  std::vector<MemoryPacket> unflushed;
  std::multimap<Time, MemoryPacket> arriving;  // equal times keep their order
  Time last_reliable = at_once;                // when the latest reliable packet arrives
  Time last_bulk = at_once;
  std::optional<Time> silent_since;

  bool is_open() const { return state == State::waiting || state == State::connected; }
};

struct MemoryLink {
  PeerId id = 0;
  std::string address;
  MemoryRoute* route = nullptr;
  MemoryEnd server;
  MemoryEnd client;
};

struct MemoryNetwork::SharedState {
  enum class Listener { none_yet, listening, gone };

  std::mt19937_64 random;
  std::map<std::string, MemoryRoute> routes;
  std::vector<std::shared_ptr<MemoryLink>> unaccepted;
  Listener listener = Listener::none_yet;
  PeerId last_id = 0;
  Time latest_poll{};

  // Returns a number in [0, 1). The standard's distributions differ between libraries.
  double random_fraction() { return static_cast<double>(random() >> 11) * 0x1p-53; }
  bool chance(double probability) { return probability > 0 && random_fraction() < probability; }

  Time travel_time(const LinkFaults& faults) {
    if (faults.jitter == Time{}) return faults.delay;
    return std::max(Time{},
                    faults.delay + from_seconds(to_seconds(faults.jitter) * (random_fraction() - 0.5)));
  }

  void transmit(MemoryPacket packet, const LinkFaults& faults, MemoryEnd& to, Time now) {
    const auto after = [now](Time wait) { return wait == Time{} ? at_once : now + wait; };
    if (packet.may_be_lost()) {
      if (faults.cut || chance(faults.loss)) return;
      if (chance(faults.duplication)) to.arriving.emplace(after(travel_time(faults)), packet);
      to.arriving.emplace(after(travel_time(faults)), std::move(packet));
      return;
    }
    Time wait = travel_time(faults);
    for (int sent = 0; sent < max_resends && chance(faults.loss); ++sent) wait += 2 * faults.delay;
    Time arrival = std::max(after(wait), packet.channel == Channel::bulk ? to.last_bulk : to.last_reliable);
    if (packet.kind == NetEvent::Kind::disconnected) arrival = std::max(arrival, to.last_bulk);
    if (packet.kind == NetEvent::Kind::connected) to.last_bulk = arrival;
    (packet.channel == Channel::bulk ? to.last_bulk : to.last_reliable) = arrival;
    to.arriving.emplace(arrival, std::move(packet));
  }
};

namespace {

class MemoryTransport final : public Transport {
 public:
  using SharedState = MemoryNetwork::SharedState;

  // Makes the server's transport.
  explicit MemoryTransport(std::shared_ptr<SharedState> shared)
      : shared_(std::move(shared)), is_server_(true) {
    shared_->listener = SharedState::Listener::listening;
  }

  MemoryTransport(std::shared_ptr<SharedState> shared, const std::string& address)
      : shared_(std::move(shared)) {
    const auto link =
        std::make_shared<MemoryLink>(MemoryLink{++shared_->last_id, address, &shared_->routes[address]});
    links_[link->id] = link;
    shared_->unaccepted.push_back(link);
    shared_->transmit({.kind = NetEvent::Kind::connected}, link->route->faults, link->server,
                      shared_->latest_poll);
  }

  // Open connections just fall silent, as they do when a program is killed.
  ~MemoryTransport() override {
    for (const auto& [id, link] : links_) {
      if (local_end(*link).state == MemoryEnd::State::closed) flush(*link);
      if (local_end(*link).is_open()) local_end(*link).state = MemoryEnd::State::vanished;
    }
    if (is_server_) shared_->listener = SharedState::Listener::gone;
  }

  void poll(Time now, const Handler& handler) override {
    now_ = now;
    shared_->latest_poll = now;
    if (is_server_) {
      for (const auto& link : std::exchange(shared_->unaccepted, {})) links_[link->id] = link;
    }
    for (const auto& [id, link] : links_) {
      deliver(*link, handler);
      check_timeout(*link, handler);
    }
    std::erase_if(links_, [this](const auto& entry) {
      const bool is_over = !local_end(*entry.second).is_open();
      if (is_over) flush(*entry.second);
      return is_over;
    });
  }

  void send(PeerId peer, Channel channel, ByteSpan bytes) override {
    if (MemoryLink* link = connected_link(peer)) {
      local_end(*link).unflushed.push_back({.channel = channel, .bytes = {bytes.begin(), bytes.end()}});
    }
  }

  void flush() override {
    for (const auto& [id, link] : links_) flush(*link);
  }

  void close(PeerId peer, CloseCause cause) override {
    if (MemoryLink* link = connected_link(peer)) {
      local_end(*link).unflushed.push_back({.kind = NetEvent::Kind::disconnected, .cause = cause});
      local_end(*link).state = MemoryEnd::State::closed;
    }
  }

  PeerInfo info(PeerId peer) const override {
    const auto found = links_.find(peer);
    if (found == links_.end()) return {};
    return {.address = found->second->address, .round_trip = 2 * found->second->route->faults.delay};
  }

 private:
  MemoryEnd& local_end(MemoryLink& link) const { return is_server_ ? link.server : link.client; }
  MemoryEnd& remote_end(MemoryLink& link) const { return is_server_ ? link.client : link.server; }

  MemoryLink* connected_link(PeerId peer) const {
    const auto found = links_.find(peer);
    if (found == links_.end() || local_end(*found->second).state != MemoryEnd::State::connected)
      return nullptr;
    return found->second.get();
  }

  void flush(MemoryLink& link) {
    if (local_end(link).unflushed.empty()) return;
    LinkTraffic& traffic = is_server_ ? link.route->down : link.route->up;
    ++traffic.datagrams;
    for (MemoryPacket& packet : local_end(link).unflushed) {
      traffic.bytes += packet.bytes.size();
      if (remote_end(link).is_open())
        shared_->transmit(std::move(packet), link.route->faults, remote_end(link), now_);
    }
    local_end(link).unflushed.clear();
  }

  void deliver(MemoryLink& link, const Handler& handler) {
    MemoryEnd& end = local_end(link);
    if (link.route->faults.cut) {
      std::erase_if(end.arriving, [](const auto& entry) { return entry.second.may_be_lost(); });
      return;
    }
    while (end.is_open() && !end.arriving.empty() && end.arriving.begin()->first <= now_) {
      const MemoryPacket packet = std::move(end.arriving.extract(end.arriving.begin()).mapped());
      if (packet.kind == NetEvent::Kind::connected) {
        end.state = MemoryEnd::State::connected;
        if (is_server_) shared_->transmit(packet, link.route->faults, link.client, now_);
      }
      if (end.state == MemoryEnd::State::waiting) continue;
      if (packet.kind == NetEvent::Kind::disconnected) end.state = MemoryEnd::State::closed;
      handler({packet.kind, link.id, packet.channel, packet.bytes, packet.cause});
    }
  }

  void check_timeout(MemoryLink& link, const Handler& handler) {
    MemoryEnd& end = local_end(link);
    if (!end.is_open()) return;
    const bool cut = link.route->faults.cut;
    const bool was_connected = end.state == MemoryEnd::State::connected;
    const bool is_receiving = was_connected && (remote_end(link).is_open() || !end.arriving.empty());
    if (is_receiving && !cut) {
      end.silent_since.reset();
      return;
    }
    if (!end.silent_since) end.silent_since = now_;
    const bool refused =
        !is_server_ && !cut && end.arriving.empty() && shared_->listener == SharedState::Listener::gone;
    if (!refused && now_ - *end.silent_since < silence_timeout) return;
    end.state = MemoryEnd::State::vanished;
    if (is_server_ && !was_connected) return;
    const CloseCause cause = was_connected ? CloseCause::lost : CloseCause::no_answer;
    handler(
        {.kind = NetEvent::Kind::disconnected, .peer = link.id, .cause = refused ? CloseCause::gone : cause});
  }

  std::shared_ptr<SharedState> shared_;
  bool is_server_ = false;
  std::map<PeerId, std::shared_ptr<MemoryLink>> links_;
  Time now_{};
};

}  // namespace

MemoryNetwork::MemoryNetwork(std::uint64_t seed) : shared_(std::make_shared<SharedState>()) {
  shared_->random.seed(seed);
}

std::unique_ptr<Transport> MemoryNetwork::listen() { return std::make_unique<MemoryTransport>(shared_); }

std::unique_ptr<Transport> MemoryNetwork::connect(const std::string& address) {
  return std::make_unique<MemoryTransport>(shared_, address);
}

void MemoryNetwork::set_faults(const std::string& address, const LinkFaults& faults) {
  shared_->routes[address].faults = faults;
}

LinkTraffic MemoryNetwork::sent_by(const std::string& address) const { return shared_->routes[address].up; }

LinkTraffic MemoryNetwork::sent_to(const std::string& address) const { return shared_->routes[address].down; }

}  // namespace sidelong
