#pragma once

#include <unordered_map>

#include "client/canvas/shape_painter.hpp"

namespace sidelong {

// A rectangle of an image, and the part of a drawing that it shows.
struct AtlasRegion {
  ImagePtr image;  // null if there is nothing to draw
  Rect source;     // in pixels, from the top left
  Rect extent;     // in the drawing's units, y up

  AtlasRegion cropped(const Rect& to) const;
};

// A texture atlas: small pictures, rendered on first use at the scale at which they are shown, and packed
// into a few images (pages). One textured quad is far cheaper to paint than the triangles of a smooth
// outline.
class Atlas {
 public:
  static constexpr int page_side = 1024;
  static constexpr Vec2 white_texel{1, 1};  // an opaque white texel that every page has

  struct Key {
    const void* owner = nullptr;
    std::uint64_t variant = 0;
    int scale = 0;

    bool operator==(const Key&) const = default;
  };

  Atlas() { add_page(); }

  // Returns the region stored under `key`, or null. Regions stay valid until `trim`.
  const AtlasRegion* find(const Key& key) const;
  // Adds a picture, padded with copies of its edge pixels so that regions drawn side by side show no seam.
  const AtlasRegion& add(const Key& key, const Image& picture, const Rect& extent);
  const AtlasRegion& region(const Figure& figure, int variant, int density);

  const ImagePtr& first_page() const { return first_page_; }
  bool is_page(const ImagePtr& image) const;
  // Returns a unique number, for use in keys whose owner may not outlive the atlas.
  std::uint64_t new_serial() { return ++serials_; }

  bool is_full() const { return pages_.size() > max_pages_; }
  // Empties the atlas if it holds more than a window of this size can be using.
  void trim(Cell window);

 private:
  struct KeyHash {
    std::size_t operator()(const Key& key) const;
  };
  struct Shelf {
    std::size_t page = 0;
    Cell next;
    int height = 0;
  };

  void add_page(Cell size = {page_side, page_side});
  Shelf& shelf_for(Cell size);
  const AtlasRegion& add(const Key& key, const Image& picture, const Rect& extent, Cell low, Cell high);

  std::unordered_map<Key, AtlasRegion, KeyHash> regions_;
  std::vector<std::shared_ptr<Image>> pages_;
  ImagePtr first_page_;
  std::vector<Shelf> shelves_;
  int free_row_ = 0;  // the first unused row of the last page
  std::size_t max_pages_ = 4;
  std::uint64_t serials_ = 0;
};

}  // namespace sidelong
