#pragma once

#include <memory>

namespace sidelong {

template <auto Release>
struct Releaser {
  void operator()(auto* handle) const { Release(handle); }
};

// Owns an object of a C library, and frees it with `Release`.
template <typename T, auto Release>
using Owned = std::unique_ptr<T, Releaser<Release>>;

}  // namespace sidelong
