#include "shared/keys/token_slot.hpp"

#include <fcntl.h>
#include <sys/file.h>

#include "shared/base/error.hpp"
#include "shared/crypto/identity.hpp"
#include "shared/keys/key_file.hpp"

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
    lock_ = Descriptor(open(file.c_str(), O_RDONLY | O_CLOEXEC));
    if (flock(lock_.get(), LOCK_EX | LOCK_NB) == 0) return;
  }
  token_ = random_digest();
}

}  // namespace sidelong
