#pragma once

#include <filesystem>

#include "shared/base/bytes.hpp"
#include "shared/base/folders.hpp"
#include "shared/net/address.hpp"

namespace sidelong {

// Servers' public keys by address, trusted on first use like SSH's known_hosts. Calls throw Error if the file
// is damaged, is from a newer version or cannot be written.
class KnownServers {
 public:
  explicit KnownServers(const Folders& folders) : file_(folders.data / "known_servers.txt") {}

  // Stores the key of a new server. Returns false if the server had another key before.
  bool trusts(const Address& server, const Digest& key) const;
  // Removes the server's key, once the player has accepted that it changed.
  void forget(const Address& server) const;

  const std::filesystem::path& file() const { return file_; }

 private:
  std::filesystem::path file_;
};

}  // namespace sidelong
