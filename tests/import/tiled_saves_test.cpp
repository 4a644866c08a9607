#include "tests/import/level_files.hpp"

// Tests maps as other systems and editors save them.
namespace sidelong {
namespace {

class TiledSaves : public LevelFiles {
 protected:
  TiledSaves() {
    std::filesystem::create_directory(folder.path() / "My Art");
    std::filesystem::copy_file(folder.path() / "sidelong.png", folder.path() / "My Art/Gr\u00FCn.PNG");
  }

  // Loads a map whose tileset, image and template are each in a file of their own.
  Level load_with_parts(std::string_view tileset, std::string_view image, std::string_view coin) {
    folder.write(
        "My Art/Ho\u0308hle.tsx",
        fmt::format(R"(<tileset tilewidth="32" tileheight="32"><image source="{}"/></tileset>)", image));
    folder.write("parts/coin.tx", R"(<template><object type="coin"/></template>)");
    return load(tmx(fmt::format(R"(<tileset firstgid="200" source="{}"/>)", tileset) +
                    tile_layer("solid", "200", R"(width="1" height="1")") +
                    object_layer(fmt::format(R"(<object template="{}"/>)", coin))));
  }
};

std::string titled(std::string_view title) {
  return tmx(fmt::format(R"(<properties><property name="title" value="{}"/></properties>)", title));
}

// Converts text to UTF-16, taking each byte as a Latin-1 character.
std::string as_utf16(std::string_view text) {
  std::string wide = "\xFF\xFE";
  for (const char byte : text) wide += {byte, '\0'};
  return wide;
}

TEST_F(TiledSaves, FindsFilesWhateverTheirSlashesCaseAndAccentForm) {
  const Level clean = load_with_parts("My Art/Ho\u0308hle.tsx", "Gr\u00FCn.PNG", "parts/coin.tx");
  ASSERT_EQ(clean.art.images.size(), 1);
  ASSERT_EQ(clean.coins.size(), 1);
  EXPECT_TRUE(load_with_parts("my art\\H\u00D6HLE.TSX", "..\\MY ART\\gru\u0308n.png", ".\\Parts\\Coin.tx") ==
              clean);
  EXPECT_THAT(warnings, IsEmpty());
  EXPECT_THAT(load_level(folder.path() / "level").files, Contains(folder.path() / "My Art/Gr\u00FCn.PNG"));
}

TEST_F(TiledSaves, TakesTheExactNameAndNeverGuessesBetweenTwoOthers) {
  folder.write("gem.tx", R"(<template><object type="coin"/></template>)");
  folder.write("GEM.tx", R"(<template><object type="goal"/></template>)");
  EXPECT_EQ(load(tmx(object_layer(R"(<object template="GEM.tx"/>)"))).goals.size(), 1);
  EXPECT_THAT(refusal(tmx(object_layer(R"(<object template="Gem.tx"/>)"))),
              AllOf(HasSubstr("\"gem.tx\""), HasSubstr("\"GEM.tx\""), HasSubstr("rename one")));
}

TEST_F(TiledSaves, IgnoresCaseAndStraySpacesInNamesAndWords) {
  const Level level = load(tmx(R"(<properties><property name="Title " value=" Up&#13;&#10;we&#9;go"/>
      <property name="THEME" value="Night "/></properties>)" +
                               object_layer(R"(<object type=" COINS "/>
      <object width="32" height="32"><properties><property name="BodyType" value="Static"/></properties></object>)")));
  EXPECT_EQ(level.title, "Up we go");
  EXPECT_EQ(level.theme, "night");
  EXPECT_EQ(level.coins.size(), 1);
  EXPECT_EQ(rows_of(level.ground())[0], "#...");
  EXPECT_THAT(warnings, IsEmpty());
}

TEST_F(TiledSaves, ReadsXmlInTheEncodingThatItDeclares) {
  for (const std::string& text : {titled("Ho\u0308hle"), as_utf16(titled("H\xF6hle")),
                                  R"(<?xml version="1.0" encoding="ISO-8859-1"?>)" + titled("H\xF6hle")}) {
    EXPECT_EQ(load(text, "a.TMX").title, "H\u00F6hle");
    EXPECT_THAT(warnings, IsEmpty());
  }
}

TEST_F(TiledSaves, SaysWhenWordsAreLost) {
  load(titled("H\xF6hle"));
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("the title is not UTF-8")));
  load(titled(std::string(49, 'a')));
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("the title is cut to 48")));
  EXPECT_THAT(refusal(as_utf16(R"({"layers": []})"), "a.tmj"), HasSubstr("save it as UTF-8"));
}

}  // namespace
}  // namespace sidelong
