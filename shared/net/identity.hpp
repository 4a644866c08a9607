#pragma once

#include <filesystem>
#include <optional>

#include "shared/base/bytes.hpp"
#include "shared/base/folders.hpp"

namespace sidelong {

// A lasting Ed25519 key pair. Its public key is who a client or a server is.
struct Identity {
  Digest key{};
  std::array<std::uint8_t, 64> secret{};
};

// A new one that is saved nowhere.
Identity make_identity();

// Reads the file, or makes it for its owner's eyes only. Processes that start together get the same
// identity. Throws Error if the file is damaged or from a newer version, and leaves it untouched.
Identity load_identity(const std::filesystem::path& file);

inline Identity player_identity(const Folders& folders) { return load_identity(folders.data / "player.key"); }
inline Identity server_identity(const Folders& folders) { return load_identity(folders.data / "server.key"); }

Digest random_digest();

// Nothing unless the text is 64 hexadecimal digits.
std::optional<Digest> digest_from_hex(std::string_view text);

}  // namespace sidelong
