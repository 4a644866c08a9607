#pragma once

#include <arpa/inet.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>
#include <poll.h>

#include "server/http/http.hpp"
#include "server/run/server.hpp"
#include "server/web/web_pipe.hpp"
#include "shared/crypto/secure_transport.hpp"
#include "tests/run/visitor.hpp"
#include "tests/support/scratch_folder.hpp"

namespace sidelong {

// A TCP connection to a port of 127.0.0.1.
class TcpClient {
 public:
  explicit TcpClient(std::uint16_t port, const char* from = "127.0.0.1", const char* to = "127.0.0.1")
      : socket_(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
    const sockaddr_in own{AF_INET, 0, {inet_addr(from)}};
    const sockaddr_in server{AF_INET, htons(port), {inet_addr(to)}};
    if (bind(socket_.get(), reinterpret_cast<const sockaddr*>(&own), sizeof own) != 0 ||
        connect(socket_.get(), reinterpret_cast<const sockaddr*>(&server), sizeof server) != 0)
      throw Error("cannot connect to port {}", port);
  }

  void write(std::string_view bytes) const { send(socket_.get(), bytes.data(), bytes.size(), MSG_NOSIGNAL); }

  // Adds what has arrived to `unread`. Returns false once the server has closed the connection.
  bool read(int wait_ms = 0) {
    pollfd readable{socket_.get(), POLLIN};
    for (std::array<char, 4096> block{}; poll(&readable, 1, std::exchange(wait_ms, 0)) > 0;) {
      const ssize_t size = recv(socket_.get(), block.data(), block.size(), 0);
      if (size <= 0) return false;
      unread.append(block.data(), size);
    }
    return true;
  }

  bool comes_to_close() {
    return play_until({}, [&] { return !read(); });
  }

  std::string unread;

 private:
  Descriptor socket_;
};

// As much of a browser's WebSocket as the tests need.
class PageSocket final : public Pipe {
 public:
  static constexpr Route server{.port = 1};

  PageSocket(std::uint16_t port, const std::string& ticket, const std::string& forwarded_for) : tcp(port) {
    tcp.write(fmt::format(
        "GET /pipe?ticket={} HTTP/1.1\r\nHost: game\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
        "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: c2lkZWxvbmcgdGVzdGluZw==\r\nX-Forwarded-For: "
        "{}\r\n\r\n",
        ticket, forwarded_for));
    while (tcp.read(10'000) && tcp.unread.find("\r\n\r\n") == std::string::npos) {
    }
    is_accepted = tcp.unread.starts_with("HTTP/1.1 101");
    tcp.unread.erase(0, tcp.unread.find("\r\n\r\n") + 4);
  }

  // The mask is all zeros.
  void write_frame(std::uint8_t kind, std::string_view content) const {
    std::string frame{static_cast<char>(0x80 | kind),
                      static_cast<char>(0x80 | std::min<std::size_t>(content.size(), 126))};
    if (content.size() >= 126)
      frame += {static_cast<char>(content.size() >> 8), static_cast<char>(content.size())};
    tcp.write(frame + std::string(4, '\0') + std::string(content));
  }

  std::optional<Datagram> receive() override {
    if (is_stalled) return std::nullopt;
    for (tcp.read(); tcp.unread.size() >= 2;) {
      const ByteSpan bytes = bytes_of(tcp.unread);
      const std::size_t start = bytes[1] == 126 ? 4 : 2;
      if (bytes.size() < start) break;
      const std::size_t size = start == 4 ? bytes[2] << 8 | bytes[3] : bytes[1];
      if (bytes.size() < start + size) break;
      const int kind = bytes[0] & 15;
      received_.assign(bytes.begin() + start, bytes.begin() + start + size);
      tcp.unread.erase(0, start + size);
      if (kind == ping) write_frame(pong, "");
      if (kind == text) texts.emplace_back(text_of(received_));
      if (kind == binary) return Datagram{server, received_};
    }
    return std::nullopt;
  }

  void send(const Route& /*to*/, std::span<const ByteSpan> parts) override {
    write_frame(binary, text_of(concatenated(parts)));
  }
  void flush() override {}
  bool take_refusal() override { return false; }
  void wait(Time /*at_most*/) const override {}

  static constexpr int text = 1;
  static constexpr int binary = 2;
  static constexpr int ping = 9;
  static constexpr int pong = 10;

  TcpClient tcp;
  bool is_accepted = false;
  bool is_stalled = false;  // as when TCP waits for a lost segment
  std::vector<std::string> texts;

 private:
  Bytes received_;
};

// A real server with a small page.
struct WebServer {
  explicit WebServer(WebOptions options = {}, const Listening& listening = {"127.0.0.1", 0}) {
    folder.write("page/index.html", "<h1>Sidelong</h1>");
    folder.write("page/sidelong.wasm", std::string(100'000, 'w'));
    options.folder = folder.path() / "page";
    ServerConfig config{.listening = listening, .folders = user_folders(folder.path())};
    config.listening->add_pipes = web_pipes(options, false);
    config.playlist = load_playlist({{folder.write("room.txt", room_file(40))}}, {});
    port = server.emplace(std::move(config)).address().port;
  }

  HttpResponse ask(const HttpRequest& request) const {
    return http_request({"127.0.0.1", port}, request, std::chrono::minutes(1)).value();
  }
  nlohmann::json facts() const { return nlohmann::json::parse(*ask({.path = "/host.json"}).body); }

  std::unique_ptr<PageSocket> open_socket(const std::string& forwarded_for = "") const {
    return std::make_unique<PageSocket>(port, facts().at("ticket"), forwarded_for);
  }

  SessionConfig visit_by_page(const std::string& name, const std::string& forwarded_for = "") {
    return visit(
        [=, this, identity = make_identity()] {
          std::unique_ptr<PageSocket> socket = open_socket(forwarded_for);
          newest_socket = socket.get();
          return make_secure(connect_over(std::move(socket), PageSocket::server, steady_now()), Role::client,
                             identity);
        },
        name);
  }

  ScratchFolder folder;
  std::optional<Server> server;
  std::uint16_t port = 0;
  PageSocket* newest_socket = nullptr;
};

}  // namespace sidelong
