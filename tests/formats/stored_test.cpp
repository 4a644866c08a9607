// What each release stored and promised is still understood. If one of these fails, mend the code: samples
// never change.
#include "server/records/records.hpp"
#include "tests/formats/interface.hpp"
#include "tests/formats/readings.hpp"
#include "tests/formats/release.hpp"

namespace sidelong {

INSTANTIATE_TEST_SUITE_P(Samples, Release, testing::ValuesIn(sampled_releases()));

namespace {

TEST_P(Release, EverySampleReadsAsItDidThen) {
  EXPECT_EQ(readings_of(samples), content_of(samples / "readings.txt"));
}

TEST_P(Release, EveryFlagKeyRouteAndMetricIsStillThere) {
  const std::set<std::string> today = interface_today(samples);
  const std::vector<std::string> promised = lines_of(content_of(samples / "interface.txt"));
  ASSERT_GT(promised.size(), 100U);
  for (const std::string& promise : promised) EXPECT_TRUE(today.contains(promise)) << promise;
}

TEST_P(Release, ItsRecordsTakeNewOnesAndKeepTheOld) {
  const std::filesystem::path file = samples / "server/records.sqlite";
  const Digest course = match_config(samples.copy.path()).playlist.front().bundle->hash;
  EXPECT_TRUE(Records(file).submit({course, ModeId::race, Digest{1}, {"Later", 9000}}));
  const Records records(file);
  EXPECT_THAT(records.best(course, ModeId::race, 10),
              testing::ElementsAre(testing::Field(&Record::name, "Zoë"), Record{"Later", 9000}));
  EXPECT_EQ(records.bans().size(), 1U);
}

}  // namespace
}  // namespace sidelong
