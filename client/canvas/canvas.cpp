#include "client/canvas/canvas.hpp"

#include "client/canvas/atlas.hpp"
#include "client/canvas/fonts.hpp"

namespace sidelong {
namespace {

// A quad smaller than these areas, in pixels, joins the previous batch: another draw call would cost more.
constexpr double worth_unblended = 200;
constexpr double worth_untextured = 3000;

double area_of(const Quad& q) {
  const Vec2 first = q[2] - q[0];
  const Vec2 second = q[3] - q[1];
  return std::abs(first.x * second.y - first.y * second.x) / 2;
}

}  // namespace

Canvas::Canvas() : atlas_(std::make_unique<Atlas>()), fonts_(std::make_unique<Fonts>()) {}

Canvas::~Canvas() = default;

void Canvas::begin(Cell size) {
  scene_.size = size;
  scene_.vertices.clear();
  scene_.batches.clear();
  scene_.texts.clear();
  clip_ = bounds();
  opacity_ = 1;
  atlas_->trim(size);
}

void Canvas::set_clip(const Rect& clip) { clip_ = clip.snapped().within(bounds()); }

void Canvas::quad(const Quad& corners, const std::array<Colour, 4>& colours) {
  const bool opaque = opacity_ >= 1 && std::ranges::all_of(colours, [](Colour c) { return c.a == 255; });
  const Batch* last = scene_.batches.empty() ? nullptr : &scene_.batches.back();
  if (last && !last->image && last->opaque == opaque) return add(corners, colours, {}, opaque);
  if (area_of(corners) > (opaque ? worth_unblended : worth_untextured))
    return add(corners, colours, {}, opaque);
  add(corners, colours, last && atlas_->is_page(last->image) ? last->image : atlas_->first_page(), false);
}

void Canvas::translucent_quad(const Quad& corners, const std::array<Colour, 4>& colours) {
  add(corners, colours, {}, false);
}

void Canvas::quad(const Quad& corners, const AtlasRegion& region, Colour tint) {
  if (!region.image) return;
  const Rect& from = region.source;
  add({vertex(corners[0], tint, from.low()), vertex(corners[1], tint, {from.right(), from.y}),
       vertex(corners[2], tint, from.high()), vertex(corners[3], tint, {from.x, from.bottom()})},
      region.image, false);
}

void Canvas::feather(Vec2 a, Vec2 b, Colour at_a, Colour at_b) {
  const Vec2 out = Vec2{b.y - a.y, a.x - b.x} * (1.1 / (length(b - a) + 1e-9));
  translucent_quad({a, b, b + out, a + out}, {at_a, at_b, faded(at_b, 0), faded(at_a, 0)});
}

Vertex Canvas::vertex(Vec2 at, Colour colour, Vec2 texel) const {
  if (opacity_ < 1) colour = faded(colour, opacity_);
  return {static_cast<float>(at.x), static_cast<float>(at.y),
          colour.a == 255 ? colour : premultiplied(colour), static_cast<float>(texel.x),
          static_cast<float>(texel.y)};
}

void Canvas::add(const Quad& corners, const std::array<Colour, 4>& colours, const ImagePtr& image,
                 bool opaque) {
  const auto plain = [&](std::size_t i) { return vertex(corners[i], colours[i], Atlas::white_texel); };
  add({plain(0), plain(1), plain(2), plain(3)}, image, opaque);
}

void Canvas::add(const std::array<Vertex, 4>& corners, const ImagePtr& image, bool opaque) {
  const auto [left, right] = std::minmax({corners[0].x, corners[1].x, corners[2].x, corners[3].x});
  const auto [top, bottom] = std::minmax({corners[0].y, corners[1].y, corners[2].y, corners[3].y});
  if (!clip_.overlaps(Rect::between({left, top}, {right, bottom}))) return;
  std::vector<Batch>& batches = scene_.batches;
  if (batches.empty() || batches.back().image != image || batches.back().opaque != opaque ||
      batches.back().clip != clip_) {
    batches.push_back({clip_, image, opaque, scene_.vertices.size(), 0});
  }
  // A triangle arrives as a quad whose last two corners are equal.
  const std::array both{corners[0], corners[1], corners[2], corners[0], corners[2], corners[3]};
  const int count = corners[2] == corners[3] ? 3 : 6;
  scene_.vertices.insert(scene_.vertices.end(), both.begin(), both.begin() + count);
  batches.back().count += count;
}

}  // namespace sidelong
