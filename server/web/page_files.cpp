#include "server/web/page_files.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include "server/web/web_options.hpp"
#include "shared/base/error.hpp"
#include "shared/os/files.hpp"

namespace sidelong {
namespace {

constexpr std::size_t max_page_file = 64 << 20;

const std::map<std::string, std::string> media_types{
    {".html", "text/html; charset=utf-8"}, {".css", "text/css"}, {".js", "text/javascript"},
    {".wasm", "application/wasm"},         {".ttf", "font/ttf"}, {".svg", "image/svg+xml"},
    {".txt", "text/plain; charset=utf-8"}};

std::string gzip(const std::string& content) {
  constexpr int gzip_header = 16;
  z_stream stream{.next_in = bytes_of(content).data(), .avail_in = static_cast<uInt>(content.size())};
  if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, MAX_WBITS + gzip_header, MAX_MEM_LEVEL,
                   Z_DEFAULT_STRATEGY) != Z_OK)
    throw std::bad_alloc();
  Bytes packed(deflateBound(&stream, content.size()));
  stream.next_out = packed.data();
  stream.avail_out = packed.size();
  deflate(&stream, Z_FINISH);
  deflateEnd(&stream);
  return std::string(text_of(packed).substr(0, stream.total_out));
}

}  // namespace

bool has_page(const std::filesystem::path& folder) {
  std::error_code ignored;
  return exists(folder / "index.html", ignored);
}

PageFiles::PageFiles(const std::filesystem::path& folder) {
  if (!has_page(folder)) return;
  for (const std::filesystem::path& path : std::filesystem::directory_iterator(folder)) {
    const auto type = media_types.find(path.extension().string());
    if (type == media_types.end() || !is_regular_file(path)) continue;
    const Bytes content = read_file(path, max_page_file);
    HttpResponse response(200, std::string(text_of(content)), type->second);
    // Browsers keep the file, and ask on each visit whether it is still the same.
    response.headers["cache-control"] = "no-cache";
    response.headers["etag"] =
        fmt::format(R"(W/"{:x}-{:x}")", content.size(), crc32_z(0, content.data(), content.size()));
    response.headers["vary"] = "Accept-Encoding";
    response.headers["x-plain-length"] = std::to_string(content.size());  // for the progress bar
    by_path_["/" + path.filename().string()] = {response};
  }
}

HttpResponse PageFiles::answer(const HttpRequest& request) {
  if (by_path_.empty()) return {503, fmt::format("Tell this server's host that {}.\n", missing_page_advice)};
  const auto found = by_path_.find(request.path == "/" ? "/index.html" : request.path);
  if (found == by_path_.end()) return {404, "there is no such file\n"};
  File& file = found->second;
  HttpResponse response = file.plain;
  if (request.headers.get("if-none-match").find(response.headers.at("etag")) != std::string::npos) {
    response.status = 304;
    response.body = HttpResponse().body;
  } else if (request.headers.get("accept-encoding").find("gzip") != std::string::npos) {
    if (!file.gzipped) file.gzipped = std::make_shared<const std::string>(gzip(*response.body));
    response.headers["content-encoding"] = "gzip";
    response.body = file.gzipped;
  }
  return response;
}

}  // namespace sidelong
