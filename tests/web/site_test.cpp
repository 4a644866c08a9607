#include <list>

#include <zlib.h>

#include "server/web/page_files.hpp"
#include "tests/net/own_network.hpp"
#include "tests/server_app/running_server.hpp"
#include "tests/web/web_server.hpp"

namespace sidelong {
namespace {

using testing::HasSubstr;

TEST(Site, ServesThePageCompressedToThoseWhoTakeThat) {
  const WebServer web;
  EXPECT_EQ(*web.ask({.path = "/?players=2"}).body, "<h1>Sidelong</h1>");
  const HttpResponse plain = web.ask({.path = "/sidelong.wasm"});
  EXPECT_EQ(plain.headers.get("content-type"), "application/wasm");
  EXPECT_EQ(plain.headers.get("content-encoding"), "");

  const HttpResponse packed =
      web.ask({.path = "/sidelong.wasm", .headers = {{"accept-encoding", "gzip, br"}}});
  EXPECT_EQ(packed.headers.get("content-encoding"), "gzip");
  EXPECT_LT(packed.body->size(), 1000);
  gzFile file = gzopen(web.folder.write("packed.gz", *packed.body).c_str(), "rb");
  std::string unpacked(200'000, ' ');
  unpacked.resize(gzread(file, unpacked.data(), unpacked.size()));
  gzclose(file);
  EXPECT_EQ(unpacked, *plain.body);

  TcpClient client(web.port);
  client.write("HEAD /sidelong.wasm HTTP/1.1\r\n\r\n");
  ASSERT_TRUE(client.comes_to_close());
  EXPECT_THAT(client.unread,
              testing::AllOf(HasSubstr("Content-Length: 100000"), testing::EndsWith("\r\n\r\n")));
}

TEST(Site, AKeptFileIsUsedUntilAnUpgradeChangesIt) {
  const ScratchFolder folder;
  folder.write("index.html", "version 1");
  PageFiles running(folder.path());
  const HttpResponse first = running.answer({.path = "/"});
  EXPECT_EQ(first.headers.get("cache-control"), "no-cache");
  const HttpRequest again{.path = "/", .headers = {{"if-none-match", first.headers.get("etag")}}};

  folder.write("index.html", "version 2");
  EXPECT_EQ(running.answer(again).status, 304);  // the page that suits the running server
  EXPECT_EQ(*PageFiles(folder.path()).answer(again).body, "version 2");
}

TEST(Site, ServesNothingElse) {
  const WebServer web;
  for (const char* path : {"/../server.key", "/%2e%2e/server.key", "/../room.txt", "//etc/passwd", "/page/",
                           "/status.json", "/metrics", "/healthz"})
    EXPECT_EQ(web.ask({.path = path}).status, 404) << path;
  EXPECT_EQ(web.ask({.method = "PUT", .path = "/", .body = "x"}).status, 405);
  EXPECT_EQ(web.ask({.path = "/pipe?ticket=" + web.facts().at("ticket").get<std::string>()}).status, 426);
  EXPECT_FALSE(PageSocket(web.port, "guess", "").is_accepted);
  EXPECT_TRUE(web.open_socket()->is_accepted);
}

TEST(Site, WithoutThePageSaysHowToGetIt) {
  const ScratchFolder folder;
  const HttpResponse response = PageFiles(folder.path() / "web").answer({.path = "/"});
  EXPECT_EQ(response.status, 503);
  EXPECT_THAT(*response.body, HasSubstr("scripts/web"));
}

TEST(Site, NamesNoStunServerUnlessItIsGivenOne) {
  EXPECT_EQ(WebServer().facts().at("stun"), "");
  EXPECT_EQ(WebServer({.stun = parse_stun(" stun:127.0.0.1 ")}).facts().at("stun"), "127.0.0.1:3478");
}

TEST(HttpLimits, SlowAndSilentConnectionsHoldUpNobodyAndAreClosed) {
  const WebServer web;
  std::list<TcpClient> idlers;
  for (std::size_t count = 0; count < HttpServer::max_connections + 20; ++count)
    idlers.emplace_back(web.port).write(count % 2 == 0 ? "" : "GET / HTTP/1.1\r\nSlow: ");
  EXPECT_EQ(web.ask({.path = "/"}).status, 200);
  for (TcpClient& idler : idlers) ASSERT_TRUE(idler.comes_to_close());
}

TEST(HttpLimits, OneNetworkPushesOutOnlyItsOwnConnections) {
  in_own_network([](const OwnNetwork& network) {
    const WebServer web({}, {"", 0});
    TcpClient other(web.port);
    std::list<TcpClient> crowd;
    network.over_there([&] {
      for (std::size_t count = 0; count <= HttpServer::max_per_network; ++count)
        crowd.emplace_back(web.port, "10.77.0.1", "10.77.0.2");
    });
    ASSERT_TRUE(crowd.front().comes_to_close());
    for (TcpClient* client : {&other, &*std::next(crowd.begin())}) {
      client->write("GET / HTTP/1.1\r\n\r\n");
      ASSERT_TRUE(client->comes_to_close());
      EXPECT_THAT(client->unread, HasSubstr("200 OK"));
    }
  });
}

TEST(HttpLimits, ARequestThatIsTooLargeOrMalformedIsRefused) {
  const std::string filler(HttpServer::max_request_bytes, 'a');
  EXPECT_TRUE(parse_http_request("GET / HTTP/1.1\r\nA: " + filler.substr(100) + "\r\n\r\n", {}, {}));
  EXPECT_FALSE(parse_http_request("GET / HTTP/1.1\r\nA: " + filler + "\r\n\r\n", {}, {}));
  const WebServer web;
  for (const char* request :
       {"\x16\x03\x01 hello\r\n\r\n", "POST / HTTP/1.1\r\nContent-Length: 99999999\r\n\r\n"}) {
    TcpClient client(web.port);
    client.write(request);
    ASSERT_TRUE(client.comes_to_close());
    EXPECT_THAT(client.unread, HasSubstr(" 400 "));
  }
}

TEST(HttpLimits, AFloodOfRequestsIsRefusedForItsSenderAlone) {
  const WebServer web({.trusted_proxy = parse_ip("127.0.0.1")});
  const auto status_for = [&](const char* client) {
    return web.ask({.path = "/", .headers = {{"x-forwarded-for", client}}}).status;
  };
  int served = 0;
  while (served < 100 * HttpServer::request_burst && status_for("203.0.113.5") == 200) ++served;
  EXPECT_GE(served, HttpServer::request_burst);
  EXPECT_LT(served, 100 * HttpServer::request_burst);
  EXPECT_EQ(status_for("203.0.113.6"), 200);
}

TEST(HttpLimits, AFaultInAnAnswerCostsOnlyThatRequest) {
  const HttpServer server({*parse_ip("127.0.0.1"), 0, [](const HttpRequest& request) -> HttpResponse {
                             return {std::stoi(request.query)};
                           }});
  for (const auto& [path, status] : {std::pair{"/?x", 500}, {"/?200", 200}})
    EXPECT_EQ(
        http_request({"127.0.0.1", server.port()}, {.path = path}, std::chrono::minutes(1)).value().status,
        status);
}

TEST(TrustedProxy, IsBelievedOnlyInItsOwnEntry) {
  const auto client_of = [](const std::string& headers, const char* sender) {
    return to_string(parse_http_request("GET / HTTP/1.1\r\n" + headers + "\r\n\r\n", *parse_ip(sender),
                                        parse_ip("10.0.0.1"))
                         .value()
                         .client);
  };
  EXPECT_EQ(client_of("X-Forwarded-For: 1.1.1.1, 2001:db8::7", "10.0.0.1"), "2001:db8::7");
  EXPECT_EQ(client_of("x-forwarded-for: 1.1.1.1\r\nX-FORWARDED-FOR: 203.0.113.5", "10.0.0.1"), "203.0.113.5");
  EXPECT_EQ(client_of("X-Forwarded-For: unknown", "10.0.0.1"), "10.0.0.1");
  EXPECT_EQ(client_of("X-Forwarded-For: 1.1.1.1", "10.0.0.2"), "10.0.0.2");
}

TEST(WebFlags, TakeValuesAsPeoplePasteThem) {
  EXPECT_EQ(parse_public_url(" https://example.org/play\n"), "https://example.org/play/");
  EXPECT_EQ(parse_public_url("HTTP://[2001:db8::7]:8080/"), "HTTP://[2001:db8::7]:8080/");
  for (const char* wrong :
       {"example.org", "http", "ftp://example.org", "https://", "https://example.org/#AB", "https://a b"})
    EXPECT_THROW(parse_public_url(wrong), Error) << wrong;
  EXPECT_THROW(parse_proxy("proxy.example"), Error);
  EXPECT_EQ(parse_stun("stun:19302"), (Address{"stun", 19302}));
}

TEST(WebFlags, AServerOpensItsTcpPortOnlyWhenAsked) {
  const ScratchFolder folder;
  const std::string config =
      folder.write("server.toml", "web = true\npublic_url = 'https://example.org/play'\n");
  const auto serves = [](const Words& flags) {
    const RunningServer server(flags);
    return http_request({"127.0.0.1", server.port},
                        {.path = "/host.json", .headers = {{"host", "example.org"}}},
                        std::chrono::minutes(1));
  };
  EXPECT_FALSE(serves({}));
  EXPECT_TRUE(serves({"--web"}));
  EXPECT_THAT(*serves({"--config", config, "--level", "foothills"}).value().body,
              HasSubstr("https://example.org/play/"));
  EXPECT_FALSE(serves({"--config", config, "--level", "foothills", "--no-web"}));
}

TEST(WebFlags, ATcpPortThatIsTakenIsNamed) {
  const HttpServer other({*parse_ip("127.0.0.1")});
  Process server({"sidelong-server", "--web", "--level", "foothills", "--bind", "127.0.0.1", "--port",
                  std::to_string(other.port()), "--seconds", "1"});
  EXPECT_EQ(server.wait(), 1);
  EXPECT_THAT(server.err(), testing::AllOf(HasSubstr("TCP"), HasSubstr("in use"), HasSubstr("--no-web")));
}

}  // namespace
}  // namespace sidelong
