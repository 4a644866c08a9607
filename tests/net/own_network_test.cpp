#include "tests/net/own_network.hpp"

#include <gmock/gmock.h>
#include <netinet/in.h>
#include <sys/mount.h>

#include "shared/lan/lan_search.hpp"
#include "shared/udp/udp_transport.hpp"
#include "tests/net/endpoint.hpp"
#include "tests/support/scratch_folder.hpp"

namespace sidelong {
namespace {

using namespace std::chrono_literals;

TEST(Lan, FindsEachServerOnceAndForgetsThoseThatStop) {
  in_own_network([](const OwnNetwork& network) {
    const auto serve = [](std::uint16_t port, const ServerInfo& info) {
      return Endpoint{
          listen_udp({.address = {"0.0.0.0", port}, .describe = [info] { return info; }}).transport};
    };
    const ServerInfo far_info{.instance = 1, .players = 3, .name = "Far", .level = "Rooftops"};
    Endpoint far;
    network.over_there([&] { far = serve(7441, far_info); });
    Endpoint near = serve(7440, {.instance = 2, .name = "Near"});

    LanSearch search(7440);
    const auto finds = [&](std::size_t count) {
      return step_until({&far, &near}, [&] {
        search.update(steady_now());
        return search.servers().size() == count;
      });
    };
    ASSERT_TRUE(finds(2));
    near.transport.reset();
    ASSERT_TRUE(finds(1));
    EXPECT_EQ(search.servers()[0].address, (Address{"10.77.0.1", 7441}));
    EXPECT_EQ(search.servers()[0].card, far_info);
    EXPECT_GT(search.servers()[0].ping, Time{});
    EXPECT_THAT(own_addresses("0.0.0.0"), testing::ElementsAre("10.77.0.2"));
    EXPECT_THAT(own_addresses(), testing::ElementsAre("10.77.0.2", "2001:db8::2"));
  });
}

TEST(Lan, OneAddressGetsOnlyItsShareOfAServer) {
  in_own_network([](const OwnNetwork& network) {
    Endpoint server;
    network.over_there([&] { server.transport = listen_udp({{"10.77.0.1", 7440}}).transport; });
    std::vector<Endpoint> clients(default_max_per_address + 1);
    std::vector<Endpoint*> everyone{&server};
    for (Endpoint& client : clients) {
      client.transport = connect_udp({"10.77.0.1", 7440});
      everyone.push_back(&client);
    }
    EXPECT_TRUE(step_until(everyone, [&] {
      return server.peers.size() == default_max_per_address &&
             std::ranges::count(clients, std::optional(CloseCause::crowded), &Endpoint::ending) == 1;
    }));
    EXPECT_THAT([] { listen_udp({{"10.77.0.1", 7440}}); },
                testing::ThrowsMessage<Error>(testing::HasSubstr("not an address of this machine")));
  });
}

TEST(Lan, FindsAServerOverIpv6AloneAndPrefersItsIpv4Address) {
  in_own_network([](const OwnNetwork& network) {
    Endpoint server;
    network.over_there([&] {
      server.transport =
          listen_udp({.address = {"", 7440}, .describe = [] { return ServerInfo{}; }}).transport;
    });
    OwnNetwork::ip("address delete 10.77.0.2/24 dev lan");
    LanSearch search(7440);
    const auto lists = [&](std::string_view start) {
      return step_until({&server}, [&] {
        search.update(steady_now());
        return search.servers().size() == 1 && search.servers()[0].address.host.starts_with(start);
      });
    };
    ASSERT_TRUE(lists("fe80::"));
    Endpoint client{connect_udp(parse_address(to_string(search.servers()[0].address), 1))};
    ASSERT_TRUE(step_until({&server, &client}, [&] { return !client.peers.empty() || client.ending(); }));
    EXPECT_EQ(client.ending(), std::nullopt);
    OwnNetwork::ip("address add 10.77.0.2/24 dev lan");
    EXPECT_TRUE(lists("10.77.0.1"));
  });
}

// Returns the address that the server sees the client at, or "" if the client fails.
std::string seen_as(Endpoint& server, const std::string& host) {
  const std::size_t before = server.peers.size();
  Endpoint client{connect_udp({host, 7440})};
  step_until({&server, &client}, [&] { return server.peers.size() > before || client.ending(); });
  return client.ending() ? "" : server.transport->info(server.peers.back()).address;
}

TEST(Ipv6, OnePortTakesBothFamiliesAndRepliesLeaveFromTheAddressThatWasAsked) {
  in_own_network([](const OwnNetwork& network) {
    Endpoint far;
    network.over_there([&] {
      OwnNetwork::ip("address add 10.77.0.9/24 dev lan");
      OwnNetwork::ip("address add 2001:db8::9/64 dev lan nodad");
      far.transport = listen_udp({{"", 7440}}).transport;
    });
    for (const char* host : {"10.77.0.1", "10.77.0.9"}) EXPECT_EQ(seen_as(far, host), "10.77.0.2") << host;
    for (const char* host : {"2001:db8::1", "2001:db8::9"})
      EXPECT_EQ(seen_as(far, host), "2001:db8::2") << host;
    Endpoint near{listen_udp({{"0.0.0.0", 7440}}).transport};
    EXPECT_EQ(seen_as(near, "127.0.1.1"), "127.0.0.1");
    EXPECT_EQ(seen_as(near, "::1"), "");
  });
}

TEST(Udp, ANewSocketOnThePortOfAnOldConnectionReplacesIt) {
  in_own_network([](const OwnNetwork&) {
    std::ofstream("/proc/sys/net/ipv4/ip_local_port_range") << "40000 40000";
    Endpoint server{listen_udp({{"127.0.0.1", 7440}}).transport};
    for (std::size_t count = 1; count <= 8; ++count) {
      Endpoint client{connect_udp({"127.0.0.1", 7440})};
      ASSERT_TRUE(
          step_until({&client, &server}, [&] { return server.peers.size() == count || client.ending(); }));
      server.send(Channel::reliable, "hello");
      step_until({&client, &server},
                 [&] { return !client.on(Channel::reliable).empty() || client.ending(); });
      ASSERT_THAT(client.on(Channel::reliable), testing::ElementsAre("hello")) << count;
      EXPECT_EQ(server.endings.size(), count / 2);
      // The client goes with no goodbye, since it has a message on the way.
      client.send(Channel::reliable, "last");
      if (count % 2 == 0) server.transport->close(server.peers.back(), CloseCause::closed);
    }
  });
}

TEST(Ipv6, AWholeNetworkSharesOneLimit) {
  in_own_network([](const OwnNetwork& network) {
    Endpoint server;
    network.over_there(
        [&] { server.transport = listen_udp({.address = {"", 7440}, .max_per_address = 1}).transport; });
    Endpoint first{connect_udp({"2001:db8::1", 7440})};
    ASSERT_TRUE(step_until({&server, &first}, [&] { return !server.peers.empty(); }));
    OwnNetwork::ip("address add 2001:db8::77/64 dev lan nodad");
    OwnNetwork::ip("route add 2001:db8::1 dev lan src 2001:db8::77");
    EXPECT_EQ(seen_as(server, "2001:db8::1"), "");
    EXPECT_EQ(seen_as(server, "10.77.0.1"), "10.77.0.2");
  });
}

TEST(Ipv6, ANameWithBothKindsOfAddressTriesBoth) {
  in_own_network([](const OwnNetwork& network) {
    const ScratchFolder folder;
    // Nothing is at the .50 addresses, so they are silent; the others refuse unless the server is bound
    // there.
    const auto hosts = folder.write(
        "hosts", "10.77.0.1 both four\n2001:db8::1 both six\n10.77.0.50 six\n2001:db8::50 four\n");
    ASSERT_EQ(mount(hosts.c_str(), "/etc/hosts", "", MS_BIND, nullptr), 0);
    for (const auto& [bind, name, client] :
         {std::array{"10.77.0.1", "four", "10.77.0.2"}, {"2001:db8::1", "six", "2001:db8::2"}}) {
      Endpoint server;
      const Address address{bind, 7440};
      network.over_there([&] { server.transport = listen_udp({address}).transport; });
      EXPECT_EQ(seen_as(server, "both"), client);
      EXPECT_EQ(seen_as(server, name), client);
    }
  });
}

TEST(NameLookup, GivesUpOnASilentNameServerWithoutBlocking) {
  in_own_network([](const OwnNetwork&) {
    const ScratchFolder folder;
    const auto use = [&](const std::string& name, std::string_view content) {
      return mount(folder.write(name, content).c_str(), ("/etc/" + name).c_str(), "", MS_BIND, nullptr) == 0;
    };
    ASSERT_TRUE(use("resolv.conf", "nameserver 127.0.0.1\noptions timeout:30\n") &&
                use("nsswitch.conf", "hosts: dns\n"));
    const auto ending_of = [](Time step_time) {
      Endpoint client{connect_udp({"nowhere.invalid", 7440})};
      for (Time now{}; !client.ending() && now < 5s; now += step_time) {
        client.step(now);
        std::this_thread::sleep_for(5ms);
      }
      EXPECT_EQ(client.ending(), CloseCause::no_answer);
      return client.endings.at(0).detail;
    };
    EXPECT_THAT(ending_of(1ms), testing::HasSubstr("cannot find the host nowhere.invalid"));

    const Descriptor silent(socket(AF_INET, SOCK_DGRAM, 0));
    const sockaddr_in name_server{AF_INET, htons(53), {htonl(INADDR_LOOPBACK)}};
    ASSERT_EQ(bind(silent.get(), reinterpret_cast<const sockaddr*>(&name_server), sizeof name_server), 0);
    EXPECT_THAT(ending_of(100ms), testing::HasSubstr("the name server does not answer"));
  });
}

}  // namespace
}  // namespace sidelong
