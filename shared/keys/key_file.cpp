#include "shared/keys/key_file.hpp"

#include <iterator>
#include <sstream>

#include "shared/base/error.hpp"
#include "shared/base/format_version.hpp"
#include "shared/base/text.hpp"
#include "shared/crypto/identity.hpp"
#include "shared/os/files.hpp"

namespace sidelong {
namespace {

constexpr int key_file_format = 1;
constexpr std::size_t max_key_file = 4 << 20;

}  // namespace

std::vector<std::string> read_key_file(const std::filesystem::path& file, std::string_view kind) {
  std::istringstream words{std::string(text_of(read_file(file, max_key_file)))};
  std::string title;
  int format = 0;
  if (!(words >> title >> format) || !title.ends_with(fmt::format("sidelong-{}", kind))) {
    throw Error("{} is damaged: it does not begin with sidelong-{}; restore it or move it away",
                file.string(), kind);
  }
  refuse_if_newer(file.string(), format, key_file_format);
  return {std::istream_iterator<std::string>(words), {}};
}

void write_key_file(const std::filesystem::path& file, std::string_view kind, std::string_view lines) {
  write_file(file, bytes_of(fmt::format("sidelong-{} {}\n{}", kind, key_file_format, lines)), Readers::owner);
}

Digest load_secret(const std::filesystem::path& file, std::string_view kind) {
  std::error_code ignored;  // writing names the cause
  if (!exists(file, ignored)) {
    const Descriptor lock = lock_folder(file.parent_path());
    if (!exists(file, ignored)) write_key_file(file, kind, to_hex(random_digest()) + '\n');
  }
  const std::vector<std::string> words = read_key_file(file, kind);
  const std::optional<Digest> secret = words.size() == 1 ? digest_from_hex(words.front()) : std::nullopt;
  if (!secret) throw Error("{} is damaged: it holds no {}; restore it or move it away", file.string(), kind);
  return *secret;
}

}  // namespace sidelong
