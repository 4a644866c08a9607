#include "client/canvas/image_file.hpp"

#include <stb_image.h>
#include <stb_image_write.h>

#include "shared/base/error.hpp"

namespace sidelong {

std::optional<Image> decode_image(ByteSpan file, Cell claimed_size, std::int32_t transparent_rgb) {
  const int bytes = static_cast<int>(file.size());
  Cell size;
  int channels = 0;
  if (!stbi_info_from_memory(file.data(), bytes, &size.x, &size.y, &channels) || size != claimed_size) {
    return std::nullopt;
  }
  const std::unique_ptr<stbi_uc, void (*)(void*)> decoded(
      stbi_load_from_memory(file.data(), bytes, &size.x, &size.y, &channels, 4), stbi_image_free);
  if (!decoded || size != claimed_size) return std::nullopt;
  Image image = Image::sized(size);
  const stbi_uc* next = decoded.get();
  for (Colour& pixel : image.pixels) {
    if ((next[0] << 16 | next[1] << 8 | next[2]) != transparent_rgb) {
      pixel = premultiplied({next[0], next[1], next[2], next[3]});
    }
    next += 4;
  }
  return image;
}

Bytes encode_png(Image image) {
  for (Colour& pixel : image.pixels) pixel = unpremultiplied(pixel);
  Bytes file;
  const auto append = [](void* to, void* data, int size) {
    const auto* bytes = static_cast<const std::uint8_t*>(data);
    static_cast<Bytes*>(to)->insert(static_cast<Bytes*>(to)->end(), bytes, bytes + size);
  };
  if (!stbi_write_png_to_func(append, &file, image.width, image.height, 4, image.pixels.data(), 0)) {
    throw Error("there is not enough memory for a picture of {} by {} pixels", image.width, image.height);
  }
  return file;
}

}  // namespace sidelong
