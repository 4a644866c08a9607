#include "shared/import/inputs_file.hpp"
#include "tests/import/level_files.hpp"

namespace sidelong {
namespace {

TEST(InputsFile, ReadsStretchesAsTyped) {
  EXPECT_THAT(parse_inputs("\xEF\xBB\xBF# a run\r\n2 R\r\n\r\n1\tl j  # hop\r\n0 X\r\n1 -"),
              ElementsAre(key::right, key::right, key::left | key::jump, 0));
}

TEST(InputsFile, WritesWhatItReads) {
  const std::string text = "30 R\n12 RJ\n5 -\n1 LDXPB\n";
  EXPECT_EQ(format_inputs(parse_inputs(text)), text);
}

TEST(InputsFile, RefusalsNameTheLine) {
  for (const char* text : {"1 R\nR 3", "1 R\n3 Q", "1 R\n3\n4 R", "1 R\n-3 R", "1 R\n1.5 R", "1 R\n1e18 R"}) {
    EXPECT_THAT([&] { parse_inputs(text); }, testing::ThrowsMessage<Error>(HasSubstr("line 2:"))) << text;
  }
}

}  // namespace
}  // namespace sidelong
