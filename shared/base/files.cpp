#include "shared/base/files.hpp"

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>

#include <fcntl.h>
#include <unistd.h>

#include "shared/base/error.hpp"

namespace sidelong {
namespace {

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

bool write_all(const std::filesystem::path& path, ByteSpan content, Readers readers) {
  const mode_t mode = readers == Readers::owner ? 0600 : 0666;
  const int descriptor = open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, mode);
  if (descriptor < 0) return false;
  const File file(fdopen(descriptor, "wb"));
  return file && (content.empty() || std::fwrite(content.data(), content.size(), 1, file.get()) == 1) &&
         std::fflush(file.get()) == 0 && (fsync(descriptor) == 0 || errno == EINVAL);
}

}  // namespace

Bytes read_file(const std::filesystem::path& path, std::size_t max_bytes) {
  std::error_code failure;
  const std::uintmax_t size = std::filesystem::file_size(path, failure);
  if (failure) throw Error("cannot read {}: {}", path.string(), failure.message());
  if (size > max_bytes) {
    throw Error("{} has {} bytes, over the limit of {:g} MiB", path.string(), size, max_bytes / 1048576.0);
  }
  const File file(std::fopen(path.c_str(), "rb"));
  if (!file) throw Error("cannot read {}: {}", path.string(), std::strerror(errno));
  Bytes content(size);
  if (size > 0) content.resize(std::fread(content.data(), 1, size, file.get()));
  return content;
}

void write_file(const std::filesystem::path& path, ByteSpan content, Readers readers) {
  std::error_code ignored;  // the write below names the cause
  std::filesystem::create_directories(path.parent_path(), ignored);
  // Renaming would replace a link or a device, such as /dev/stdout, and not write through it.
  const std::filesystem::file_status status = std::filesystem::symlink_status(path, ignored);
  if (is_symlink(status) || is_other(status)) {
    if (write_all(path, content, readers)) return;
    throw Error("cannot write {}: {}", path.string(), std::strerror(errno));
  }
  const std::filesystem::path draft = fmt::format("{}.{}.part", path.string(), gettid());
  if (write_all(draft, content, readers) && std::rename(draft.c_str(), path.c_str()) == 0) return;
  const int cause = errno;
  std::filesystem::remove(draft, ignored);
  throw Error("cannot write {}: {}", path.string(), std::strerror(cause));
}

}  // namespace sidelong
