#include "shared/import/tiled_data.hpp"

#include <algorithm>
#include <climits>

#include <sodium.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include "shared/import/tiled_xml.hpp"
#include "shared/import/warnings.hpp"
#include "shared/import/words.hpp"
#include "shared/level/limits.hpp"

namespace sidelong::tiled {
namespace {

constexpr std::size_t gid_bytes = 4;

std::size_t take_cells(Cell size, std::size_t& cells_left) {
  if (std::min(size.x, size.y) < 0) throw Error("its size is {} x {}", size.x, size.y);
  if (std::max(size.x, size.y) > limits::layer_side) {
    throw Error("its {} x {} tiles are over the limit of {} along a layer", size.x, size.y,
                limits::layer_side);
  }
  const std::size_t cells = static_cast<std::size_t>(size.x) * size.y;
  if (cells > cells_left) {
    throw Error("its {} x {} tiles take the map over the limit of {} cells in all layers", size.x, size.y,
                limits::level_cells);
  }
  cells_left -= cells;
  return cells;
}

Bytes from_base64(std::string_view text) {
  Bytes bytes(text.size() / 4 * 3 + 3);
  std::size_t length = 0;
  if (sodium_base642bin(bytes.data(), bytes.size(), text.data(), text.size(), " \t\r\n", &length, nullptr,
                        sodium_base64_VARIANT_ORIGINAL) != 0) {
    throw Error("its base64 data is damaged or cut short");
  }
  bytes.resize(length);
  return bytes;
}

Error inflates_too_far(std::size_t limit) {
  return Error("wrong data length: it inflates past the limit of {} bytes that its size allows", limit);
}

// Decompresses zlib or gzip data.
Bytes from_deflate(Bytes& packed, std::size_t limit) {
  Bytes bytes(limit + 1);
  z_stream stream{.next_in = packed.data(),
                  .avail_in = static_cast<uInt>(packed.size()),
                  .next_out = bytes.data(),
                  .avail_out = static_cast<uInt>(bytes.size())};
  constexpr int either_header = 32;
  if (inflateInit2(&stream, MAX_WBITS + either_header) != Z_OK) throw std::bad_alloc();
  const int result = inflate(&stream, Z_FINISH);
  inflateEnd(&stream);
  if (stream.total_out > limit) throw inflates_too_far(limit);
  if (result != Z_STREAM_END) throw Error("its compressed data is damaged or cut short");
  bytes.resize(stream.total_out);
  return bytes;
}

Bytes from_zstd(const Bytes& packed, std::size_t limit) {
  Bytes bytes(limit);
  const std::size_t length = ZSTD_decompress(bytes.data(), bytes.size(), packed.data(), packed.size());
  if (ZSTD_getErrorCode(length) == ZSTD_error_dstSize_tooSmall) throw inflates_too_far(limit);
  if (ZSTD_isError(length)) throw Error("its compressed data is damaged or cut short");
  bytes.resize(length);
  return bytes;
}

std::vector<Gid> binary_gids(std::string_view text, std::string_view compression, std::size_t expected) {
  Bytes bytes = from_base64(text);
  if (compression == "zlib" || compression == "gzip") {
    bytes = from_deflate(bytes, expected * gid_bytes);
  } else if (compression == "zstd") {
    bytes = from_zstd(bytes, expected * gid_bytes);
  } else if (!compression.empty()) {
    throw Error("unknown compression {}; use zlib, gzip or zstd", in_quotes(compression));
  }
  if (bytes.size() % gid_bytes != 0) {
    throw Error("wrong data length: expected {} bytes, found {}", expected * gid_bytes, bytes.size());
  }
  std::vector<Gid> gids(bytes.size() / gid_bytes);
  for (std::size_t i = 0; i < bytes.size(); ++i) gids[i / gid_bytes] |= Gid{bytes[i]} << (i % gid_bytes * 8);
  std::ranges::replace_if(gids, [](Gid gid) { return (gid & tile_number_mask) == 0; }, 0);
  return gids;
}

// Decodes the tiles in `holder`, which is the data element or one of its chunks.
Grid<Gid> decode_tiles(pugi::xml_node data, pugi::xml_node holder, Cell size, std::size_t& cells_left) {
  const std::size_t expected = take_cells(size, cells_left);
  const std::string_view encoding = data.attribute("encoding").value();
  std::vector<Gid> gids;
  if (encoding == "csv") {
    for (WordReader words(holder.text().get(), ","); !words.done();) gids.push_back(parse_gid(words.take()));
  } else if (encoding == "base64") {
    gids = binary_gids(holder.text().get(), data.attribute("compression").value(), expected);
  } else if (encoding.empty()) {
    for (const pugi::xml_node tile : holder.children("tile")) {
      gids.push_back(parse_gid(tile.attribute("gid").as_string("0")));
    }
  } else {
    throw Error("unknown encoding {}; use csv or base64", in_quotes(encoding));
  }
  if (gids.size() != expected) {
    throw Error("wrong data length: expected {} tiles ({} x {}), found {}", expected, size.x, size.y,
                gids.size());
  }
  return {size.x, size.y, std::move(gids)};
}

void for_each_tile(const std::vector<TileBlock>& chunks, auto&& visit) {
  for (const TileBlock& chunk : chunks) {
    for (int y = 0; y < chunk.gids.height; ++y) {
      for (int x = 0; x < chunk.gids.width; ++x) {
        if (const Gid gid = chunk.gids.at({x, y})) visit(chunk.corner + Cell{x, y}, gid);
      }
    }
  }
}

TileBlock join_chunks(const std::vector<TileBlock>& chunks, std::size_t& cells_left) {
  Cell low{INT_MAX, INT_MAX};
  Cell high{INT_MIN, INT_MIN};
  for_each_tile(chunks, [&](Cell cell, Gid) {
    low = {std::min(low.x, cell.x), std::min(low.y, cell.y)};
    high = {std::max(high.x, cell.x + 1), std::max(high.y, cell.y + 1)};
  });
  if (low.x > high.x) return {};
  // The chunks were already counted and will be freed, so only the space between them counts as more cells.
  std::size_t paid = 0;
  for (const TileBlock& chunk : chunks) paid += chunk.gids.values.size();
  std::size_t allowed = cells_left + paid;
  take_cells(high - low, allowed);
  cells_left = std::min(cells_left, allowed);
  TileBlock block{low, Grid<Gid>::sized(high.x - low.x, high.y - low.y)};
  for_each_tile(chunks, [&](Cell cell, Gid gid) { block.gids.set(cell - low, gid); });
  return block;
}

}  // namespace

TileBlock read_tile_data(pugi::xml_node layer, Cell map_size, std::size_t& cells_left) {
  const pugi::xml_node data = layer.child("data");
  std::vector<TileBlock> chunks;
  for (const pugi::xml_node chunk : data.children("chunk")) {
    const Cell corner = cell_at(chunk, "x", "y");
    within(fmt::format("chunk at {}, {}", corner.x, corner.y), [&] {
      chunks.push_back({corner, decode_tiles(data, chunk, cell_at(chunk, "width", "height"), cells_left)});
    });
  }
  const bool is_blank = WordReader(data.text().get(), "").done() && !data.child("tile");
  const bool may_be_blank = layer.root().child("map").attribute("infinite").as_bool();
  if (chunks.empty() && !(is_blank && may_be_blank)) {
    const Cell size{integer_at(layer, "width", map_size.x), integer_at(layer, "height", map_size.y)};
    chunks.push_back({cell_at(layer, "x", "y"), decode_tiles(data, data, size, cells_left)});
  }
  return join_chunks(chunks, cells_left);
}

}  // namespace sidelong::tiled
