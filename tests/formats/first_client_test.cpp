// A client of protocol 1 that uses none of shared/net, as a stranger would write it from docs/protocol.md.
// Keys are fresh on each connection, so a handshake cannot be recorded; this stands in for one, and like a
// sample it never changes.
#include <deque>

#include <enet/enet.h>
#include <gmock/gmock.h>
#include <sodium.h>

#include "shared/base/text.hpp"
#include "tests/formats/conversation.hpp"
#include "tests/formats/samples.hpp"

namespace sidelong {
namespace {

// Bytes are kept in strings here, for joining and slicing.
std::uint8_t* raw(std::string& bytes) { return reinterpret_cast<std::uint8_t*>(bytes.data()); }

class FirstClient {
 public:
  enum Lane : std::uint8_t { reliable, unreliable, bulk, proof, farewell };

  // The first request is answered with a cookie, which the second must carry.
  explicit FirstClient(std::uint16_t port) : host_(enet_host_create(nullptr, 1, 4, 0, 0), enet_host_destroy) {
    const ENetAddress server{htonl(INADDR_LOOPBACK), port};
    host_->intercept = [](ENetHost* host, ENetEvent*) {
      const std::string_view datagram = text_of({host->receivedData, host->receivedDataLength});
      if (datagram.size() != 17 || !datagram.starts_with(std::string("\xFF\xFFSLgate") + '\0')) return 0;
      static_cast<std::string*>(host->peers[0].data)->assign(datagram.substr(13));
      return 1;
    };
    peer_ = enet_host_connect(host_.get(), &server, 4, 0);
    peer_->data = &cookie_;
    serve_until([&] { return !cookie_.empty(); });
    std::uint32_t cookie = 0;
    for (const std::uint8_t byte : bytes_of(cookie_)) cookie = cookie << 8 | byte;
    enet_peer_reset(peer_);
    enet_host_connect(host_.get(), &server, 4, cookie);
    serve_until([&] { return peer_->state == ENET_PEER_STATE_CONNECTED; });
  }

  // Returns the lasting key that the server has proved.
  std::string shake_hands(const std::string& hello_start) {
    std::string fresh_key(32, 0);
    std::string fresh_secret(32, 0);
    crypto_kx_keypair(raw(fresh_key), raw(fresh_secret));
    send_plain(reliable, hello_start + fresh_key);
    std::string answer = receive_plain(reliable);
    EXPECT_EQ(answer.substr(0, 12), hello_start.substr(0, 12));
    EXPECT_EQ(0, crypto_kx_client_session_keys(raw(receiving_), raw(sending_), raw(fresh_key),
                                               raw(fresh_secret), raw(answer) + 36));
    const std::string hellos = hello_start + fresh_key + answer;

    std::string its_proof = receive(proof);
    std::string statement = "sidelong server" + its_proof.substr(0, 32) + hellos;
    EXPECT_EQ(0, crypto_sign_verify_detached(raw(its_proof) + 32, raw(statement), statement.size(),
                                             raw(its_proof)));

    std::string key(32, 0);
    std::string secret(64, 0);
    std::string signature(64, 0);
    crypto_sign_keypair(raw(key), raw(secret));
    statement = "sidelong client" + key + hellos;
    crypto_sign_detached(raw(signature), nullptr, raw(statement), statement.size(), raw(secret));
    send(proof, key + signature);
    return its_proof.substr(0, 32);
  }

  void send(Lane lane, std::string plain) {
    const std::string counter{'\0', static_cast<char>(sent_.at(lane)++)};
    std::string nonce = nonce_of(lane, counter);
    std::string sealed(plain.size() + 16, 0);
    crypto_aead_chacha20poly1305_ietf_encrypt(raw(sealed), nullptr, raw(plain), plain.size(), nullptr, 0,
                                              nullptr, raw(nonce), raw(sending_));
    send_plain(channel_of(lane), counter + sealed);
  }

  // Returns this lane's next message, skipping those of other lanes on its channel.
  std::string receive(Lane lane) {
    for (;;) {
      std::string sealed = receive_plain(channel_of(lane));
      std::string nonce = nonce_of(lane, sealed.substr(0, 2));
      std::string plain(sealed.size() - 18, 0);
      if (crypto_aead_chacha20poly1305_ietf_decrypt(raw(plain), nullptr, nullptr, raw(sealed) + 2,
                                                    sealed.size() - 2, nullptr, 0, raw(nonce),
                                                    raw(receiving_)) == 0) {
        return plain;
      }
    }
  }

 private:
  static Lane channel_of(Lane lane) { return lane < proof ? lane : reliable; }

  static std::string nonce_of(Lane lane, const std::string& counter) {
    return std::string(3, 0) + static_cast<char>(lane) + std::string(6, 0) + counter;
  }

  void send_plain(Lane channel, const std::string& bytes) {
    enet_peer_send(peer_, channel, enet_packet_create(bytes.data(), bytes.size(), ENET_PACKET_FLAG_RELIABLE));
  }

  std::string receive_plain(Lane channel) {
    std::deque<std::string>& waiting = arrived_.at(channel);
    serve_until([&] { return !waiting.empty(); });
    std::string first = waiting.front();
    waiting.pop_front();
    return first;
  }

  void serve_until(const std::function<bool()>& holds) {
    for (const Time give_up = steady_now() + std::chrono::seconds(60); !holds();) {
      ENetEvent event{};
      enet_host_service(host_.get(), &event, 10);
      if (steady_now() > give_up || event.type == ENET_EVENT_TYPE_DISCONNECT)
        throw Error("the server fell silent");
      if (event.type != ENET_EVENT_TYPE_RECEIVE) continue;
      arrived_.at(event.channelID).emplace_back(text_of({event.packet->data, event.packet->dataLength}));
      enet_packet_destroy(event.packet);
    }
  }

  std::unique_ptr<ENetHost, void (*)(ENetHost*)> host_;
  ENetPeer* peer_ = nullptr;
  std::string cookie_;
  std::string sending_ = std::string(32, 0);
  std::string receiving_ = std::string(32, 0);
  std::array<int, 5> sent_{};
  std::array<std::deque<std::string>, 4> arrived_;
};

std::vector<std::string> sent_by(Role role, Channel channel, const Conversation& conversation) {
  std::vector<std::string> messages;
  for (const RecordedMessage& said : conversation) {
    if (said.by == role && said.channel == channel) messages.emplace_back(text_of(said.bytes));
  }
  return messages;
}

TEST(FirstClient, JoinsTheRealServerOverUdpAndGetsIntoARound) {
  ASSERT_GE(sodium_init(), 0);
  ASSERT_EQ(enet_initialize(), 0);
  const Samples samples("0.1.0");
  const Conversation recorded = read_conversation(samples / "network/match.txt");
  const std::vector<std::string> requests = sent_by(Role::client, Channel::reliable, recorded);
  SampleServer server(samples.copy.path());
  FirstClient client(server.address.port);

  const std::string key = client.shake_hands(content_of(samples / "network/client.hello").substr(0, 36));
  EXPECT_THAT(content_of(samples / "player/known_servers.txt"), testing::HasSubstr(to_hex(bytes_of(key))));
  client.send(FirstClient::reliable, requests.at(0));  // Join
  EXPECT_EQ(client.receive(FirstClient::reliable), sent_by(Role::server, Channel::reliable, recorded).at(0));
  client.send(FirstClient::reliable, requests.at(1));  // WantLevel
  EXPECT_GT(client.receive(FirstClient::bulk).size(), 100U);
  client.send(FirstClient::reliable, requests.at(2));  // HaveLevel
  EXPECT_FALSE(client.receive(FirstClient::unreliable).empty());
  client.send(FirstClient::reliable, requests.back());  // Leave
  EXPECT_EQ(client.receive(FirstClient::farewell), "\x01");
  EXPECT_TRUE(server.process.wait_for("Женя left"));
}

}  // namespace
}  // namespace sidelong
