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
  return texts(
      {"GET /?a=b HTTP/1.1\r\nAccept-Encoding: gzip\r\nIf-None-Match: \"x\"\r\nX-Forwarded-For: 1.2.3.4, "
       "fe80::1%lo\r\n\r\n",
       "GET /host.json HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\nTransfer-Encoding: "
       "chunked\r\n\r\n1\r\na\r\n0\r\n\r\n"});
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
  return texts({sample_offer, "candidate:1 1 udp 1677729535 203.0.113.5 50000 typ srflx"});
}

// Returns a check with a true signature and checksum, which no mutation would keep. Each part is an
// attribute, after the two bytes of its type.
Bytes signed_check(ByteSpan input, const std::string& password) {
  StunAgent agent;
  stun_agent_init(&agent, STUN_ALL_KNOWN_ATTRIBUTES, STUN_COMPATIBILITY_RFC5389,
                  STUN_AGENT_USAGE_USE_FINGERPRINT);
  StunMessage message;
  Bytes check(Pipe::max_datagram);
  stun_agent_init_request(&agent, &message, check.data(), check.size(), STUN_BINDING);
  for (const ByteSpan part : split_input(input)) {
    if (part.size() < 2) continue;
    stun_message_append_bytes(&message, static_cast<StunAttribute>(part[0] << 8 | part[1]),
                              part.subspan(2).data(), part.size() - 2);
  }
  check.resize(stun_agent_finish_message(&agent, &message, bytes_of(password).data(), password.size()));
  return check;
}

// Fuzzes what comes to the WebRTC port, as a stranger's check, a browser's, and a STUN server's response.
bool try_stun(ByteSpan input) {
  static const std::string password = "password";
  const auto is_answered = [](ByteSpan check) {
    return !answer_check(check, {}, [](std::string_view user) {
              return user == "user" ? &password : nullptr;
            }).empty();
  };
  BindingRequest request;
  Bytes response(input.begin(), input.end());
  // The bytes from 4 to 20 name the transaction.
  if (response.size() >= 20) std::copy_n(request.bytes().begin() + 4, 16, response.begin() + 4);
  return request.read_response(response) || is_answered(input) || is_answered(signed_check(input, password));
}

std::vector<Bytes> stun_seeds() {
  using namespace std::string_view_literals;
  std::vector<Bytes> seeds =
      texts({"\0\x06user:abcd\n--\n\0\x24\1\2\3\4\n--\n\x80\x2A"
             "12345678\n--\n\0\x25"sv,
             "\1\1\0\x0C-the-transaction\0\x20\0\x08\0\1pqipv4"sv});
  seeds.push_back(ice_check("user", "password"));
  return seeds;
}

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
