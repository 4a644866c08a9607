#pragma once

#include <filesystem>

#include "shared/base/bytes.hpp"
#include "shared/base/folders.hpp"
#include "shared/net/address.hpp"

namespace sidelong {

// The keys that servers showed before, by address. Calls throw Error if the file is damaged, from a newer
// version or cannot be written.
class KnownServers {
 public:
  explicit KnownServers(const Folders& folders) : file_(folders.data / "known_servers.txt") {}

  // Remembers the key of a server that is new. False if the server had another key before.
  bool trusts(const Address& server, const Digest& key) const;
  // For when the player accepts that the key has changed.
  void forget(const Address& server) const;

  const std::filesystem::path& file() const { return file_; }

 private:
  std::filesystem::path file_;
};

}  // namespace sidelong
