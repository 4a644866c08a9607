#include "shared/keys/known_servers.hpp"

#include <map>

#include "shared/base/error.hpp"
#include "shared/base/text.hpp"
#include "shared/crypto/identity.hpp"
#include "shared/keys/key_file.hpp"
#include "shared/os/files.hpp"

namespace sidelong {
namespace {

constexpr std::string_view known_servers_kind = "known-servers";

using KeysByServer = std::map<std::string, Digest>;

KeysByServer read_known_servers(const std::filesystem::path& file) {
  if (std::error_code ignored; !exists(file, ignored)) return {};
  const std::vector<std::string> words = read_key_file(file, known_servers_kind);
  KeysByServer keys;
  for (std::size_t at = 0; at < words.size(); at += 2) {
    const std::optional<Digest> key = at + 1 < words.size() ? digest_from_hex(words[at + 1]) : std::nullopt;
    if (!key)
      throw Error("{} is damaged: {} has no key; remove that line", file.string(), clean_text(words[at], 80));
    keys[words[at]] = *key;
  }
  return keys;
}

void write_known_servers(const std::filesystem::path& file, const KeysByServer& keys) {
  std::string lines;
  for (const auto& [server, key] : keys) lines += fmt::format("{} {}\n", server, to_hex(key));
  write_key_file(file, known_servers_kind, lines);
}

}  // namespace

bool KnownServers::trusts(const Address& server, const Digest& key) const {
  try {
    const Descriptor lock = lock_folder(file_.parent_path());
    KeysByServer keys = read_known_servers(file_);
    const auto [known, is_new] = keys.try_emplace(to_string(server), key);
    if (is_new) write_known_servers(file_, keys);
    return known->second == key;
  } catch (const CannotWrite& error) {
    write_failures_->note(error.what());
    return true;  // only a new server's key is written
  }
}

void KnownServers::forget(const Address& server) const {
  const Descriptor lock = lock_folder(file_.parent_path());
  KeysByServer keys = read_known_servers(file_);
  if (keys.erase(to_string(server)) > 0) write_known_servers(file_, keys);
}

}  // namespace sidelong
