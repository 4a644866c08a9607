#include <fstream>

#include "shared/import/level_watcher.hpp"
#include "tests/import/level_files.hpp"

namespace sidelong {
namespace {

class Watching : public LevelFiles {
 protected:
  void watch(const std::string& name, std::string_view text, RowOrder rows = RowOrder::top_first) {
    watcher_.emplace(load_level(folder.write(name, text), rows), rows);
  }

  // Polls `polls` times, and returns the level's top row, or the error, for each reload.
  std::vector<std::string> reloads(int polls = 5) {
    std::vector<std::string> results;
    for (int i = 0; i < polls; ++i) {
      const std::optional<Reload> reload = watcher_->was_saved(now_ += LevelWatcher::interval)
                                               ? std::optional(watcher_->reload())
                                               : std::nullopt;
      if (reload)
        results.push_back(reload->loaded ? rows_of(reload->loaded->level->ground())[0] : reload->error);
    }
    return results;
  }

 private:
  std::optional<LevelWatcher> watcher_;
  Time now_{};
};

TEST_F(Watching, SeesASaveByRenameOnceEvenWithTheSameSizeAndTime) {
  watch("a.txt", "2 2\n0 0\n2 1", RowOrder::bottom_first);
  EXPECT_THAT(reloads(), IsEmpty());
  const auto time = last_write_time(folder.path() / "a.txt");
  last_write_time(folder.write("a.txt", "2 2\n0 0\n1 2"), time);
  EXPECT_THAT(reloads(), ElementsAre("#."));
}

TEST_F(Watching, WaitsForASaveInSeveralSteps) {
  watch("a.txt", "2 1\n2 1");
  remove(folder.path() / "a.txt");
  EXPECT_THAT(reloads(1), IsEmpty());
  std::ofstream file(folder.path() / "a.txt");
  file << "3 1\n" << std::flush;
  EXPECT_THAT(reloads(1), IsEmpty());
  file << "1 2 1" << std::flush;
  EXPECT_THAT(reloads(), ElementsAre("#.#"));
}

TEST_F(Watching, GivesABrokenSaveOnceAndThenItsRepair) {
  watch("a.txt", "2 1\n2 1");
  folder.write("a.txt", "2 1\n2");
  EXPECT_THAT(reloads(), ElementsAre(HasSubstr("too few values")));
  folder.write("a.txt", "2 1\n1 2");
  EXPECT_THAT(reloads(), ElementsAre("#."));
}

TEST_F(Watching, FollowsTheFilesThatAMapComesToName) {
  watch("a.tmx", tmx(""));
  folder.write("a.tmx", tmx(object_layer(R"(<object template="block.tx"/>)")));
  EXPECT_THAT(reloads(), ElementsAre(HasSubstr("block.tx")));
  folder.write("block.tx", R"(<template><object type="solid" width="64" height="32"/></template>)");
  EXPECT_THAT(reloads(), ElementsAre("##.."));
  folder.write("block.tx", R"(<template><object type="solid" width="96" height="32"/></template>)");
  EXPECT_THAT(reloads(), ElementsAre("###."));
}

}  // namespace
}  // namespace sidelong
