#include "server/forwarding/port_forwarding.hpp"

#include <atomic>

#include <arpa/inet.h>
#include <gmock/gmock.h>
#include <poll.h>

#include "server/http/http.hpp"
#include "tests/net/own_network.hpp"
#include "tests/run/visitor.hpp"

namespace sidelong {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using State = PortForwarding::Status::State;
using enum PortForwarding::Protocols;

constexpr const char* gateway_description = R"(<root xmlns="urn:schemas-upnp-org:device-1-0"><device>
<deviceType>urn:schemas-upnp-org:device:InternetGatewayDevice:1</deviceType><serviceList>
<service><serviceType>urn:schemas-upnp-org:service:WANCommonInterfaceConfig:1</serviceType>
<controlURL>/common</controlURL></service>
<service><serviceType>urn:schemas-upnp-org:service:WANIPConnection:1</serviceType>
<controlURL>/control</controlURL></service></serviceList></device></root>)";

constexpr std::string_view gateway_announcement =
    "HTTP/1.1 200 OK\r\nST: urn:schemas-upnp-org:device:InternetGatewayDevice:1\r\nUSN: uuid:test\r\n"
    "LOCATION: http://10.77.0.1:5000/root.xml\r\n\r\n";

constexpr int needs_login = -1;

// A router at the far end of an OwnNetwork.
class Gateway {
 public:
  // `fault_for` gives the UPnP error for a request to forward, or 0, or `needs_login`.
  Gateway(const OwnNetwork& network, const std::string& outside,
          const std::function<int(const std::string&)>& fault_for) {
    const auto respond = [=, this](const HttpRequest& request) -> HttpResponse {
      if (request.path == "/root.xml") return {200, gateway_description, "text/xml"};
      if (request.path != "/control") return {404};
      const std::scoped_lock lock(mutex_);
      if (request.body.find("PortMapping") != std::string::npos) orders_.push_back(request.body);
      const int fault =
          request.body.find("AddPortMapping") != std::string::npos ? fault_for(request.body) : 0;
      if (fault == needs_login) return {401, "<html><body>Log in first</body></html>", "text/html"};
      const std::string answer = fault != 0 ? fmt::format("<errorCode>{}</errorCode>", fault)
                                            : fmt::format(
                                                  "<NewConnectionStatus>Connected</NewConnectionStatus>"
                                                  "<NewExternalIPAddress>{}</NewExternalIPAddress>",
                                                  outside);
      return {fault != 0 ? 500 : 200, "<s:Envelope><s:Body>" + answer + "</s:Body></s:Envelope>", "text/xml"};
    };
    network.over_there([&] {
      listen_for_searches();
      http_.emplace(HttpConfig{*parse_ip("10.77.0.1"), 5000, respond});
    });
    announcing_ = std::jthread([this](const std::stop_token& stop) {
      while (!stop.stop_requested()) answer_search();
    });
  }

  std::vector<std::string> orders() {
    const std::scoped_lock lock(mutex_);
    return orders_;
  }

 private:
  void listen_for_searches() {
    searches_ = Descriptor(socket(AF_INET, SOCK_DGRAM, 0));
    const sockaddr_in group{AF_INET, htons(1900), {inet_addr("239.255.255.250")}};
    const ip_mreq membership{group.sin_addr, {inet_addr("10.77.0.1")}};
    if (bind(searches_.get(), reinterpret_cast<const sockaddr*>(&group), sizeof group) != 0 ||
        setsockopt(searches_.get(), IPPROTO_IP, IP_ADD_MEMBERSHIP, &membership, sizeof membership) != 0) {
      throw Error("the gateway cannot listen");
    }
  }

  void answer_search() const {
    pollfd readable{searches_.get(), POLLIN};
    if (poll(&readable, 1, 20) <= 0) return;
    sockaddr from{};
    socklen_t size = sizeof from;
    std::array<char, 1500> search{};
    recvfrom(searches_.get(), search.data(), search.size(), 0, &from, &size);
    sendto(searches_.get(), gateway_announcement.data(), gateway_announcement.size(), 0, &from, size);
  }

  Descriptor searches_;
  std::mutex mutex_;
  std::vector<std::string> orders_;
  std::optional<HttpServer> http_;
  std::jthread announcing_;
};

PortForwarding::Status outcome_of(const PortForwarding& forwarding) {
  play_until({}, [&] { return forwarding.status().state != State::asking; });
  return forwarding.status();
}

TEST(PortForwarding, LastsAsLongAsTheObject) {
  in_own_network([](const OwnNetwork& network) {
    Gateway gateway(network, "203.0.113.9", [](const std::string&) { return 0; });
    std::optional<PortForwarding> forwarding(std::in_place, 7440, udp);
    EXPECT_THAT(outcome_of(*forwarding).text, HasSubstr("can join 203.0.113.9:7440"));
    const auto this_port = AllOf(HasSubstr("<NewExternalPort>7440<"), HasSubstr("<NewProtocol>UDP<"));
    ASSERT_THAT(gateway.orders(), testing::ElementsAre(AllOf(HasSubstr("AddPortMapping"), this_port,
                                                             HasSubstr(">10.77.0.2<"))));
    forwarding.reset();
    ASSERT_TRUE(play_until({}, [&] { return gateway.orders().size() == 2; }));
    EXPECT_THAT(gateway.orders().back(), AllOf(HasSubstr("DeletePortMapping"), this_port));
  });
}

TEST(PortForwarding, ForwardsTcpTooForThePageAndGivesItsLink) {
  in_own_network([](const OwnNetwork& network) {
    Gateway gateway(network, "203.0.113.9", [](const std::string&) { return 0; });
    const PortForwarding::Status status = outcome_of(PortForwarding(7440, udp_and_tcp));
    EXPECT_THAT(status.text, HasSubstr("can open http://203.0.113.9:7440/"));
    EXPECT_EQ(status.outside, "203.0.113.9:7440");
    const auto order = [](const char* kind, const char* protocol) {
      return AllOf(HasSubstr(kind), HasSubstr(protocol));
    };
    ASSERT_TRUE(play_until({}, [&] { return gateway.orders().size() == 4; }));
    EXPECT_THAT(gateway.orders(),
                testing::UnorderedElementsAre(order("AddPort", ">UDP<"), order("AddPort", ">TCP<"),
                                              order("DeletePort", ">UDP<"), order("DeletePort", ">TCP<")));
  });
}

TEST(PortForwarding, TakesBackTheUdpPortWhereOnlyTcpWasRefused) {
  in_own_network([](const OwnNetwork& network) {
    Gateway gateway(network, "203.0.113.9", [](const std::string& order) {
      return order.find(">TCP<") != std::string::npos ? 718 : 0;
    });
    EXPECT_THAT(outcome_of(PortForwarding(7440, udp_and_tcp)).text,
                HasSubstr("forward UDP and TCP port 7440"));
    ASSERT_TRUE(play_until({}, [&] { return gateway.orders().size() == 3; }));
    EXPECT_THAT(gateway.orders().back(), AllOf(HasSubstr("DeletePort"), HasSubstr(">UDP<")));
  });
}

TEST(PortForwarding, CopesWithARouterThatHasNoLeasesAndSitsBehindAnother) {
  in_own_network([](const OwnNetwork& network) {
    const Gateway gateway(network, "100.64.1.2", [](const std::string& order) {
      return order.find("<NewLeaseDuration>0<") == std::string::npos ? 725 : 0;
    });
    const PortForwarding::Status status = outcome_of(PortForwarding(7440, udp));
    EXPECT_EQ(status.state, State::forwarded);
    EXPECT_THAT(status.text, HasSubstr("behind another router"));
  });
}

TEST(PortForwarding, SaysWhatToDoWhenTheRouterRefuses) {
  in_own_network([](const OwnNetwork& network) {
    Gateway gateway(network, "203.0.113.9", [](const std::string&) { return 718; });
    EXPECT_THAT(outcome_of(PortForwarding(7440, udp)).text,
                AllOf(HasSubstr("718"), HasSubstr("forward UDP port 7440")));
    EXPECT_EQ(gateway.orders().size(), 1);  // another machine's forwarding is left alone
  });
}

TEST(PortForwarding, GoesOnAfterARenewalFails) {
  in_own_network([](const OwnNetwork& network) {
    std::atomic<int> fault = 0;
    const Gateway gateway(network, "203.0.113.9", [&](const std::string&) { return fault.load(); });
    const PortForwarding forwarding(7440, udp, std::chrono::milliseconds(50));
    for (const int next : {0, 501, 0}) {
      fault = next;
      ASSERT_TRUE(play_until(
          {}, [&] { return forwarding.status().state == (next == 0 ? State::forwarded : State::failed); }));
    }
  });
}

TEST(PortForwarding, InvitesNobodyToAnAddressThatIsNotPublic) {
  for (const auto& expected : {std::tuple{"0.0.0.0", State::failed, "not connected"},
                               {"169.254.3.4", State::failed, "not connected"},
                               {"192.0.0.2", State::forwarded, "behind another router"}}) {
    in_own_network([&](const OwnNetwork& network) {
      const Gateway gateway(network, std::get<0>(expected), [](const std::string&) { return 0; });
      const PortForwarding::Status status = outcome_of(PortForwarding(7440, udp));
      EXPECT_EQ(status.state, std::get<1>(expected));
      EXPECT_THAT(status.text, HasSubstr(std::get<2>(expected)));
    });
  }
}

TEST(PortForwarding, ALoginPageIsNoSuccess) {
  in_own_network([](const OwnNetwork& network) {
    const Gateway gateway(network, "203.0.113.9", [](const std::string&) { return needs_login; });
    const PortForwarding::Status status = outcome_of(PortForwarding(7440, udp));
    EXPECT_EQ(status.state, State::failed);
    EXPECT_THAT(status.text, HasSubstr("login"));
  });
}

TEST(PortForwarding, SaysWhenThereIsNoRouter) {
  in_own_network([](const OwnNetwork&) {
    const PortForwarding::Status status = outcome_of(PortForwarding(7440, udp));
    EXPECT_EQ(status.state, State::failed);
    EXPECT_THAT(status.text, HasSubstr("no router answered"));
  });
}

TEST(PortForwarding, WithNoRouteSaysSoAndPrintsNothing) {
  in_own_network([](const OwnNetwork&) {
    OwnNetwork::ip("route delete default");
    testing::internal::CaptureStderr();
    const PortForwarding::Status status = outcome_of(PortForwarding(7440, udp));
    EXPECT_EQ(testing::internal::GetCapturedStderr(), "");
    EXPECT_THAT(status.text, HasSubstr("no route to a router"));
  });
}

}  // namespace
}  // namespace sidelong
