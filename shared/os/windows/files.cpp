#include "shared/os/files.hpp"

#include <bit>

#include <winsock2.h>

#include "shared/base/write_failures.hpp"

namespace sidelong {
namespace {

namespace fs = std::filesystem;

// A virus scanner or another reader holds a file for a moment, during which it cannot be replaced.
constexpr int replace_attempts = 50;
constexpr DWORD replace_pause_ms = 10;

HANDLE handle_of(const Descriptor& file) { return LongToHandle(file.get()); }

std::string last_error() { return std::system_category().message(static_cast<int>(GetLastError())); }

Descriptor open_file(const fs::path& path, DWORD access, DWORD creation, DWORD attributes = 0) {
  constexpr DWORD shared = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
  return Descriptor(
      HandleToLong(CreateFileW(path.c_str(), access, shared, nullptr, creation, attributes, nullptr)));
}

// Returns the cause of a failure, or nothing.
std::string write_all(const Descriptor& file, ByteSpan content) {
  DWORD written = 0;
  const bool has_worked =
      file.is_open() && WriteFile(handle_of(file), content.data(), content.size(), &written, nullptr) &&
      (GetFileType(handle_of(file)) != FILE_TYPE_DISK || FlushFileBuffers(handle_of(file)));
  return has_worked ? "" : last_error();
}

std::string move_over(const fs::path& from, const fs::path& to) {
  for (int attempt = 1;; ++attempt) {
    if (MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) return "";
    if (attempt == replace_attempts) return last_error();
    Sleep(replace_pause_ms);
  }
}

std::string replace_file(const fs::path& path, ByteSpan content) {
  std::error_code ignored;  // the write names the cause
  fs::create_directories(path.parent_path(), ignored);
  const fs::path temporary = path.parent_path() / fmt::format(".sidelong-{}.part", GetCurrentThreadId());
  std::string cause = write_all(open_file(temporary, GENERIC_WRITE, CREATE_ALWAYS), content);
  if (cause.empty()) cause = move_over(temporary, path);
  if (!cause.empty()) fs::remove(temporary, ignored);
  return cause;
}

// Such as NUL, CON or a named pipe.
bool is_device(const fs::path& path) {
  std::error_code ignored;
  return fs::absolute(path, ignored).string().starts_with(R"(\\.\)");
}

// A lock here also stops readers, so it is on a byte far beyond the file's end.
bool lock_file(const Descriptor& file, DWORD flags) {
  OVERLAPPED place{};
  place.OffsetHigh = 1;
  return file.is_open() && LockFileEx(handle_of(file), LOCKFILE_EXCLUSIVE_LOCK | flags, 0, 1, 0, &place);
}

}  // namespace

void Descriptor::close() const {
  if (closesocket(number_) != 0) CloseHandle(handle_of(*this));
}

// The C library could not open a file while somebody replaces it.
Bytes read_up_to(const fs::path& path, std::size_t size) {
  Bytes content(size);
  DWORD read = 0;
  const Descriptor file = open_file(path, GENERIC_READ, OPEN_EXISTING);
  if (!file.is_open() || !ReadFile(handle_of(file), content.data(), size, &read, nullptr)) {
    const std::string cause = last_error();
    throw Error("cannot read {}: {}", path.string(), cause);
  }
  content.resize(read);
  return content;
}

// A file takes its readers from its folder, and the user's own folders are private.
void write_file(const fs::path& path, ByteSpan content, Readers /*readers*/) {
  const std::string cause = is_device(path)
                                ? write_all(open_file(path, GENERIC_WRITE, OPEN_EXISTING), content)
                                : replace_file(path, content);
  if (!cause.empty()) throw CannotWrite("cannot write {}: {}", path.string(), cause);
}

bool would_overwrite(const fs::path& path) {
  std::error_code failure;
  return !is_device(path) && fs::file_size(path, failure) > 0 && !failure;
}

FileStamp stamp_of(const fs::path& path) {
  BY_HANDLE_FILE_INFORMATION status{};
  GetFileInformationByHandle(handle_of(open_file(path, FILE_READ_ATTRIBUTES, OPEN_EXISTING)), &status);
  return {status.nFileIndexHigh, status.nFileIndexLow, status.nFileSizeLow,
          std::bit_cast<std::int64_t>(status.ftLastWriteTime)};
}

// A folder cannot be locked, so a hidden file stands for it.
Descriptor lock_folder(const fs::path& folder) {
  std::error_code failure;
  create_directories(folder, failure);
  Descriptor file = open_file(folder / ".sidelong.lock", GENERIC_READ, OPEN_ALWAYS, FILE_ATTRIBUTE_HIDDEN);
  if (lock_file(file, 0)) return file;
  const std::string cause = last_error();
  throw CannotWrite("cannot use the folder {}: {}", folder.string(), failure ? failure.message() : cause);
}

Descriptor try_lock_file(const fs::path& file) {
  Descriptor lock = open_file(file, GENERIC_READ, OPEN_EXISTING);
  return lock_file(lock, LOCKFILE_FAIL_IMMEDIATELY) ? std::move(lock) : Descriptor();
}

}  // namespace sidelong
