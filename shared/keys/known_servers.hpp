#pragma once

#include <filesystem>

#include "shared/base/bytes.hpp"
#include "shared/net/address.hpp"
#include "shared/os/folders.hpp"

namespace sidelong {

// Servers' public keys by address, trusted on first use like SSH's known_hosts. Calls throw Error if the file
// is damaged or is from a newer version.
class KnownServers {
 public:
  explicit KnownServers(const Folders& folders)
      : file_(folders.data / "known_servers.txt"), write_failures_(folders.write_failures) {}

  // Stores the key of a new server. Returns false if the server had another key before.
  bool trusts(const Address& server, const Digest& key) const;
  // Removes the server's key, once the player has accepted that it changed. Throws CannotWrite.
  void forget(const Address& server) const;

  const std::filesystem::path& file() const { return file_; }

 private:
  std::filesystem::path file_;
  std::shared_ptr<WriteFailures> write_failures_;
};

}  // namespace sidelong
