#include <gtest/gtest.h>

#include "shared/base/text.hpp"
#include "shared/import/load_level.hpp"
#include "shared/protocol/level_bundle.hpp"

namespace sidelong {
namespace {

// Records and best runs go by a level's hash. These are the hashes that release 0.1.0 reports.
TEST(ReleasedLevels, KeepTheirHashes) {
  const std::vector<std::pair<std::string, std::string>> released{
      {"last-light.tmx", "576b6a259f9dd0bc8f148984cb79cc54c0adcb1ac9a5c2327839abf9c514d7fe"},
      {"windfall.tmx", "13b1f21a16b3256a9c52155aea82f266fad9ab2441bb76a2b0fa26505652f752"},
      {"hopscotch.tmx", "d5e1fca6abad2a2a112302d565c73fcb1ad89c6809aa1ac0656470cd42a7d9fc"},
      {"cloud-nine.tmx", "61f6fc37eb94b2a5b7fdc1268d46fa487f73cf93c4f434de901cd50218e66fef"},
      {"brambles.tmx", "161457542efb854e644171ab43062f0ab49a84075141522fdf72e09950bdfa11"},
      {"fireflies.tmx", "b27e8fd6c287b1d14ecbdf16496dbfffdb3668bf4c867ed681393609ae43b8e0"},
      {"gatecrash.tmx", "bdfbb4a193e86047d23da000c1bb70d5b222ad7be367b2d1da2e23482347eee5"},
      {"sawmill.tmx", "9f9d56b6575c64a17872a608e97e3cf949d19b69090305a4431c03fbf845cf38"},
      {"belfry.tmx", "3229027dfd1f8690ff9d8ad043badf8d207e2442712fbe576d39e2b3561dc9aa"},
      {"beanstalk.tmx", "8b7701800760f52d9f65e70ca93c2f692c32b3f13c02282ced5e3b7c0a18fe77"},
      {"night-ferry.tmx", "d132280314d163dd090488b01905be5425453a31e5a7a795944497173b33f7ed"},
      {"long-shadows.tmx", "12e50b898263a57fdb2cd71e1861368923fe37a1c1bebcbfecdec319c76eca5f"},
      {"foothills.txt", "ef66bf356f4b29898d7c3e2e4473e281103772403c900d4c43b2cca7fc8cad87"},
      {"old-mine.txt", "8be46fd88fe28049fb9db346cb07b1dc5266c9c49b4242ca51c00791fcc139df"},
      {"rooftops.txt", "fe0d39b3f6b51ea7681fa9a9228d08eca65b2551ec87bfe62709b61a8ad45799"},
  };
  for (const auto& [name, hash] : released)
    EXPECT_EQ(to_hex(pack_level(*load_level(name).level).hash), hash) << name;
}

}  // namespace
}  // namespace sidelong
