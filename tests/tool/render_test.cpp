#include "client/canvas/image_file.hpp"
#include "shared/level/art.hpp"
#include "tests/tool/level_program.hpp"

namespace sidelong {
namespace {

constexpr Cell picture_pixels{320, 192};

// Returns a map with non-square tiles, every flip, a tileset offset, layer opacity, a parallax origin, and
// objects that are aligned, enlarged, rotated and flipped.
std::string varied_map() {
  std::string tiles;
  for (TileRef i = 0; i < 80; ++i) tiles += fmt::format("{},", i % 3 == 0 ? 0 : (i % 11 + 1) | i % 8 << 29);
  tiles.pop_back();
  return fmt::format(R"(<map orientation="orthogonal" width="10" height="8" tilewidth="32" tileheight="24"
      parallaxoriginx="64" parallaxoriginy="48">
    <tileset firstgid="1" name="a" tilewidth="32" tileheight="24" tilecount="11">
      <image source="sidelong.png" width="352" height="32"/></tileset>
    <tileset firstgid="20" name="b" tilewidth="20" tileheight="28" margin="2" spacing="3" objectalignment="top">
      <tileoffset x="4" y="-2"/><image source="sidelong.png" width="352" height="32"/></tileset>
    <imagelayer name="sky" parallaxx="0.5" parallaxy="0.25"><image source="sidelong.png"/></imagelayer>
    <layer name="tiles" width="10" height="8"><data encoding="csv">{}</data></layer>
    <group opacity="0.5"><objectgroup>
      <object gid="9" x="40" y="150" width="96" height="72"/>
      <object gid="{}" x="150" y="40" width="64" height="48" rotation="90"/>
      <object gid="25" x="250" y="90" width="40" height="56" rotation="180"/>
    </objectgroup></group></map>)",
                     tiles, 4 | flip_horizontal);
}

bool looks_different(Colour a, Colour b) {
  const auto differs = [&](int ours, int theirs) { return std::abs(ours * a.a - theirs * b.a) > 8 * 255; };
  return differs(a.r, b.r) || differs(a.g, b.g) || differs(a.b, b.b) || differs(255, 255);
}

TEST(ArtPicture, AgreesWithTiledsRasterizer) {
  const ScratchFolder folder;
  std::filesystem::copy_file(SIDELONG_SOURCE "/tests/formats/samples/0.1.0/new/sidelong.png",
                             folder.path() / "sidelong.png");
  const std::string map = folder.write("varied.tmx", varied_map());
  const std::string our_file = folder.path() / "ours.png";
  const std::string their_file = folder.path() / "theirs.png";
  ASSERT_EQ(run_tool({"render", map, our_file, "--art-only", "--cell", "32x24"}).status, 0);
  ASSERT_EQ(run_program({"tmxrasterizer", "--no-smoothing", map, their_file}).status, 0);
  const std::optional<Image> ours = decode_image(read_file(our_file, 1 << 20), picture_pixels);
  const std::optional<Image> theirs = decode_image(read_file(their_file, 1 << 20), picture_pixels);
  ASSERT_TRUE(ours && theirs);

  int different = 0;
  int drawn = 0;
  for (std::size_t i = 0; i < ours->pixels.size(); ++i) {
    different += looks_different(ours->pixels[i], theirs->pixels[i]);
    drawn += theirs->pixels[i].a > 0;
  }
  EXPECT_GT(drawn, picture_pixels.x * picture_pixels.y / 4);
  EXPECT_EQ(different, 0);
}

TEST(Render, DrawsTheWholeLevelAndTheRouteThatItIsGivenOrFinds) {
  const ScratchFolder folder;
  const std::string level = folder.write("hall.txt", "9 2\n2 0 0 0 0 0 0 0 4\n1 1 1 1 1 1 1 1 1");
  const std::string run = folder.path() / "run.txt";
  const std::string file = folder.path() / "hall.png";
  const auto pixels = [&](Words command) {
    command.insert(command.begin(), {"render", level, file, "--cell", "10"});
    EXPECT_EQ(run_tool(command).status, 0);
    return decode_image(read_file(file, 1 << 20), {90, 20}).value().pixels;
  };
  ASSERT_EQ(run_tool({"check", level, "--solution", run}).status, 0);
  const std::vector<Colour> with_route = pixels({"--route", run});
  EXPECT_TRUE(with_route != pixels({}));
  EXPECT_TRUE(with_route == pixels({"--solve"}));
}

TEST(Render, WarnsOfWhatThePictureLeavesOut) {
  const ScratchFolder folder;
  const std::string file = folder.path() / "level.png";
  EXPECT_EQ(run_tool({"render", "gatecrash", file, "--cell", "6"}).err, "");
  EXPECT_NE(run_tool({"render", "gatecrash", file, "--cell", "3"}).err.find("raise --cell"),
            std::string::npos);
}

}  // namespace
}  // namespace sidelong
