#pragma once

#include <utility>

namespace sidelong {

// Whether a TCP server needs SO_REUSEADDR to start again at once. On Windows it does not, and the option
// would let it take a port that another program listens on.
#ifdef _WIN32
inline constexpr bool restarts_need_address_reuse = false;
#else
inline constexpr bool restarts_need_address_reuse = true;
#endif

// Owns an open file or socket. Windows' handles fit in 32 bits too.
class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor() {
    if (is_open()) close();
  }

  bool is_open() const { return number_ >= 0; }
  int get() const { return number_; }
  int release() { return std::exchange(number_, -1); }

 private:
  void close() const;

  int number_;
};

}  // namespace sidelong
