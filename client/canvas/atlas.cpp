#include "client/canvas/atlas.hpp"

#include "shared/math/random.hpp"

namespace sidelong {
namespace {

constexpr int white_side = 2;

}  // namespace

AtlasRegion AtlasRegion::cropped(const Rect& to) const {
  const Rect kept = extent.within(to);
  if (kept.empty()) return {};
  const Vec2 density{source.width / extent.width, source.height / extent.height};
  return {
      image,
      {source.x + (kept.x - extent.x) * density.x, source.y + (extent.bottom() - kept.bottom()) * density.y,
       kept.width * density.x, kept.height * density.y},
      kept};
}

std::size_t Atlas::KeyHash::operator()(const Key& key) const {
  return Random{std::hash<const void*>{}(key.owner) + key.variant * 1'000'003 + key.scale}.next();
}

const AtlasRegion* Atlas::find(const Key& key) const {
  const auto found = regions_.find(key);
  return found == regions_.end() ? nullptr : &found->second;
}

const AtlasRegion& Atlas::add(const Key& key, const Image& picture, const Rect& extent) {
  return add(key, picture, extent, {}, {picture.width, picture.height});
}

const AtlasRegion& Atlas::add(const Key& key, const Image& picture, const Rect& extent, Cell low, Cell high) {
  const Cell size = high - low;
  if (size.x <= 0 || size.y <= 0) return regions_[key];
  const Cell padded = size + Cell{2, 2};
  Shelf& shelf = shelf_for(padded);
  Image& page = *pages_[shelf.page];
  for (int y = 0; y < padded.y; ++y) {
    for (int x = 0; x < padded.x; ++x) {
      page.at(shelf.next.x + x, shelf.next.y + y) =
          picture.at(low.x + std::clamp(x - 1, 0, size.x - 1), low.y + std::clamp(y - 1, 0, size.y - 1));
    }
  }
  const Rect taken = Rect::between(to_vec2(shelf.next), to_vec2(shelf.next + padded));
  page.changes.push_back(taken);
  shelf.next.x += padded.x;
  const Vec2 pixel{extent.width / picture.width, extent.height / picture.height};
  const Rect kept{extent.x + low.x * pixel.x, extent.bottom() - high.y * pixel.y, size.x * pixel.x,
                  size.y * pixel.y};
  return regions_[key] = {pages_[shelf.page], taken.grown(-1), kept};
}

const AtlasRegion& Atlas::region(const Figure& figure, int variant, int density) {
  const Key key{&figure, static_cast<std::uint64_t>(variant), density};
  if (const AtlasRegion* known = find(key)) return *known;
  ShapePainter painter(figure.extent, density);
  figure.draw(painter, variant);
  // Trim the transparent margins, which would cost as much to paint as the rest.
  const Image& picture = painter.image();
  Cell low{picture.width, picture.height};
  Cell high;
  for (int y = 0; y < picture.height; ++y) {
    for (int x = 0; x < picture.width; ++x) {
      if (picture.at(x, y).a == 0) continue;
      low = {std::clamp(x - 1, 0, low.x), std::clamp(y - 1, 0, low.y)};
      high = {std::clamp(x + 2, high.x, picture.width), std::clamp(y + 2, high.y, picture.height)};
    }
  }
  return add(key, picture, painter.extent(), low, high);
}

bool Atlas::is_page(const ImagePtr& image) const {
  return std::ranges::any_of(pages_, [&](const auto& page) { return page == image; });
}

void Atlas::trim(Cell window) {
  max_pages_ = 4 + static_cast<std::size_t>(window.x) * window.y / 500'000;
  if (!is_full()) return;
  regions_.clear();
  pages_.clear();
  shelves_.clear();
  add_page();
}

void Atlas::add_page(Cell size) {
  pages_.push_back(std::make_shared<Image>(Image::sized(size)));
  first_page_ = pages_.front();
  for (int i = 0; i < white_side * white_side; ++i) pages_.back()->at(i % white_side, i / white_side) = white;
  free_row_ = white_side;
}

Atlas::Shelf& Atlas::shelf_for(Cell size) {
  for (Shelf& shelf : shelves_) {
    const bool is_snug = shelf.height >= size.y && shelf.height <= size.y * 3 / 2 + 8;
    if (is_snug && shelf.next.x + size.x <= pages_[shelf.page]->width) return shelf;
  }
  const int height = (size.y + 7) / 8 * 8;
  if (free_row_ + height > pages_.back()->height || size.x > pages_.back()->width) {
    add_page({std::max(page_side, size.x), std::max(page_side, height + white_side)});
  }
  shelves_.push_back({pages_.size() - 1, {0, free_row_}, height});
  free_row_ += height;
  return shelves_.back();
}

}  // namespace sidelong
