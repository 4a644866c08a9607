#pragma once

#include "shared/base/folders.hpp"
#include "shared/crypto/identity.hpp"
#include "shared/keys/key_file.hpp"

namespace sidelong {

// Reads the key file, or creates it with mode 0600. Processes that start together get the same
// identity. Throws Error if the file is damaged or from a newer version, and leaves it untouched.
inline Identity load_identity(const std::filesystem::path& file) {
  return identity_from(load_secret(file, "secret-key"));
}

inline Identity player_identity(const Folders& folders) { return load_identity(folders.data / "player.key"); }
inline Identity server_identity(const Folders& folders) { return load_identity(folders.data / "server.key"); }

}  // namespace sidelong
