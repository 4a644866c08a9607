#include <gmock/gmock.h>

#include "client/canvas/image_file.hpp"
#include "client/view/map_picture.hpp"
#include "tests/support/ascii_level.hpp"
#include "tests/view/rendered_round.hpp"

namespace sidelong {
namespace {

constexpr Colour red = rgb(0xff0000);
constexpr Colour green = rgb(0x00ff00);
constexpr Colour blue = rgb(0x0000ff);
constexpr Colour clear{0, 0, 0, 0};

// Returns a level with art. Tile 1 has four colours, and beside it in the image lie tile 2, all green, and
// tile 3, all red.
Level level_with_art(const AsciiRows& rows) {
  Image sheet = Image::sized({6, 2});
  sheet.pixels = {red, green, green, green, red, red, blue, white, green, green, red, red};
  Level level = ascii_level(rows);
  level.art.images.push_back({encode_png(sheet), 6, 2});
  for (const int x : {0, 2, 4})
    level.art.tiles.push_back({.corner = {x, 0}, .pixels = {2, 2}, .size = {1, 1}});
  level.art.layers.push_back({.tiles = Grid<TileRef>::sized(level.width(), level.height())});
  return level;
}

std::vector<Colour> one_cell_of(TileRef tile, auto&& change) {
  Level level = level_with_art({"."});
  level.art.layers[0].tiles.set({0, 0}, tile);
  change(level.art);
  return art_picture(share_level(level), {2, 2}).pixels;
}

TEST(OwnArt, TilesFlipAsInTiled) {
  const auto flipped = [](TileRef flips) { return one_cell_of(1 | flips, [](Art&) {}); };
  EXPECT_EQ(flipped(0), (std::vector{red, green, blue, white}));
  EXPECT_EQ(flipped(flip_horizontal), (std::vector{green, red, white, blue}));
  EXPECT_EQ(flipped(flip_vertical), (std::vector{blue, white, red, green}));
  EXPECT_EQ(flipped(flip_diagonal), (std::vector{red, blue, green, white}));
  EXPECT_EQ(flipped(flip_diagonal | flip_horizontal), (std::vector{blue, red, white, green}));
}

TEST(OwnArt, TakesItsTintAndColourKey) {
  EXPECT_EQ(one_cell_of(1, [](Art& art) { art.layers[0].tint = {255, 0, 255, 255}; }),
            (std::vector{red, black, blue, rgb(0xff00ff)}));
  EXPECT_EQ(one_cell_of(1, [](Art& art) { art.images[0].transparent_rgb = 0x0000ff; }),
            (std::vector{red, green, clear, white}));
}

TEST(OwnArt, AnImageThatIsDamagedOrNotAsClaimedIsLeftOut) {
  const std::vector<Colour> nothing(4, clear);
  EXPECT_EQ(one_cell_of(1, [](Art& art) { art.images[0].width = 2; }), nothing);
  EXPECT_EQ(one_cell_of(1, [](Art& art) { art.images[0].file.resize(45); }), nothing);
  EXPECT_EQ(one_cell_of(1, [](Art& art) { art.tiles[0].corner.x = 5; }), nothing);
  EXPECT_EQ(one_cell_of(1, [](Art& art) { art.tiles[0].pixels = {}; }), nothing);
}

TEST(OwnArt, ASpriteTakesItsOwnOpacity) {
  const std::vector<Colour> pixels = one_cell_of(0, [](Art& art) {
    art.layers[0].sprites.push_back({.tile = 2, .across = {1, 0}, .up = {0, 1}, .opacity = 102});
  });
  EXPECT_EQ(pixels, std::vector(4, Colour{0, 102, 0, 102}));
}

TEST(OwnArt, TheThemeDrawsTheGroundAndTheThingsWhosePicturesAreDamaged) {
  const AsciiRows rows{"S....o", "######"};
  Level level = level_with_art(rows);
  level.layers[0].has_art = true;
  level.art.images.push_back(level.art.images[0]);
  level.art.images[1].file.resize(45);
  level.art.tiles[2].image = 1;
  ArtLayer& art = level.art.layers[0];
  art.depth_layer = 0;
  for (int x = 0; x < 6; ++x) art.tiles.set({x, 0}, x < 2 ? 2 : 3);
  art.sprites.push_back(
      {.tile = 3, .corner = {5, 1}, .across = {1, 0}, .up = {0, 1}, .thing = level.coins[0]});
  const Image picture = map_picture(share_level(level), {20, 20});
  const Image themed = map_picture(share_level(ascii_level(rows)), {20, 20});
  EXPECT_EQ(picture.at(20, 30), green);
  EXPECT_TRUE(differences(picture, themed, {60, 22, 60, 16}).empty());
  EXPECT_TRUE(differences(picture, themed, {105, 5, 10, 10}).empty());
}

TEST(OwnArt, HasNoSeamsOrBleedingAtAnyZoom) {
  Level level = level_with_art(AsciiRows(5, "......."));
  std::ranges::fill(level.art.layers[0].tiles.values, 2);
  for (const double pixels : {1.3, 7.77, 19.5, 41.1}) {
    EXPECT_THAT(art_picture(share_level(level), {pixels, pixels}).pixels, testing::Each(green)) << pixels;
  }
}

TEST(OwnArt, RepeatsAlongTheAxesAskedForAndNeverWithoutEnd) {
  Level level = level_with_art(AsciiRows(3, "......"));
  ArtLayer& layer = level.art.layers[0];
  layer.sprites.push_back({2, {40.5, 1}, {1, 0}, {0, 1}});
  layer.repeat_x = true;
  EXPECT_EQ(std::ranges::count(art_picture(share_level(level), {2, 2}).pixels, green), 12 * 2);
  layer.repeat_y = true;
  EXPECT_EQ(std::ranges::count(art_picture(share_level(level), {2, 2}).pixels, green), 12 * 6);
  layer.sprites[0] = {2, {}, {1e-7, 0}, {0, 1e-7}};
  EXPECT_THAT(art_picture(share_level(level), {2, 2}).pixels, testing::Each(clear));
}

TEST(OwnArt, ASpriteAnimatesAndVanishesWithItsThing) {
  Level level = level_with_art({"......o", "S......", "#######"});
  level.art.tiles[1].animation = {{1, 1000}, {2, 1000}};
  level.art.layers[0].depth_layer = 0;
  level.art.layers[0].sprites.push_back({2, {6, 2}, {1, 0}, {0, 1}, level.coins[0]});
  RenderedRound round(share_level(level), ModeId::coop, 1);
  const auto count = [&](Colour colour) { return std::ranges::count(round.picture().pixels, colour); };
  EXPECT_EQ(count(green), 400);
  round.play(90);
  EXPECT_EQ(count(red), 400);
  round.world.shared_level_state.set({.thing = level.coins[0]});
  EXPECT_EQ(count(red) + count(green), 0);
}

}  // namespace
}  // namespace sidelong
