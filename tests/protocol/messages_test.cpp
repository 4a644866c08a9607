#include "shared/protocol/messages.hpp"

#include <gmock/gmock.h>

#include "shared/protocol/bits.hpp"
#include "shared/protocol/compression.hpp"
#include "shared/protocol/level_bundle.hpp"
#include "shared/protocol/match_updates.hpp"
#include "tests/support/ascii_level.hpp"

namespace sidelong {
namespace {

std::vector<ClientMessage> client_samples() {
  return {Inputs{1000, 7, {{{{key::left, 0, key::all, 0}, 20}, 3}, {{}, 61}}},
          Join{"open sesame", {1, 2}, {SeatChoice{"Женя", 7, false}, std::nullopt, SeatChoice{}}},
          SetSeat{3, SeatChoice{"Ann", 2}},
          WantLevel{4, 100, 70'000},
          HaveLevel{4},
          Vote{1, 2},
          Say{"hello"},
          Leave{},
          JoinRoom{{"HK2479", true, true}, {"pw", {3}, {}, true, 2, "Cy"}},
          ListRooms{},
          RoomSettings{true, true, 60, 2, {70, true}},
          ChooseLevels{{"one", "two"}, ModeId::keeper, 30},
          SkipCheckpoint{},
          Browsing{"Title", "name", ModeId::race}};
}

std::vector<ServerMessage> server_samples() {
  const Score score{3, 1, 2, 9, 1234};
  return {Welcome{"Den", 300},
          DisconnectNotice{DisconnectNotice::Cause::banned, "why"},
          RosterChange{{{1023, 5, 2, {"Bo", 1}, true, true, 12}}, {4, 5}},
          Round{3, true, ModeId::rush, "Title", {9}, 5000, 180, {{"Ann", 600}}},
          Changes{-3,
                  900,
                  {{7, 1, 5, 29, 209}},
                  {{1, score}},
                  {{EventKind::spill, 1, 5, {3_cells, -one_cell}, no_thing, 2}},
                  {{{}, {one_cell, {}}, 4}}},
          Results{Outcome::won,
                  500,
                  1100,
                  {{1, "Bo", 1, 2, score, 3, 15, true}},
                  {{"Next", ModeId::race, 1}},
                  {{"Bo", 1}}},
          VoteCount{{0, 2}},
          ChatLine{1, "Bo", "hi"},
          LevelPiece{3, {1, 2, 3}},
          SpectatorList{{{4, "Cy"}}},
          Browsing{"Title", "name", ModeId::keeper},
          RoomInfo{"HK2479", 9, {.bots = 3}, "name", "https://example.org/play/"},
          RoomList{true, {{"HK2479", "Bo", "Title", "Race", 4}}}};
}

TEST(Messages, EveryKindComesBackAsItWasSent) {
  ASSERT_EQ(client_samples().size(), std::variant_size_v<ClientMessage>);
  ASSERT_EQ(server_samples().size(), std::variant_size_v<ServerMessage>);
  for (const ClientMessage& message : client_samples())
    EXPECT_EQ(decode_client_message(encode(message)), message);
  for (const ServerMessage& message : server_samples())
    EXPECT_EQ(decode_server_message(encode(message)), message);
}

TEST(Messages, ExtensionsComeBackAsTheyWereSent) {
  const ClientMessage inputs =
      Inputs{1000, 7, {{{{key::call | key::left, 0, key::call, 0}, 20, 60}, 3}, {{}, 61}}};
  EXPECT_EQ(decode_client_message(encode(inputs)), inputs);
  for (const ServerMessage& message :
       {ServerMessage(Round{.is_practice = true, .assists = {70, true}, .cup_target = 20}),
        ServerMessage(Changes{.doors = {{5, 1, 90, 12, true}}})}) {
    EXPECT_EQ(decode_server_message(encode(message)), message);
  }
}

TEST(Messages, AnyThatIsCutShortIsMalformed) {
  for (const ServerMessage& message : server_samples()) {
    const Bytes bytes = encode(message);
    for (std::size_t size = 0; size < bytes.size(); ++size) {
      EXPECT_THROW(decode_server_message(ByteSpan(bytes).first(size)), Malformed)
          << message.index() << " at " << size;
    }
  }
}

TEST(Messages, DamageGivesMalformedOrAMessageWithinItsLimits) {
  Random random{1};
  int refused = 0;
  for (const ServerMessage& message : server_samples()) {
    for (int trial = 0; trial < 2000; ++trial) {
      Bytes bytes = encode(message);
      for (int flips = random.between(1, 4); flips > 0; --flips)
        bytes[random.next() % bytes.size()] ^= random.next();
      try {
        // Writing checks the same limits, so this fails for anything that slipped through.
        if (const auto decoded = decode_server_message(bytes)) {
          EXPECT_NO_THROW(EXPECT_EQ(decode_server_message(encode(*decoded)), decoded));
        }
      } catch (const Malformed&) {
        ++refused;
      }
    }
  }
  EXPECT_GT(refused, 2000);
}

TEST(Messages, AHugeSizeTagIsRefusedAndAnUnknownIdSkipped) {
  Bytes bytes;
  BitWriter stream(bytes);
  stream.number(ClientMessage(Say{}).index(), 0);
  stream.number(UINT32_MAX, 1);
  stream.finish();
  EXPECT_THROW(decode_client_message(bytes), Malformed);
  EXPECT_EQ(decode_client_message(Bytes{0x20, 0xFF}), std::nullopt);
}

TEST(Bits, NumbersOfAnySizeAndOrderComeBack) {
  for (const int order : {0, 3, 16}) {
    for (const std::uint32_t value : {0U, 1U, 8U, 65'535U, 1U << 31, UINT32_MAX}) {
      Bytes bytes;
      BitWriter writer(bytes);
      writer.flag(true);
      writer.number(value, order);
      writer.finish();
      BitReader reader(bytes);
      std::uint32_t read = 0;
      EXPECT_TRUE(reader.flag(false));
      reader.number(read, order);
      EXPECT_EQ(read, value);
    }
  }
}

TEST(MatchUpdates, AMatchOfAnySizeIsDescribedInMessagesThatFit) {
  MatchState match{.round = {.number = 1, .mode = ModeId::race}};
  for (PlayerId id = 0; id < limits::players; ++id) {
    match.members[id] = {.id = id, .choice = {"𝔸𝔸𝔸𝔸𝔸𝔸𝔸𝔸𝔸𝔸𝔸𝔸𝔸𝔸𝔸𝔸"}};
    match.scores[id] = {.coins = id};
    for (ThingId thing = 0; thing < 3; ++thing) match.own_level_state[id].set({thing, id, 100'000, 100'000});
  }
  MatchState told;
  for (const ServerMessage& message : describe(match, 0)) {
    EXPECT_LE(encode(message).size(), 32U << 10);
    apply_message(told, *decode_server_message(encode(message)));
  }
  EXPECT_TRUE(told == match);
}

TEST(LevelBundle, BringsALevelWholeOrNotAtAll) {
  Level level = ascii_level({"SoE C^JG", "##=--###"});
  add_layer(level, {0.5, 2}, {1.25, -3}, {"o#"});
  level.signs.push_back({{one_cell, one_cell}, "Press {jump}"});
  level.art = {{{{1, 2, 3}, 4, 4, 255}},
               {{0, {0, 0}, {4, 4}, {1, 1}, {0.5, 0}, {{0, 100}}}},
               {{.tiles = {1, 1, {1 | flip_vertical}}, .sprites = {{1}}}},
               77};
  const LevelBundle bundle = pack_level(level);
  EXPECT_TRUE(unpack_level(bundle.packed, bundle.hash) == level);
  EXPECT_THROW(unpack_level(bundle.packed, {}), Error);
  EXPECT_THROW(unpack_level(ByteSpan(bundle.packed).first(40), bundle.hash), Error);
}

TEST(Compression, WhatWouldInflatePastTheLimitIsRefused) {
  const Bytes packed = compress(Bytes(1 << 20));
  EXPECT_EQ(decompress(packed, 1 << 20).size(), 1U << 20);
  EXPECT_THROW(decompress(packed, (1 << 20) - 1), Malformed);
}

TEST(Messages, AnExtensionFollowsTheOldFieldsAndIsLeftOutWhileDefault) {
  const Join old{"secret", {1}, {SeatChoice{"Ann"}}};
  Join newer = old;
  newer.newest_rules = 2;
  newer.spectator_name = "Bo";
  for (const Join& join : {old, newer})
    EXPECT_TRUE(decode_client_message(encode(join)) == ClientMessage(join));
  const Bytes start = encode(old);
  const Bytes whole = encode(newer);
  ASSERT_GT(whole.size(), start.size());
  EXPECT_TRUE(std::equal(start.begin(), start.end() - 1, whole.begin()));
}

}  // namespace
}  // namespace sidelong
