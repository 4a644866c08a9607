#include "shared/net/address.hpp"

#include <gmock/gmock.h>

#include "shared/base/error.hpp"
#include "shared/os/ip_address.hpp"

namespace sidelong {
namespace {

TEST(Address, IsReadAsTypedOrPasted) {
  EXPECT_EQ(parse_address("127.0.0.1:9000", 7440), (Address{"127.0.0.1", 9000}));
  EXPECT_EQ(parse_address("localhost", 7440), (Address{"localhost", 7440}));
  EXPECT_EQ(parse_address(" \tLocalHost : 65535\r\n", 7440), (Address{"localhost", 65535}));
  EXPECT_EQ(parse_address("\u200Bplay.example.org:1", 7440), (Address{"play.example.org", 1}));
  EXPECT_EQ(parse_address("\u00A0host\u202F:\u00A09\u3000", 7440), (Address{"host", 9}));
}

TEST(Address, ALongOneIsRefusedAndNeverCutToAnotherPort) {
  EXPECT_EQ(parse_address(std::string(253, 'a') + ":65535", 1).port, 65535);
  for (const std::size_t length : {254, 257, 300})
    EXPECT_THROW(parse_address(std::string(length, 'a') + ":7440", 1), Error);
}

TEST(Address, AnIpv6OneHasOneWrittenForm) {
  EXPECT_EQ(to_string(parse_address(" [2001:DB8:0::0007] : 9 ", 7440)), "[2001:db8::7]:9");
  EXPECT_EQ(to_string(parse_address("2001:db8::7", 7440)), "[2001:db8::7]:7440");
  EXPECT_EQ(to_string(parse_address("[fe80::1%lo]", 7440)), "[fe80::1%lo]:7440");
  EXPECT_EQ(to_string(parse_address("[::ffff:192.0.2.1]:9", 7440)), "192.0.2.1:9");
}

TEST(Address, BansAndLimitsGoByAnIpv6Network) {
  EXPECT_EQ(network_of("2001:db8:1:2:3:4:5:6"), "2001:db8:1:2::/64");
  for (const char* whole : {"192.0.2.1", "::1", "fe80::1", "2001:db8::/64", "Ada"})
    EXPECT_EQ(network_of(whole), whole);
}

TEST(Invitation, IsAnAddressWithACodeOrALink) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"host", "host:7440"},
      {"host:9/", "host:9"},
      {" Host/hk2-479\n", "host:7440/HK2479"},
      {"[::1]:9 / hk2 479", "[::1]:9/HK2479"},
      {"::1/HK2479/", "[::1]:7440/HK2479"},
      {"host:9/#HK2479", "host:9/HK2479"},
      {"http://host:9/", "host:9"},
      {"HTTP://[::1]:9/#hk2479", "[::1]:9/HK2479"},
      {"https://host/games/?name=Bo#HK2479", "host:7440/HK2479"}};
  for (const auto& [typed, meant] : cases) {
    const auto [server, room] = parse_invitation(typed, 7440);
    EXPECT_EQ(to_string(server) + (room.empty() ? "" : "/" + room), meant) << typed;
  }
  for (const char* wrong : {"host/HK!479", "host/a/b", "host/-", "host/HK2479HK2479HK2479"})
    EXPECT_THAT([&] { parse_invitation(wrong, 7440); },
                testing::ThrowsMessage<Error>(testing::HasSubstr("not a room's code")))
        << wrong;
}

TEST(Address, NamesWhatIsWrong) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"::g", "IPv6"},           {"[::1:7440", "IPv6"},      {"[::1]7440", "IPv6"},
      {"[host]:1", "IPv6"},      {"host:1:2", "IPv6"},       {"[::1]:0", "1 to 65535"},
      {"", "HOST:PORT"},         {":7440", "HOST:PORT"},     {"two words", "HOST:PORT"},
      {"host:", "1 to 65535"},   {"host:0", "1 to 65535"},   {"host:65536", "1 to 65535"},
      {"host:-1", "1 to 65535"}, {"host:74x", "1 to 65535"}, {"http://host:80/", "HOST:PORT"}};
  for (const auto& one : cases) {
    EXPECT_THAT([&] { parse_address(one.first, 7440); },
                testing::ThrowsMessage<Error>(testing::HasSubstr(one.second)))
        << one.first;
  }
}

}  // namespace
}  // namespace sidelong
