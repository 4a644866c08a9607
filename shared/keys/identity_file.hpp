#pragma once

#include "shared/crypto/identity.hpp"
#include "shared/keys/key_file.hpp"
#include "shared/os/folders.hpp"

namespace sidelong {

// Reads the key file, or creates it with mode 0600. Processes that start together get the same
// identity. Throws Error if the file is damaged or from a newer version, and leaves it untouched.
inline Identity load_identity(const std::filesystem::path& file) {
  return identity_from(load_secret(file, "secret-key"));
}

// Where the key cannot be stored, makes one that lasts only for this run.
inline Identity identity_in(const Folders& folders, const char* name) {
  try {
    return load_identity(folders.data / name);
  } catch (const CannotWrite& error) {
    folders.write_failures->note(error.what());
    return make_identity();
  }
}

inline Identity player_identity(const Folders& folders) { return identity_in(folders, "player.key"); }
inline Identity server_identity(const Folders& folders) { return identity_in(folders, "server.key"); }

}  // namespace sidelong
