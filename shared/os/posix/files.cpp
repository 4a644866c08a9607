#include "shared/os/files.hpp"

#include <cerrno>
#include <cstdio>
#include <cstring>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "shared/base/owned.hpp"
#include "shared/base/write_failures.hpp"

namespace sidelong {
namespace {

namespace fs = std::filesystem;

// Returns false on failure, with the cause in errno.
bool write_all(const fs::path& path, int flags, ByteSpan content, Readers readers) {
  const mode_t mode = readers == Readers::owner ? 0600 : 0666;
  const int descriptor = open(path.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC | flags, mode);
  if (descriptor < 0) return false;
  const Owned<std::FILE, std::fclose> file(fdopen(descriptor, "wb"));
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

void Descriptor::close() const { ::close(number_); }

Bytes read_up_to(const fs::path& path, std::size_t size) {
  const Owned<std::FILE, std::fclose> file(std::fopen(path.c_str(), "rbe"));
  Bytes content(size);
  if (file && size > 0) content.resize(std::fread(content.data(), 1, size, file.get()));
  if (!file || std::ferror(file.get()))
    throw Error("cannot read {}: {}", path.string(), std::strerror(errno));
  return content;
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
