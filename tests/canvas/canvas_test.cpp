#include "client/canvas/canvas.hpp"

#include <numbers>

#include <gmock/gmock.h>

#include "client/canvas/image_file.hpp"
#include "client/canvas/pen.hpp"
#include "client/canvas/raster.hpp"
#include "tests/support/property.hpp"

namespace sidelong {
namespace {

using testing::ElementsAre;

Image painted(Cell size, auto&& draw) {
  Canvas canvas;
  canvas.begin(size);
  draw(canvas);
  return rasterise(canvas.scene());
}

double covered_area(const Image& image) {
  double area = 0;
  for (const Colour pixel : image.pixels) area += pixel.a / 255.0;
  return area;
}

TEST(Raster, TrianglesThatShareEdgesPaintEachPixelOnce) {
  Canvas canvas;
  check_property(40, [&] {
    const Vec2 hub{*rc::gen::inRange(1, 64) / 2.0, *rc::gen::inRange(1, 64) / 2.0};
    const Quad corners = corners_of({0, 0, 32, 32});
    const Colour veil = faded(white, 0.5);
    canvas.begin({32, 32});
    for (std::size_t i = 0; i < 4; ++i)
      canvas.translucent_quad({corners[i], corners[(i + 1) % 4], hub, hub}, {veil, veil, veil, veil});
    RC_ASSERT(std::ranges::count(rasterise(canvas.scene()).pixels, premultiplied(veil)) == 32 * 32);
  });
}

TEST(Canvas, RoundShapesHaveTheirTrueAreaAndSmoothEdges) {
  constexpr double pi = std::numbers::pi;
  const Image circle = painted({64, 64}, [](Canvas& canvas) { canvas.circle({32.3, 31.6}, 20, white); });
  EXPECT_NEAR(covered_area(circle), pi * 400, 6);
  EXPECT_GT(std::ranges::count_if(circle.pixels, [](Colour c) { return c.a > 20 && c.a < 235; }), 80);
  EXPECT_NEAR(
      covered_area(painted({64, 64}, [](Canvas& canvas) { canvas.rounded_box({2, 2, 60, 40}, 10, white); })),
      2400 - (4 - pi) * 100, 6);
  EXPECT_NEAR(
      covered_area(painted({64, 64}, [](Canvas& canvas) { canvas.line({10, 10}, {40, 50}, 6, white); })),
      300 + pi * 9, 8);
}

TEST(Canvas, NothingIsDrawnOutsideTheClip) {
  const Image image = painted({40, 40}, [](Canvas& canvas) {
    canvas.set_clip({10, 10, 8, 5});
    canvas.circle({15, 15}, 30, white);
  });
  EXPECT_EQ(covered_area(image), 40);
}

TEST(Canvas, OnlyOpaqueFillsSkipBlending) {
  Canvas canvas;
  canvas.begin({100, 100});
  canvas.fill(canvas.bounds(), black);
  canvas.set_opacity(0.5);
  canvas.fill(canvas.bounds(), white);
  ASSERT_EQ(canvas.scene().batches.size(), 2);
  EXPECT_TRUE(canvas.scene().batches[0].opaque);
  EXPECT_NEAR(rasterise(canvas.scene()).at(50, 50).r, 128, 1);
}

TEST(Atlas, ADraggedWindowDoesNotGrowItWithoutBound) {
  static constexpr Figure square{
      {0, 0, 1, 1}, [](ShapePainter& painter, int) { painter.fill(box_shape({0, 0, 1, 1}), white); }};
  Canvas canvas;
  canvas.begin({64, 64});
  const std::weak_ptr<const Image> first_page = canvas.atlas().first_page();
  for (int density = 520; density < 528; ++density) {
    canvas.begin({64, 64});
    canvas.quad(corners_of(canvas.bounds()), canvas.atlas().region(square, 0, density).cropped({0, 0, 1, 1}));
    EXPECT_NEAR(covered_area(rasterise(canvas.scene())), 64 * 64, 1);
  }
  EXPECT_TRUE(first_page.expired());
}

TEST(Text, IsAlignedAndCutByItsMeasuredWidth) {
  Canvas canvas;
  canvas.begin({200, 40});
  const double width = canvas.text("Sidelong", {190, 20}, {.align = Align::right});
  EXPECT_EQ(width, canvas.text_width("Sidelong", {}));
  const Image image = rasterise(canvas.scene());
  std::vector<int> inked;
  for (int i = 0; i < std::ssize(image.pixels); ++i) {
    if (image.pixels[i].a > 0) inked.push_back(i % image.width);
  }
  EXPECT_NEAR(std::ranges::min(inked), 190 - width, 2);
  EXPECT_NEAR(std::ranges::max(inked), 190, 2);
  EXPECT_THAT(canvas.text_width("A very long name indeed", {.max_width = 80}),
              testing::AllOf(testing::Gt(60), testing::Le(80)));
  EXPECT_EQ(canvas.text_width("1:11", {.tabular = true}), canvas.text_width("0:48", {.tabular = true}));
}

TEST(Text, WrapsAtSpacesAndLineEndsAndWithinLongWords) {
  Canvas canvas;
  const double width = canvas.text_width("one two", {}) + 1;
  EXPECT_THAT(canvas.wrap("one two three\n\nfour", {}, width), ElementsAre("one two", "three", "", "four"));
  EXPECT_THAT(canvas.wrap("жжж", {}, 1), ElementsAre("ж", "ж", "ж"));
}

// A missing character would be the same box each time. The test packages include a font for these.
TEST(Text, CyrillicAndChineseComeFromTheSystemsFonts) {
  const auto glyph = [](const char* text) {
    return painted({40, 40}, [&](Canvas& canvas) { canvas.text(text, {4, 20}, {}); }).pixels;
  };
  EXPECT_NE(glyph("Ж"), glyph("Я"));
  EXPECT_NE(glyph("你"), glyph("好"));
  EXPECT_EQ(glyph("\xff"), glyph("\xc3"));
}

TEST(ImageFile, ComesBackFromPngUnlessItsSizeIsNotAsClaimed) {
  Image image = Image::sized({3, 2}, rgb(0xff00ff));
  image.at(1, 1) = premultiplied({255, 0, 0, 128});
  const Bytes file = encode_png(image);
  EXPECT_EQ(decode_image(file, {3, 2})->pixels, image.pixels);
  EXPECT_EQ(decode_image(file, {3, 2}, 0xff00ff)->at(0, 0).a, 0);
  EXPECT_FALSE(decode_image(file, {1, 1}));
  EXPECT_FALSE(decode_image(ByteSpan(file).first(40), {3, 2}));
  EXPECT_FALSE(decode_image({}, {3, 2}));
}

}  // namespace
}  // namespace sidelong
