#include <deque>
#include <stdexcept>

#include "server/rtc/sdp.hpp"
#include "server/web/site.hpp"
#include "shared/udp/udp_transport.hpp"
#include "tests/fuzz/targets.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/web/ice_check.hpp"
#include "tests/web/offer.hpp"

namespace sidelong {
namespace {

// Fuzzes a request from the trusted proxy, through to the response.
bool try_http(ByteSpan input) {
  static Site site = [] {
    const ScratchFolder folder;
    folder.write("index.html", "page");
    return Site({.folder = folder.path()}, {});
  }();
  const std::optional<HttpRequest> request = parse_http_request(text_of(input), {}, IpAddress{});
  if (!request) return false;
  const HttpResponse response = site.answer(*request);
  if (response.status == HttpResponse::switching_protocols)
    throw std::logic_error("a WebSocket opened with no ticket");
  return response.status == 200;
}

std::vector<Bytes> http_seeds() {
  std::vector<Bytes> seeds;
  for (const std::string_view request :
       {"GET /?a=b HTTP/1.1\r\nAccept-Encoding: gzip\r\nIf-None-Match: \"x\"\r\nX-Forwarded-For: 1.2.3.4, "
        "fe80::1%lo\r\n\r\n",
        "GET /host.json HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\nTransfer-Encoding: "
        "chunked\r\n\r\n1\r\na\r\n0\r\n\r\n"})
    seeds.emplace_back(request.begin(), request.end());
  return seeds;
}

// Fuzzes a WebSocket's text messages.
bool try_signalling(ByteSpan input) {
  if (const std::optional<Offer> offer = read_offer(text_of(input))) {
    if (std::ranges::count(write_answer(*offer, {}), '\n') != std::ranges::count(write_answer({}, {}), '\n'))
      throw std::logic_error("an offer has added lines to its answer");
    return true;
  }
  return read_candidate(text_of(input)).has_value();
}

std::vector<Bytes> signalling_seeds() {
  constexpr std::string_view candidate = "candidate:1 1 udp 1677729535 203.0.113.5 50000 typ srflx";
  return {{sample_offer.begin(), sample_offer.end()}, {candidate.begin(), candidate.end()}};
}

// Fuzzes what comes to the WebRTC port, as a browser's check and as a STUN server's response.
bool try_stun(ByteSpan input) {
  static const std::string password = "password";
  BindingRequest request;
  Bytes response(input.begin(), input.end());
  // The bytes from 4 to 20 name the transaction.
  if (response.size() >= 20) std::copy_n(request.bytes().begin() + 4, 16, response.begin() + 4);
  request.read_response(response);
  return !answer_check(input, {}, [](std::string_view user) {
            return user == "user" ? &password : nullptr;
          }).empty();
}

std::vector<Bytes> stun_seeds() { return {ice_check("user", "password")}; }

struct QueuePipe final : Pipe {
  std::optional<Datagram> receive() override {
    if (incoming->empty()) return std::nullopt;
    current = std::move(incoming->front());
    incoming->pop_front();
    current.resize(std::min(current.size(), max_datagram));
    return Datagram{{.port = 1}, current};
  }
  void send(const Route& /*to*/, std::span<const ByteSpan> parts) override {
    outgoing->push_back(concatenated(parts));
  }
  void flush() override {}
  bool take_refusal() override { return false; }
  void wait(Time /*at_most*/) const override {}

  std::deque<Bytes>* incoming = nullptr;
  std::deque<Bytes>* outgoing = nullptr;
  Bytes current;
};

// A client that has connected to a server through memory.
struct ConnectedPair {
  ConnectedPair() {
    const auto pipe = [](std::deque<Bytes>& incoming, std::deque<Bytes>& outgoing) {
      auto made = std::make_unique<QueuePipe>();
      made->incoming = &incoming;
      made->outgoing = &outgoing;
      return made;
    };
    server = listen_over(pipe(to_server, to_client), {.max_connections = 2}).transport;
    client = connect_over(pipe(to_client, to_server), {.port = 1}, {});
    for (int turn = 0; turn < 6; ++turn) {
      client->poll({}, [&](const NetEvent& event) { peer = event.peer; });
      server->poll({}, [](const NetEvent&) {});
    }
  }

  std::deque<Bytes> to_server;
  std::deque<Bytes> to_client;
  std::unique_ptr<Transport> server;
  std::unique_ptr<Transport> client;
  PeerId peer = 0;
};

// Fuzzes the datagrams that any pipe hands to ENet, from a peer that has connected.
bool try_datagrams(ByteSpan input) {
  ConnectedPair pair;
  bool is_delivered = false;
  for (const ByteSpan datagram : split_input(input)) {
    pair.to_server.emplace_back(datagram.begin(), datagram.end());
    pair.server->poll({}, [&](const NetEvent& event) {
      if (event.kind != NetEvent::Kind::message) return;
      if (event.channel > Channel::bulk) throw std::logic_error("a message came on no channel");
      is_delivered = true;
    });
  }
  return is_delivered;
}

std::vector<Bytes> datagram_seeds() {
  ConnectedPair pair;
  for (const Channel channel : {Channel::reliable, Channel::unreliable, Channel::bulk})
    pair.client->send(pair.peer, channel, Bytes(channel == Channel::bulk ? 1500 : 20));
  pair.client->flush();
  return {join_input({pair.to_server.begin(), pair.to_server.end()})};
}

}  // namespace

std::vector<FuzzTarget> web_targets() {
  return {{"http", try_http, http_seeds},
          {"signalling", try_signalling, signalling_seeds},
          {"stun", try_stun, stun_seeds},
          {"datagrams", try_datagrams, datagram_seeds}};
}

}  // namespace sidelong
