#pragma once

#include <stdexcept>
#include <utility>

#include <fmt/core.h>

namespace sidelong {

// A failure that the user can act on. Its text is one line: the cause, and what to do.
class Error : public std::runtime_error {
 public:
  template <typename... Args>
  explicit Error(fmt::format_string<Args...> text, Args&&... args)
      : std::runtime_error(fmt::format(text, std::forward<Args>(args)...)) {}
};

}  // namespace sidelong
