#include "client/render/painter.hpp"

#include <map>

#include <SFML/Graphics/RenderTarget.hpp>

#include "client/render/sfml_versions.hpp"

namespace sidelong {
namespace {

sf::FloatRect to_sfml(const Rect& rect) {
  return sf::FloatRect(sf::Rect<double>({rect.x, rect.y}, {rect.width, rect.height}));
}

// Returns a view that clips drawing to `clip` without moving or scaling it.
sf::View view_of(const Rect& clip, Cell size) {
  sf::View view(to_sfml(clip));
  view.setViewport(to_sfml(Transform::scaling({1.0 / size.x, 1.0 / size.y}).bounds_of(clip)));
  return view;
}

void upload_rows(sf::Texture& texture, const Image& image, int top, int bottom) {
  const Colour* first = &image.pixels[static_cast<std::size_t>(top) * image.width];
  update_rows(texture, reinterpret_cast<const std::uint8_t*>(first), top, bottom - top);
}

}  // namespace

struct Painter::Buffers {
  struct Copy {
    sf::Texture texture;
    std::size_t changes_seen = 0;
  };

  // Returns an image's up-to-date texture, or null if the image is too large for the graphics card.
  const sf::Texture* texture_of(const ImagePtr& image) {
    const auto [entry, is_new] = copies.try_emplace(image);
    Copy& copy = entry->second;
    auto [top, bottom] = image->take_changed_rows(copy.changes_seen);
    if (is_new && give_size(copy.texture, {image->width, image->height})) {
      copy.texture.setSmooth(true);
      top = 0;
      bottom = image->height;
    }
    if (copy.texture.getSize().x == 0) return nullptr;
    if (top < bottom) upload_rows(copy.texture, *image, top, bottom);
    return &copy.texture;
  }

  std::map<std::weak_ptr<const Image>, Copy, std::owner_less<>> copies;
  std::vector<sf::Vertex> vertices;
};

Painter::Painter() : buffers_(std::make_unique<Buffers>()) {}

Painter::~Painter() = default;

void Painter::paint(sf::RenderTarget& target, const Scene& scene) {
  std::erase_if(buffers_->copies, [](const auto& entry) { return entry.first.expired(); });
  std::vector<sf::Vertex>& vertices = buffers_->vertices;
  vertices.resize(scene.vertices.size());
  for (std::size_t i = 0; i < vertices.size(); ++i) {
    const Vertex& from = scene.vertices[i];
    vertices[i].position = {from.x, from.y};
    vertices[i].color = {from.colour.r, from.colour.g, from.colour.b, from.colour.a};
    vertices[i].texCoords = {from.u, from.v};
  }

  const sf::BlendMode premultiplied_alpha(sf::BlendMode::Factor::One,
                                          sf::BlendMode::Factor::OneMinusSrcAlpha);
  Rect clip;
  for (const Batch& batch : scene.batches) {
    if (batch.clip != clip) target.setView(view_of(batch.clip, scene.size));
    clip = batch.clip;
    sf::RenderStates states(batch.opaque ? sf::BlendNone : premultiplied_alpha);
    if (batch.image) states.texture = buffers_->texture_of(batch.image);
    if (batch.image && !states.texture) continue;
    target.draw(&vertices[batch.first], batch.count, sf::PrimitiveType::Triangles, states);
  }
}

}  // namespace sidelong
