#include "shared/import/image_check.hpp"

#include <algorithm>

#include <stb_image.h>
#include <zlib.h>

namespace sidelong {
namespace {

// Returns whether the file is a PNG with pixel data whose chunks are all there, with the right checksums.
// This spares nearly every map the time and memory of decoding its images.
bool is_whole_png(ByteSpan file) {
  constexpr std::size_t signature_bytes = 8;
  constexpr std::size_t frame_bytes = 12;  // a chunk's length, type and checksum
  const auto number_at = [&](std::size_t at) {
    return std::uint32_t{file[at]} << 24 | std::uint32_t{file[at + 1]} << 16 |
           std::uint32_t{file[at + 2]} << 8 | file[at + 3];
  };
  if (!text_of(file).starts_with("\x89PNG")) return false;
  bool has_pixels = false;
  for (std::size_t at = signature_bytes; at + frame_bytes <= file.size();) {
    const std::uint32_t length = number_at(at);
    if (length > file.size() - at - frame_bytes ||
        crc32(0, &file[at + 4], length + 4) != number_at(at + 8 + length))
      return false;
    const std::string_view type = text_of(file.subspan(at + 4, 4));
    if (type == "IEND") return has_pixels;
    has_pixels = has_pixels || type == "IDAT";
    at += length + frame_bytes;
  }
  return false;
}

// Feeds the decoder, and notes whether it wanted more than there is: it fills the rest of a cut JPEG or BMP
// with zeros, and reports no failure.
struct ImageFeed {
  ByteSpan rest;
  bool has_run_dry = false;

  static int read(void* self, char* into, int wanted) {
    auto& feed = *static_cast<ImageFeed*>(self);
    const std::size_t count = std::min<std::size_t>(wanted, feed.rest.size());
    feed.has_run_dry = feed.has_run_dry || count == 0;
    std::copy_n(feed.rest.begin(), count, into);
    feed.rest = feed.rest.subspan(count);
    return static_cast<int>(count);
  }

  static void skip(void* self, int count) {
    ByteSpan& rest = static_cast<ImageFeed*>(self)->rest;
    rest = rest.subspan(std::min<std::size_t>(count, rest.size()));
  }

  static int is_at_end(void* self) { return static_cast<ImageFeed*>(self)->rest.empty() ? 1 : 0; }
};

}  // namespace

Cell image_size_at(const std::filesystem::path& path) {
  Cell size;
  std::error_code failure;
  if (!std::filesystem::is_regular_file(path, failure) ||
      !stbi_info(path.string().c_str(), &size.x, &size.y, nullptr))
    return {};
  return std::min(size.x, size.y) > 0 ? size : Cell{};
}

bool is_damaged_image(ByteSpan file) {
  if (is_whole_png(file)) return false;
  ImageFeed feed{file};
  const stbi_io_callbacks callbacks{ImageFeed::read, ImageFeed::skip, ImageFeed::is_at_end};
  Cell size;
  int channels = 0;
  stbi_uc* pixels = stbi_load_from_callbacks(&callbacks, &feed, &size.x, &size.y, &channels, 0);
  const bool is_damaged = !pixels || feed.has_run_dry;
  stbi_image_free(pixels);
  return is_damaged;
}

}  // namespace sidelong
