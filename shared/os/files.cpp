#include "shared/os/files.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "shared/base/error.hpp"
#include "shared/base/text.hpp"
#include "shared/base/write_failures.hpp"

namespace sidelong {
namespace {

namespace fs = std::filesystem;

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

double mebibytes(std::size_t bytes) { return static_cast<double>(bytes) / (1 << 20); }

Bytes read_up_to(const fs::path& path, std::size_t size) {
  const File file(std::fopen(path.c_str(), "rbe"));
  Bytes content(size);
  if (file && size > 0) content.resize(std::fread(content.data(), 1, size, file.get()));
  if (!file || std::ferror(file.get()))
    throw Error("cannot read {}: {}", path.string(), std::strerror(errno));
  return content;
}

// Returns false on failure, with the cause in errno.
bool write_all(const fs::path& path, int flags, ByteSpan content, Readers readers) {
  const mode_t mode = readers == Readers::owner ? 0600 : 0666;
  const int descriptor = open(path.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC | flags, mode);
  if (descriptor < 0) return false;
  const File file(fdopen(descriptor, "wb"));
  return file && (content.empty() || std::fwrite(content.data(), content.size(), 1, file.get()) == 1) &&
         std::fflush(file.get()) == 0 && (fsync(descriptor) == 0 || errno == EINVAL);
}

// Follows links to the file that a write would replace. Returns an empty path for a pipe,
// a device, or a stream that is already open, such as /dev/stdout.
fs::path resolve_target(const fs::path& path) {
  std::error_code ignored;
  if (is_other(fs::status(path, ignored))) return {};
  if (!fs::is_symlink(path, ignored)) return path;
  return path.string().starts_with("/dev/") ? fs::path() : fs::canonical(path, ignored);
}

// Returns false on failure, with the cause in errno.
bool replace_file(const fs::path& path, ByteSpan content, Readers readers) {
  std::error_code ignored;  // the write names the cause
  fs::create_directories(path.parent_path(), ignored);
  const fs::path temporary = path.parent_path() / fmt::format(".sidelong-{}.part", gettid());
  fs::remove(temporary, ignored);  // left by a kill
  if (write_all(temporary, O_EXCL, content, readers)) {
    const fs::file_status old = fs::status(path, ignored);
    if (readers == Readers::anyone && exists(old)) fs::permissions(temporary, old.permissions(), ignored);
    if (std::rename(temporary.c_str(), path.c_str()) == 0) return true;
  }
  const int cause = errno;
  fs::remove(temporary, ignored);
  errno = cause;
  return false;
}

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
  if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
  return std::string(text);
}

void write_file(const fs::path& path, ByteSpan content, Readers readers) {
  const fs::path file = resolve_target(path);
  if (file.empty() ? write_all(path, O_TRUNC, content, readers) : replace_file(file, content, readers))
    return;
  throw CannotWrite("cannot write {}: {}", path.string(), std::strerror(errno));
}

bool would_overwrite(const fs::path& path) {
  std::error_code failure;
  const std::uintmax_t size = fs::file_size(resolve_target(path), failure);
  return !failure && size > 0;
}

FileStamp stamp_of(const fs::path& path) {
  struct stat status{};
  if (stat(path.c_str(), &status) != 0) return {};
  return {static_cast<std::int64_t>(status.st_ino), status.st_size, status.st_mtim.tv_sec,
          status.st_mtim.tv_nsec};
}

Descriptor lock_folder(const fs::path& folder) {
  std::error_code failure;
  // Given a path that ends in ".", libstdc++ 12 crashes if somebody else makes the folder at the same time.
  create_directories(folder, failure);
  Descriptor lock(open((folder / ".").c_str(), O_RDONLY | O_CLOEXEC));
  if (!lock.is_open()) {
    throw CannotWrite("cannot use the folder {}: {}", folder.string(),
                      failure ? failure.message() : std::strerror(errno));
  }
  flock(lock.get(), LOCK_EX);
  return lock;
}

Descriptor try_lock_file(const fs::path& file) {
  Descriptor lock(open(file.c_str(), O_RDONLY | O_CLOEXEC));
  return flock(lock.get(), LOCK_EX | LOCK_NB) == 0 ? std::move(lock) : Descriptor();
}

}  // namespace sidelong
