#pragma once

#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <random>
#include <thread>
#include <utility>

#include <netinet/in.h>
#include <poll.h>
#include <sys/socket.h>

#include "shared/base/bytes.hpp"
#include "shared/base/error.hpp"
#include "shared/base/time.hpp"
#include "shared/os/descriptor.hpp"

namespace sidelong {

// A UDP socket on a free port of 127.0.0.1, which sends nowhere else.
class LoopbackSocket {
 public:
  struct Datagram {
    Bytes bytes;
    std::uint16_t from = 0;
  };

  LoopbackSocket() : socket_(socket(AF_INET, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0)) {
    sockaddr_in address = at(0);
    socklen_t size = sizeof address;
    if (bind(socket_.get(), reinterpret_cast<sockaddr*>(&address), size) != 0) throw Error("cannot bind");
    getsockname(socket_.get(), reinterpret_cast<sockaddr*>(&address), &size);
    port_ = ntohs(address.sin_port);
  }

  std::uint16_t port() const { return port_; }

  void send(std::uint16_t port, ByteSpan bytes) const {
    const sockaddr_in to = at(port);
    sendto(socket_.get(), bytes.data(), bytes.size(), 0, reinterpret_cast<const sockaddr*>(&to), sizeof to);
  }

  std::optional<Datagram> receive(int timeout_ms = 0) const {
    pollfd readable{socket_.get(), POLLIN};
    if (poll(&readable, 1, timeout_ms) <= 0) return std::nullopt;
    Bytes bytes(4096);
    sockaddr_in from{};
    socklen_t from_size = sizeof from;
    const ssize_t size = recvfrom(socket_.get(), bytes.data(), bytes.size(), 0,
                                  reinterpret_cast<sockaddr*>(&from), &from_size);
    if (size < 0) return std::nullopt;
    bytes.resize(size);
    return Datagram{bytes, ntohs(from.sin_port)};
  }

 private:
  static sockaddr_in at(std::uint16_t port) { return {AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}}; }

  Descriptor socket_;
  std::uint16_t port_ = 0;
};

// Sends random datagrams of all sizes. A third of them begin like a connect request.
inline void send_junk(std::uint16_t port, int count, std::mt19937& random) {
  const LoopbackSocket socket;
  for (int sent = 0; sent < count; ++sent) {
    Bytes junk(std::array<std::size_t, 6>{random() % 4, random() % 64, 52, 1400, 5000, 20000}[sent % 6]);
    for (std::size_t at = 0; at < std::min<std::size_t>(junk.size(), 64); ++at) junk[at] = random();
    if (junk.size() > 4 && random() % 3 == 0) std::ranges::copy(Bytes{0x8F, 0xFF, 0, 0, 0x82}, junk.begin());
    socket.send(port, junk);
  }
}

// The faults that a Relay applies in each direction.
struct RelayFaults {
  Time delay{};
  double loss = 0;
  double bytes_per_second = 1e9;        // with a queue that holds a second's worth
  std::size_t max_datagram = SIZE_MAX;  // larger ones are dropped
  std::function<void(Bytes&)> rewrite;  // called on the relay's thread
};

// Forwards one UDP port to another, as a router would, and keeps all that it saw.
class Relay {
 public:
  explicit Relay(std::uint16_t server_port, RelayFaults faults = {})
      : server_port_(server_port), faults_(std::move(faults)), thread_([this](const std::stop_token& stop) {
          while (!stop.stop_requested()) step();
        }) {}

  std::uint16_t port() const { return front_.port(); }

  void set_loss(double loss) {
    const std::scoped_lock lock(mutex_);
    faults_.loss = loss;
  }

  std::string capture() const {
    const std::scoped_lock lock(mutex_);
    return capture_;
  }

 private:
  struct Delayed {
    const LoopbackSocket* by;
    std::uint16_t to;
    Bytes bytes;
  };

  void step() {
    for (int timeout_ms = 2; auto datagram = front_.receive(timeout_ms); timeout_ms = 0) {
      queue({&backs_[datagram->from], server_port_, datagram->bytes}, up_free_at_);
    }
    for (const auto& [client, back] : backs_) {
      while (auto datagram = back.receive()) queue({&front_, client, datagram->bytes}, down_free_at_);
    }
    for (; !delayed_.empty() && delayed_.begin()->first <= steady_now(); delayed_.erase(delayed_.begin())) {
      const Delayed& due = delayed_.begin()->second;
      due.by->send(due.to, due.bytes);
    }
  }

  void queue(Delayed datagram, Time& free_at) {
    const std::scoped_lock lock(mutex_);
    capture_ += text_of(datagram.bytes);
    if (datagram.bytes.size() > faults_.max_datagram) return;
    if (faults_.rewrite) faults_.rewrite(datagram.bytes);
    const Time now = steady_now();
    if (std::bernoulli_distribution(faults_.loss)(random_) || free_at - now > std::chrono::seconds(1)) return;
    free_at = std::max(free_at, now) + from_seconds((datagram.bytes.size() + 28) / faults_.bytes_per_second);
    delayed_.emplace(free_at + faults_.delay, std::move(datagram));
  }

  std::uint16_t server_port_;
  RelayFaults faults_;
  LoopbackSocket front_;
  std::map<std::uint16_t, LoopbackSocket> backs_;  // by the client's port
  std::multimap<Time, Delayed> delayed_;
  Time up_free_at_{};
  Time down_free_at_{};
  std::mt19937 random_{1};
  mutable std::mutex mutex_;
  std::string capture_;
  std::jthread thread_;
};

}  // namespace sidelong
