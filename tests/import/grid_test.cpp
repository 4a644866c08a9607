#include "shared/import/catalogue.hpp"
#include "tests/import/level_files.hpp"

namespace sidelong {
namespace {

using GridFile = LevelFiles;

constexpr std::string_view clean_grid = "Width 4\nHeight 3\n1 0 0 1\n4 2 3 0\n1 1 1 1\n";

TEST_F(GridFile, FlipsYAndCentresThingsInTheirCells) {
  const Level level = load("Width 5\nHeight 5\n1 1 1 1 1\n1 0 0 0 1\n1 4 2 0 1\n1 1 1 3 1\n1 1 1 1 1\n");
  EXPECT_EQ(rows_of(level.ground()), (Rows{"#####", "#...#", "#...#", "###.#", "#####"}));
  EXPECT_THAT(centres(level, ThingKind::spawn), ElementsAre(Vec2{2.5, 2.5}));
  EXPECT_THAT(centres(level, ThingKind::coin), ElementsAre(Vec2{1.5, 2.5}));
  EXPECT_THAT(centres(level, ThingKind::enemy), ElementsAre(Vec2{3.5, 1.5}));
  EXPECT_FALSE(level.things.back().motion.stops.empty());
  EXPECT_TRUE(level.ground().collision.at({0, 0}));
  EXPECT_THAT(warnings, IsEmpty());
}

TEST_F(GridFile, ReadsFilesAsPeopleSaveThem) {
  const Level clean = load(clean_grid);
  for (const char* text : {
           "\xEF\xBB\xBFWidth 4\r\nHeight 3\r\n1 0 0 1\r\n4 2 3 0\r\n1 1 1 1",
           "Width 4\rHeight 3\r1 0 0 1\r4 2 3 0\r1 1 1 1\r",
           "\n  WIDTH:  4\n\nheight = 3\n1\t0\t0\t1\n\n4 2  3 0 \n1 1 1 1\n\n",
           "Width,4,,\nHeight,3,,\n1,0,0,1,\n4,2,3,0,\n1,1,1,1,\n,,,\n",
           "\"Width\";\"4\"\n\"Height\";\"3\"\n\"1\";\"0\";\"0\";\"1\"\n4;2;3;0\n1;1;1;1\n",
           "Width 4.0\nHeight 3.0\n1.0 0.0 0.0 1.0\n4.00 2.00 3.00 0.00\n1 1 1 1\n",
           "Height 3\nWidth\u00A04\n1 0 0 1 4 2 3\n0 1 1 1 1\n",
           "4 3\n1 0 0 1\n4 2 3 0\n1 1 1 1\n",
           "4 3 1 0 0 1 4 2 3 0 1 1 1 1",
           "Level 2\n4\n3\n1 0 0 1\n4 2 3 0\n1 1 1 1\n",
           "2024 12\nThe width of caves, 7 by 9\nWidth 4\nHeight 3\n1 0 0 1\n4 2 3 0\n1 1 1 1\n",
           "Height,Width\n3,4\n1 0 0 1\n4 2 3 0\n1 1 1 1\n",
       }) {
    EXPECT_TRUE(load(text) == clean) << text;
    EXPECT_THAT(warnings, IsEmpty()) << text;
  }
}

TEST_F(GridFile, WarnsWhereItsWrappingLooksLikeASlip) {
  EXPECT_EQ(rows_of(load("3 2\n2 0\n0 1\n1 1").ground()), (Rows{"...", "###"}));
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("swap the width and the height")));
  load("3 3\n0,0,0\n2,,0\n1,1,1,1");
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("line 3 has 2 values and a row has 3")));
}

TEST_F(GridFile, ValuesAboveFourAreEmptyWithOneWarning) {
  const Level level = load("4 2\n9 2 12 9\n1 5 1 1");
  EXPECT_EQ(rows_of(level.ground()), (Rows{"....", "#.##"}));
  EXPECT_THAT(warnings, ElementsAre(testing::EndsWith(": 5, 9, 12")));
}

TEST_F(GridFile, TakesSeveralSpawnsAndWarnsOfNone) {
  EXPECT_EQ(load("2 2\n2 2\n1 1").spawns.size(), 2);
  EXPECT_THAT(load_level(folder.write("bare.txt", "2 1\n1 1")).warnings,
              ElementsAre(HasSubstr("bare.txt: it has no spawn")));
}

TEST_F(GridFile, SuggestsButNeverGuessesBottomFirst) {
  const char* upside_down = "4 3\n1 1 1 1\n4 2 3 0\n0 0 0 1\n";
  EXPECT_EQ(rows_of(load(upside_down).ground()), (Rows{"####", "....", "...#"}));
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("--rows bottom-first")));
  EXPECT_EQ(rows_of(load(upside_down, "level", RowOrder::bottom_first).ground()),
            (Rows{"...#", "....", "####"}));
  EXPECT_THAT(warnings, IsEmpty());
}

TEST_F(GridFile, RefusalsNameTheFileLineAndCause) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"3 2\n1 1\n1 1 1", "line 2: too few values: expected 6 (3 x 2), found 5"},
      {"3 2\r\n1 1 1\r\n\r\n1 1 1 1", "line 4: too many values: expected 6 (3 x 2), found 7"},
      {"2 3\n1 1\n1 1\n", "line 3: too few values: expected 6 (2 x 3), found 4; that is 2 rows"},
      {"3,1,\n2,,1",
       "line 2: too few values: expected 3 (3 x 1), found 2; this line has 2 and a row has 3; a blank cell "
       "needs a 0"},
      {"2 1\n1 0.5", R"(line 2, value 2: expected a whole number from 0, found "0.5")"},
      {"2 1\n-1 0", R"(line 2, value 1: expected a whole number from 0, found "-1")"},
      {"2 1\n1 nan", R"(line 2, value 2: expected a whole number from 0, found "nan")"},
      {"2 1\n1 \x1b[2J", R"(line 2, value 2: expected a whole number from 0, found "[2J")"},
      {"Width five\nHeight 1\n1", R"(line 1: expected the width as a whole number from 1, found "five")"},
      {"Width 1\nHeight 0\n", "line 2: expected the height"},
      {"1 1 1 1\n1 2 0 1\n", "line 1: expected a header"},
      {"Breite 3\nTiefe 1\n2 1 1",
       R"(line 1: expected a header such as "Width 20" and "Height 15", found "Breite")"},
      {"", "line 1: expected a header"},
      {"Width 4097\nHeight 1\n", "line 1: a width of 4097 is over the limit of 4096"},
      {"Width 4096\nHeight 4096\n1", "line 3: too few values"},
      {std::string("W\0i\0", 4), "it is not UTF-8"},
  };
  for (const auto& [text, cause] : cases) EXPECT_THAT(refusal(text, "a.txt"), HasSubstr("a.txt: " + cause));
}

TEST_F(GridFile, AFileOverTheLimitIsRefusedUnread) {
  const std::filesystem::path path = folder.write("huge.txt", clean_grid);
  std::filesystem::resize_file(path, (64 << 20) + 1);
  EXPECT_THAT([&] { load_level(path); },
              testing::ThrowsMessage<Error>(HasSubstr("over the limit of 64 MiB")));
}

TEST_F(GridFile, IsFoundByNameAmongShippedAndOwnLevels) {
  folder.write("my-cave.TXT", clean_grid);
  folder.write("notes.md", "no level");
  EXPECT_THAT(levels_in(folder.path()), ElementsAre(folder.path() / "my-cave.TXT"));
  EXPECT_THAT(levels_in(folder.path() / "nowhere"), IsEmpty());
  EXPECT_EQ(load_level("my-cave", RowOrder::top_first, folder.path()).level->title, "My cave");
  EXPECT_EQ(load_level("rooftops").level->title, "Rooftops");
  EXPECT_THAT([] { load_level("my-cave"); },
              testing::ThrowsMessage<Error>(AllOf(HasSubstr("my-cave"), HasSubstr("rooftops"))));
}

TEST_F(GridFile, IsFoundByItsNameInAnyCaseAndAccentFormAndBeforeAShippedLevel) {
  const auto own = [&](const char* name) {
    return load_level(name, RowOrder::top_first, folder.path()).level;
  };
  folder.write("Ho\u0308hle.tsv", clean_grid);
  EXPECT_EQ(own("h\u00F6hle")->title, "H\u00F6hle");
  EXPECT_EQ(load_level(folder.path() / "H\u00F6hle.tsv").level->width(), 4);
  EXPECT_EQ(own("Old mine")->title, "Old mine");
  folder.write("rooftops.txt", clean_grid);
  EXPECT_EQ(own("rooftops")->width(), 4);
}

TEST(ShippedLevels, LoadCleanlyInTheOrderOfTheirList) {
  std::vector<std::filesystem::path> listed;
  for (const CatalogueSection& section : shipped_catalogue()) {
    for (const CatalogueEntry& entry : section.entries) listed.push_back(entry.file);
  }
  EXPECT_EQ(shipped_levels(), listed);
  for (const std::filesystem::path& path : listed) EXPECT_THAT(load_level(path).warnings, IsEmpty());
}

}  // namespace
}  // namespace sidelong
