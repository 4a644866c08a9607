#include "server/app/round_files.hpp"

#include <set>
#include <thread>
#include <vector>

#include <fcntl.h>
#include <gmock/gmock.h>
#include <sys/stat.h>

#include "shared/os/descriptor.hpp"
#include "tests/support/scratch_folder.hpp"

namespace sidelong {
namespace {

class RecordedRounds : public testing::Test {
 protected:
  // Runs as one server does, which saves each round twice: halfway, and at its end.
  static void record(const std::filesystem::path& first, const std::vector<std::string>& rounds) {
    RoundFiles files(first, [](const std::string& warning) { ADD_FAILURE() << warning; });
    for (std::uint32_t round = 0; round < rounds.size(); ++round) {
      for (const std::string& text : {std::string("half,"), rounds[round]}) {
        files.queue(round, Bytes(text.begin(), text.end()));
        files.write();
      }
    }
  }

  using Contents = std::map<std::string, std::string>;

  Contents contents() const {
    Contents by_name;
    for (const auto& entry : std::filesystem::directory_iterator(folder.path())) {
      if (entry.is_regular_file()) by_name[entry.path().filename()] = text_of(read_file(entry, 100));
    }
    return by_name;
  }

  ScratchFolder folder;
  std::filesystem::path file = folder.path() / "m.replay";
};

TEST_F(RecordedRounds, OfEarlierRunsStayWhateverGapsTheirNumbersHave) {
  record(file, {"a", "b", "c"});
  remove(folder.path() / "m-2.replay");
  record(file, {"d", "e"});
  EXPECT_EQ(contents(),
            (Contents{{"m.replay", "a"}, {"m-2.replay", "d"}, {"m-3.replay", "c"}, {"m-4.replay", "e"}}));
}

TEST_F(RecordedRounds, FillAnEmptyPlaceholder) {
  record(folder.write("m.replay", ""), {"a"});
  EXPECT_EQ(contents(), (Contents{{"m.replay", "a"}}));
}

TEST_F(RecordedRounds, OfServersThatRunTogetherAllStay) {
  std::set<std::string> unseen;
  std::vector<std::jthread> servers;
  for (int server = 0; server < 4; ++server) {
    std::vector<std::string> rounds(10);
    for (std::string& round : rounds) unseen.insert(round = std::to_string(unseen.size()));
    servers.emplace_back(record, file, rounds);
  }
  servers.clear();
  for (const auto& [name, text] : contents()) EXPECT_EQ(unseen.erase(text), 1) << name;
  EXPECT_THAT(unseen, testing::IsEmpty());
}

TEST_F(RecordedRounds, GoIntoAPipe) {
  ASSERT_EQ(mkfifo(file.c_str(), 0600), 0);
  const Descriptor reader(open(file.c_str(), O_RDONLY | O_NONBLOCK));
  record(file, {"a", "b"});
  std::string piped(6, ' ');
  EXPECT_EQ(read(reader.get(), piped.data(), piped.size()), 6);
  EXPECT_EQ(piped, "half,a");
  EXPECT_EQ(contents(), (Contents{{"m-2.replay", "b"}}));
}

TEST_F(RecordedRounds, GoIntoARedirectedStreamThoughItsFileHasContent) {
  const Descriptor stream(open(folder.write("out", "log").c_str(), O_WRONLY));
  record(fmt::format("/dev/fd/{}", stream.get()), {"a"});
  EXPECT_EQ(contents(), (Contents{{"out", "a"}}));
}

}  // namespace
}  // namespace sidelong
