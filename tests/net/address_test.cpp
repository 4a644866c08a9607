#include "shared/net/address.hpp"

#include <gmock/gmock.h>

#include "shared/base/error.hpp"

namespace sidelong {
namespace {

TEST(Address, IsReadAsTypedOrPasted) {
  EXPECT_EQ(parse_address("127.0.0.1:9000", 7440), (Address{"127.0.0.1", 9000}));
  EXPECT_EQ(parse_address("localhost", 7440), (Address{"localhost", 7440}));
  EXPECT_EQ(parse_address(" \tLocalHost : 65535\r\n", 7440), (Address{"localhost", 65535}));
  EXPECT_EQ(parse_address("\u200Bplay.example.org:1", 7440), (Address{"play.example.org", 1}));
  EXPECT_EQ(parse_address("\u00A0host\u202F:\u00A09\u3000", 7440), (Address{"host", 9}));
}

TEST(Address, NamesWhatIsWrong) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"::1", "IPv6"},           {"[::1]:7440", "IPv6"},     {"2001:db8::7", "IPv6"},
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
