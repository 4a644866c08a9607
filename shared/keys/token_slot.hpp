#pragma once

#include "shared/base/bytes.hpp"
#include "shared/os/descriptor.hpp"
#include "shared/os/folders.hpp"

namespace sidelong {

// Locks the first saved reconnect token that no other running client holds. A client that restarts after a
// crash gets the one it had, and a second window gets another. Keep it for as long as the program runs.
class TokenSlot {
 public:
  // Where nothing can be saved, the token is new and lasts for this run.
  explicit TokenSlot(const Folders& folders);

  const Digest& token() const { return token_; }

 private:
  Descriptor lock_;
  Digest token_{};
};

}  // namespace sidelong
