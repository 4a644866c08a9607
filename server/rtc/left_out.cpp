#include "server/rtc/rtc.hpp"

namespace sidelong {

std::unique_ptr<Rtc> start_rtc(const IpAddress& /*bound*/, const std::optional<Route>& /*stun*/) {
  return nullptr;
}

}  // namespace sidelong
