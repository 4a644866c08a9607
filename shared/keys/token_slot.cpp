#include "shared/keys/token_slot.hpp"

#include "shared/base/error.hpp"
#include "shared/crypto/identity.hpp"
#include "shared/keys/key_file.hpp"
#include "shared/os/files.hpp"

namespace sidelong {

TokenSlot::TokenSlot(const Folders& folders) {
  constexpr int max_windows = 16;
  for (int slot = 1; slot <= max_windows; ++slot) {
    const std::filesystem::path file = folders.data / "tokens" / fmt::format("{}.token", slot);
    try {
      token_ = load_secret(file, "token");
    } catch (const Error&) {
      continue;  // a token is not worth refusing to play over
    }
    lock_ = try_lock_file(file);
    if (lock_.is_open()) return;
  }
  token_ = random_digest();
}

}  // namespace sidelong
