#include "shared/os/files.hpp"

#include <algorithm>

#include "shared/base/error.hpp"
#include "shared/base/text.hpp"

namespace sidelong {
namespace {

namespace fs = std::filesystem;

double mebibytes(std::size_t bytes) { return static_cast<double>(bytes) / (1 << 20); }

}  // namespace

Bytes read_file(const fs::path& path, std::size_t max_bytes) {
  std::error_code failure;
  const std::uintmax_t size = fs::file_size(path, failure);
  if (failure == std::errc::not_supported) throw Error("cannot read {}: it is not a file", path.string());
  if (failure) throw Error("cannot read {}: {}", path.string(), failure.message());
  if (size > max_bytes) {
    throw Error("{} has {} bytes, over the limit of {:g} MiB", path.string(), size, mebibytes(max_bytes));
  }
  return read_up_to(path, size);
}

std::string read_text_file(const fs::path& path, std::size_t max_bytes) {
  constexpr std::string_view byte_order_mark = "\uFEFF";
  std::error_code ignored;  // reading names the cause
  const Bytes content =
      fs::is_fifo(path, ignored) ? read_up_to(path, max_bytes + 1) : read_file(path, max_bytes);
  if (content.size() > max_bytes) {
    throw Error("{} is over the limit of {:g} MiB", path.string(), mebibytes(max_bytes));
  }
  std::string_view text = text_of(content);
  if (const std::string_view good = text.substr(0, valid_text_bytes(text)); good != text) {
    throw Error("{}, line {}: it is not UTF-8 text; save it as UTF-8, not as UTF-16 or ANSI", path.string(),
                std::ranges::count(good, '\n') + 1);
  }
  // An editor that took the first mark for text has added another.
  while (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
  return std::string(text);
}

}  // namespace sidelong
