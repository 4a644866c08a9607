#pragma once

#include <cstdint>
#include <string_view>

#include "shared/base/error.hpp"

namespace sidelong {

// A file or a packed level was made by a later release.
class NewerFormat : public Error {
 public:
  using Error::Error;
};

// Throws NewerFormat if `version` is above `newest`, the highest that this release reads. `subject` starts
// the message: a file's name, or "it" where the caller adds the name.
inline void refuse_if_newer(std::string_view subject, std::int64_t version, std::int64_t newest) {
  if (version <= newest) return;
  throw NewerFormat("{} has format {}, from a newer Sidelong, and this one reads up to {}; update Sidelong",
                    subject, version, newest);
}

}  // namespace sidelong
