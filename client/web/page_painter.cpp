#include "client/web/page_painter.hpp"

#include "client/web/imports.hpp"

namespace sidelong {

static_assert(sizeof(Vertex) == 20, "painter.js describes the layout to WebGL");

void PagePainter::paint(const Scene& scene) {
  std::erase_if(textures_, [](const auto& entry) {
    if (entry.first.expired()) page_delete_texture(entry.second.number);
    return entry.first.expired();
  });
  page_begin(scene.vertices.data(), scene.vertices.size() * sizeof(Vertex));
  Rect clip;
  for (const Batch& batch : scene.batches) {
    if (std::exchange(clip, batch.clip) != batch.clip) page_clip(clip.x, clip.y, clip.width, clip.height);
    page_draw(batch.image ? texture_of(batch.image) : 0, batch.opaque, batch.first, batch.count);
  }
}

int PagePainter::texture_of(const ImagePtr& image) {
  Texture& texture = textures_[image];
  auto [top, bottom] = image->take_changed_rows(texture.changes_seen);
  if (texture.number == 0) {
    texture.number = ++last_number_;
    top = 0;
    bottom = image->height;
  }
  if (top < bottom)
    page_upload(texture.number, image->width, image->height, top, bottom, &image->pixels[top * image->width]);
  return texture.number;
}

}  // namespace sidelong
