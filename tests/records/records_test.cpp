#include "server/records/records.hpp"

#include <atomic>
#include <csignal>

#include <gmock/gmock.h>

#include "server/records/sqlite.hpp"
#include "shared/base/text.hpp"
#include "tests/base/full_disk.hpp"
#include "tests/support/eventually.hpp"
#include "tests/support/scratch_folder.hpp"

namespace sidelong {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr Digest level{7};
constexpr std::size_t all = SIZE_MAX;

RecordEntry race(const std::string& name, int ticks, std::uint8_t key = 1) {
  return {level, ModeId::race, Digest{key}, {name, ticks}};
}

class RecordsOnDisk : public testing::Test {
 protected:
  std::vector<Record> saved() const { return Records(file).best(level, ModeId::race, all); }

  ScratchFolder folder;
  std::filesystem::path file = folder.path() / "new folder" / "records.sqlite";
};

TEST_F(RecordsOnDisk, ACappedTableKeepsItsBestInMemoryAndOnDisk) {
  {
    Records records(file);
    for (const int ticks : {500, 300, 400, 200}) records.submit(race(std::to_string(ticks), ticks));
  }
  {
    Records capped(file, {}, 3);
    EXPECT_FALSE(capped.submit(race("Slow", 400)));
    EXPECT_TRUE(capped.submit(race("Fast", 100)));
    EXPECT_TRUE(capped.submit(race("300", 250)));
    EXPECT_TRUE(capped.submit({level, ModeId::rush, {}, {"Other table", 1}}));
    EXPECT_EQ(capped.best(level, ModeId::race, all).size(), 3U);
  }
  EXPECT_THAT(saved(), ElementsAre(Record{"Fast", 100}, Record{"200", 200}, Record{"300", 250}));
}

TEST(Records, KeepEachPlayersBestByLevelAndMode) {
  Records records;
  EXPECT_TRUE(records.submit(race("Ada", 900)));
  EXPECT_FALSE(records.submit(race("Ada", 900)));
  EXPECT_TRUE(records.submit(race("Bo", 800)));
  EXPECT_TRUE(records.submit(race("Ada", 800)));
  EXPECT_TRUE(records.submit(race("Ada", 950, 2)));
  EXPECT_THAT(records.best(level, ModeId::race, all),
              ElementsAre(Record{"Bo", 800}, Record{"Ada", 800}, Record{"Ada", 950}));
  EXPECT_THAT(records.best(level, ModeId::race, 1), ElementsAre(Record{"Bo", 800}));
  EXPECT_THAT(records.best(Digest{8}, ModeId::race, all), IsEmpty());

  EXPECT_TRUE(records.submit({level, ModeId::rush, {}, {"Ada", 10}}));
  EXPECT_FALSE(records.submit({level, ModeId::rush, {}, {"Ada", 9}}));
  EXPECT_TRUE(records.submit({level, ModeId::rush, {}, {"Bo", 12}}));
  EXPECT_THAT(records.best(level, ModeId::rush, all), ElementsAre(Record{"Bo", 12}, Record{"Ada", 10}));
}

TEST_F(RecordsOnDisk, BansMatchByKeyOrAddressAndLastUntilLifted) {
  {
    Records records(file);
    records.ban({"Eve", Digest{1}, "10.0.0.1", "spam"});
    records.ban({"Mal", Digest{2}, "", ""});
    records.ban({"Zed", Digest{}, "10.0.0.3", ""});
  }
  {
    Records records(file);
    EXPECT_EQ(records.find_ban(Digest{1}, "10.9.9.9")->reason, "spam");
    EXPECT_EQ(records.find_ban(Digest{9}, "10.0.0.1")->name, "Eve");
    EXPECT_EQ(records.find_ban(Digest{}, ""), nullptr);
    EXPECT_EQ(records.unban(""), 0);
    EXPECT_EQ(records.unban(to_hex(Digest{2})), 1);
    EXPECT_EQ(records.unban("10.0.0.3"), 1);
  }
  EXPECT_THAT(Records(file).bans(), ElementsAre(testing::Field(&Ban::name, "Eve")));
}

TEST_F(RecordsOnDisk, EachSizeOfTeamKeepsItsOwn) {
  for (const ModeId mode : {ModeId::coop, ModeId::journey}) {
    for (const int size : {1, 2})
      Records(file).submit({level, mode, {}, {"Ada", 900 / size}, std::size_t(size)});
    EXPECT_THAT(Records(file).best(level, mode, all, 1), ElementsAre(Record{"Ada", 900}));
    EXPECT_THAT(Records(file).best(level, mode, all, 2), ElementsAre(Record{"Ada", 450}));
    EXPECT_THAT(Records(file).best(level, mode, all, 3), IsEmpty());
  }
}

TEST_F(RecordsOnDisk, NamesStayText) {
  const std::string name = "'); DROP TABLE records; -- 李";
  Records(file).submit(race(name, 5));
  EXPECT_THAT(saved(), ElementsAre(Record{name, 5}));
}

TEST_F(RecordsOnDisk, TwoUsersOfOneFileKeepTheBetterResult) {
  {
    Records slower(file);
    Records(file).submit(race("Ada", 100));
    slower.submit(race("Ada", 200));
    slower.submit(race("Bo", 300));
  }
  EXPECT_THAT(saved(), ElementsAre(Record{"Ada", 100}, Record{"Bo", 300}));
}

TEST_F(RecordsOnDisk, AFileThatIsDamagedForeignOrNewerIsRefusedUntouched) {
  const auto expect_refusal = [](const std::filesystem::path& path, const char* cause) {
    const Bytes before = read_file(path, all);
    EXPECT_THAT([&] { const Records records(path); },
                testing::ThrowsMessage<Error>(testing::AllOf(HasSubstr(cause), HasSubstr(path))));
    EXPECT_EQ(read_file(path, all), before);
  };
  expect_refusal(folder.write("text", "Dear diary, today I ran a very good race."), "not a database");
  sqlite::Database(folder.path() / "foreign").execute("CREATE TABLE recipes (name)");
  expect_refusal(folder.path() / "foreign", "another program");
  Records(file).submit(race("Ada", 100));
  sqlite::Database(file).execute("PRAGMA user_version = 2");
  expect_refusal(file, "newer Sidelong");
}

TEST_F(RecordsOnDisk, AKillInTheMiddleOfWritingLosesNothingThatWasCommitted) {
  const auto submit_more = [&] {
    Records records(file);
    const int first = static_cast<int>(records.best(level, ModeId::race, all).size());
    for (int number = first; number < first + 1000; ++number)
      records.submit(race(std::to_string(number), number));
  };
  // The kernel signals the write that passes the size limit. By then the commit has replaced earlier pages.
  const auto die_at_byte = [&](rlim_t size) {
    const FullDisk limit(size);
    std::signal(SIGXFSZ, [](int) { std::raise(SIGKILL); });
    submit_more();
  };
  for (const std::uintmax_t growth : {100, 10'000, 50'000}) {
    submit_more();
    const std::size_t committed = saved().size();
    const std::uintmax_t torn_size = file_size(file) + growth;  // in the middle of a page
    ASSERT_EXIT(die_at_byte(torn_size), testing::KilledBySignal(SIGKILL), "");
    ASSERT_EQ(file_size(file), torn_size);
    const std::vector<Record> kept = saved();
    ASSERT_GE(kept.size(), committed);
    EXPECT_EQ(kept.back().value + 1, kept.size());
  }
}

TEST_F(RecordsOnDisk, AFullDiskIsReportedOnceAndLosesNothing) {
  Records(file).submit(race("Ada", 1));
  std::optional<FullDisk> full(file_size(file));
  std::atomic<int> reports = 0;
  Records records(file, [&](const std::string&) { ++reports; });
  for (int number = 0; number < 1000; ++number) records.submit(race(std::to_string(number), 2));
  const bool was_reported = eventually([&] { return reports > 0; });
  const std::vector<Record> while_full = saved();
  full.reset();

  EXPECT_TRUE(was_reported);
  EXPECT_EQ(records.best(level, ModeId::race, all).size(), 1001);
  EXPECT_LT(while_full.size(), 1001);
  EXPECT_EQ(while_full.at(0), (Record{"Ada", 1}));
  EXPECT_TRUE(eventually([&] { return saved().size() == 1001; }));
  EXPECT_EQ(reports, 1);
}

}  // namespace
}  // namespace sidelong
