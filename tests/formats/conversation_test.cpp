// Each release's client plays on today's host, and today's client on its server.
#include "client/session/session.hpp"
#include "server/rooms/rooms.hpp"
#include "shared/math/tick_time.hpp"
#include "shared/net/server_info.hpp"
#include "shared/protocol/bits.hpp"
#include "tests/formats/field_printer.hpp"
#include "tests/formats/readings.hpp"
#include "tests/formats/release.hpp"

namespace sidelong {
namespace {

template <typename Message>
std::vector<Message> messages_in(const Conversation& conversation) {
  std::vector<Message> told;
  for (const RecordedMessage& said : conversation) {
    if (said.by != Role::server || said.channel == Channel::unreliable) continue;
    const ServerMessage message = decode_server_message(said.bytes).value();
    if (const auto* wanted = std::get_if<Message>(&message)) told.push_back(*wanted);
  }
  return told;
}

// Returns the conversation as a later release may send it: with longer messages and new kinds of message.
Conversation with_additions(const Conversation& conversation) {
  Bytes unknown;
  BitWriter stream(unknown);
  stream.number(200, 0);
  stream.finish();
  Conversation longer;
  for (RecordedMessage said : conversation) {
    longer.push_back({said.time, said.by, said.channel, unknown});
    said.bytes.insert(said.bytes.end(), {0xFF, 0x00, 0xA5});
    longer.push_back(said);
  }
  return longer;
}

void run_through(const Conversation& script, const std::function<void(Time)>& tick) {
  for (Tick count = 1; from_ticks(count - 2) <= script.back().time; ++count) tick(from_ticks(count));
}

Conversation answers_of_host(const Samples& samples, const Conversation& script) {
  Conversation answers;
  PlaybackTransport client(script, Role::client, answers);
  Records records;
  Host host(client, records, match_config(samples.copy.path()));
  run_through(script, [&](Time now) { host.tick(now); });
  return answers;
}

struct PlaybackClient {
  explicit PlaybackClient(const Conversation& script)
      : session(
            {.connector = [&] { return std::make_unique<PlaybackTransport>(script, Role::server, answers); }},
            {}) {
    run_through(script, [&](Time now) {
      session.update(now, [](std::size_t, const Observation&) { return Keys{}; });
      if (session.match_state().results) results = session.match_state().results;
      if (const std::optional<Frame> frame = session.frame()) {
        max_drawn = std::max(max_drawn, frame->players.size());
        for (const FramePlayer& player : frame->players) furthest = std::max(furthest, player.position.x);
      }
    });
  }

  Conversation answers;
  Session session;
  std::optional<Results> results;
  std::size_t max_drawn = 0;
  double furthest = 0;
};

TEST_P(Release, ItsClientPlaysOnTodaysHostJustAsItDidThen) {
  const Conversation recorded = read_conversation(samples / "network/match.txt");
  const std::vector<Snapshot> then = snapshots_in(recorded);
  for (const Conversation& script : {recorded, with_additions(recorded)}) {
    const Conversation answers = answers_of_host(samples, script);
    const std::vector<Snapshot> now = snapshots_in(answers);
    ASSERT_GE(now.size(), then.size());
    for (std::size_t i = 0; i < then.size(); ++i)
      ASSERT_EQ(FieldPrinter::of(now[i].tick, now[i].seats), FieldPrinter::of(then[i].tick, then[i].seats));

    const std::vector<Results> results = messages_in<Results>(answers);
    ASSERT_EQ(results.size(), 1U);
    ASSERT_EQ(results[0].rows.size(), 2U);
    for (const Results::Row& row : results[0].rows) EXPECT_NE(row.score.finish_tick, never) << row.name;
    EXPECT_THAT(messages_in<ChatLine>(answers), testing::Contains(ChatLine{0, "Zoë", "Good race!"}));
    EXPECT_EQ(messages_in<RosterChange>(answers).back().members.back().choice, (SeatChoice{"Jenya", 6}));
    EXPECT_EQ(messages_in<VoteCount>(answers).back().votes, (std::vector{0, 2}));
    EXPECT_EQ(messages_in<Round>(answers).back().mode, ModeId::rush);
    EXPECT_EQ(messages_in<DisconnectNotice>(answers),
              std::vector{DisconnectNotice{DisconnectNotice::Cause::closing}});
  }
}

TEST_P(Release, TodaysClientFollowsItsServerThroughAMatch) {
  const Conversation recorded = read_conversation(samples / "network/match.txt");
  for (const Conversation& script : {recorded, with_additions(recorded)}) {
    const PlaybackClient client(script);
    ASSERT_EQ(client.session.state(), SessionState::in_match) << client.session.failure()->text;
    EXPECT_TRUE(*client.session.level() == *match_config(samples.copy.path()).playlist.front().level);
    EXPECT_EQ(client.session.report().snapshots, snapshots_in(recorded).size());
    EXPECT_GT(client.furthest, 21);
    EXPECT_EQ(client.results.value().rows, messages_in<Results>(recorded).at(0).rows);
    EXPECT_EQ(client.session.chat().back().text, "Good race!");
    EXPECT_FALSE(client.session.match_state().spilled.empty());
  }
}

TEST_P(Release, TodaysClientFollowsItsServerInACrowd) {
  const PlaybackClient client(read_conversation(samples / "network/crowd.txt"));
  EXPECT_GT(client.max_drawn, small_match);
  EXPECT_EQ(client.session.failure().value().text, "you were kicked from the server (that will do)");
}

TEST(Release020, ItsClientPlaysAJourneyInARoomOfTodaysServerJustAsItDidThen) {
  const Samples samples("0.2.0");
  const Conversation recorded = read_conversation(samples / "network/room.txt");
  Conversation answers;
  PlaybackTransport client(recorded, Role::client, answers);
  Records records;
  Rooms rooms(client, records, match_config(samples.copy.path()),
              {.max_rooms = 1, .shipped = {journey_stage(samples.copy.path())}, .random = [] { return 1; }});
  run_through(recorded, [&](Time now) { rooms.tick(now); });
  const auto journey_in = [](const Conversation& conversation) {
    std::vector<Snapshot> snapshots = snapshots_in(conversation);
    std::erase_if(snapshots, [](const Snapshot& snapshot) { return snapshot.lanterns.empty(); });
    return snapshots;
  };
  const std::vector<Snapshot> then = journey_in(recorded);
  const std::vector<Snapshot> now = journey_in(answers);
  // The orders that follow these were given between two ticks, so they play back a tick early.
  constexpr std::size_t played = 590;
  ASSERT_GE(std::min(now.size(), then.size()), played);
  for (std::size_t i = 0; i < played; ++i) {
    ASSERT_EQ(FieldPrinter::of(now[i].tick, now[i].seats, now[i].lanterns),
              FieldPrinter::of(then[i].tick, then[i].seats, then[i].lanterns));
  }

  const PlaybackClient follower(recorded);
  EXPECT_EQ(follower.session.report().snapshots, snapshots_in(recorded).size());
  EXPECT_TRUE(follower.session.match_state().round.assists.no_deaths);
}

// This test means that a field added later must take no bits while it has its default.
TEST_P(Release, EveryKindOfMessageIsStillWrittenAsItWas) {
  std::set<std::pair<Role, std::size_t>> kinds;
  for (const char* name :
       {"network/match.txt", "network/crowd.txt", "network/room.txt", "network/list.txt"}) {
    if (!exists(samples / name)) continue;
    for (const RecordedMessage& said : read_conversation(samples / name)) {
      const auto check = [&](const auto& message) {
        EXPECT_EQ(encode(message.value()), said.bytes) << FieldPrinter::of(message);
        kinds.emplace(said.by, message->index());
      };
      if (said.by == Role::client) check(decode_client_message(said.bytes));
      if (said.by == Role::server && said.channel != Channel::unreliable)
        check(decode_server_message(said.bytes));
    }
  }
  if (GetParam() != sampled_releases().back()) return;
  EXPECT_EQ(kinds.size(), std::variant_size_v<ClientMessage> + std::variant_size_v<ServerMessage>);
}

TEST_P(Release, ItsStatusQueryIsAnsweredInItsLayout) {
  const std::string then = content_of(samples / "network/status.reply");
  const StatusReply reply = read_status_reply(bytes_of(then)).value();
  EXPECT_EQ(text_of(make_status_reply(reply)), then);

  const SampleServer server(samples.copy.path());
  const Bytes answer =
      ask_by_udp(server.address.port, bytes_of(content_of(samples / "network/status.query")));
  const auto [echo, card] = read_status_reply(answer).value();
  EXPECT_EQ(
      FieldPrinter::of(echo, card.protocol, card.name, card.level, card.mode),
      FieldPrinter::of(reply.echo, reply.card.protocol, reply.card.name, reply.card.level, reply.card.mode));
}

TEST(Additions, AnEventOfANewKindIsLeftOut) {
  const Event known{EventKind::coin, 1, 5};
  Changes changes;
  changes.events = {{static_cast<EventKind>(200), 1, 5}, known};
  EXPECT_EQ(std::get<Changes>(decode_server_message(encode(ServerMessage(changes))).value()).events,
            Events{known});
}

}  // namespace
}  // namespace sidelong
