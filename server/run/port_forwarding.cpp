#include "server/run/port_forwarding.hpp"

#include <array>
#include <condition_variable>
#include <mutex>
#include <thread>

#include <arpa/inet.h>
#include <miniupnpc/miniupnpc.h>
#include <miniupnpc/upnpcommands.h>
#include <miniupnpc/upnperrors.h>

#include "shared/base/descriptor.hpp"
#include "shared/base/error.hpp"
#include "shared/base/text.hpp"

namespace sidelong {
namespace {

constexpr int search_ms = 2000;
constexpr unsigned char search_hops = 2;
// If the program is killed, the router forgets the port by itself.
constexpr std::chrono::seconds lease{1200};
constexpr int only_permanent_leases = 725;

// Whether there is a route to search on; sends nothing. With no route, miniupnpc's search would print errors
// of its own.
bool can_search() {
  const Descriptor probe(socket(AF_INET, SOCK_DGRAM | SOCK_CLOEXEC, 0));
  const sockaddr_in routers{AF_INET, htons(1900), {inet_addr("239.255.255.250")}};
  return connect(probe.get(), reinterpret_cast<const sockaddr*>(&routers), sizeof routers) == 0;
}

// A router's UPnP service. Its calls block, and throw Error.
class Router {
 public:
  Router() {
    if (!can_search()) throw Error("this machine has no route to a router");
    const std::unique_ptr<UPNPDev, void (*)(UPNPDev*)> devices(
        upnpDiscover(search_ms, nullptr, nullptr, UPNP_LOCAL_PORT_ANY, 0, search_hops, nullptr),
        freeUPNPDevlist);
#if MINIUPNPC_API_VERSION >= 18
    const int found = UPNP_GetValidIGD(devices.get(), &urls_, &data_, own_.data(), own_.size(), nullptr, 0);
#else
    const int found = UPNP_GetValidIGD(devices.get(), &urls_, &data_, own_.data(), own_.size());
#endif
    if (found > 0 && data_.first.servicetype[0] != '\0') return;
    FreeUPNPUrls(&urls_);
    throw Error("no router answered by UPnP");
  }
  Router(const Router&) = delete;
  Router& operator=(const Router&) = delete;
  ~Router() { FreeUPNPUrls(&urls_); }

  void forward(const std::string& port) const {
    const auto add = [&](std::chrono::seconds duration) {
      return UPNP_AddPortMapping(urls_.controlURL, data_.first.servicetype, port.c_str(), port.c_str(),
                                 own_.data(), "Sidelong", "UDP", nullptr,
                                 std::to_string(duration.count()).c_str());
    };
    int result = add(lease);
    if (result == only_permanent_leases) result = add({});
    if (result == UPNPCOMMAND_SUCCESS) return;
    const char* const words = strupnperror(result);
    throw Error("the router refused (UPnP error {}, {})", result, words ? words : "unknown");
  }

  void stop_forwarding(const std::string& port) const {
    UPNP_DeletePortMapping(urls_.controlURL, data_.first.servicetype, port.c_str(), "UDP", nullptr);
  }

  // Returns an empty string if the router does not say.
  std::string outside_address() const {
    std::array<char, 40> address{};
    UPNP_GetExternalIPAddress(urls_.controlURL, data_.first.servicetype, address.data());
    return clean_text(address.data(), address.size());
  }

 private:
  UPNPUrls urls_{};
  IGDdatas data_{};
  std::array<char, 64> own_{};
};

// Whether the address is in a private range, or in the carrier-grade NAT range.
bool is_behind_another_router(const std::string& address) {
  const std::uint32_t number = ntohl(inet_addr(address.c_str()));
  return number >> 24 == 10 || number >> 20 == 0xAC1 || number >> 16 == 0xC0A8 || number >> 22 == 0x191;
}

std::string forwarding_message(const std::string& outside, const std::string& port) {
  if (outside.empty()) return fmt::format("the router forwards UDP port {}", port);
  if (is_behind_another_router(outside)) {
    return fmt::format(
        "the router forwards {}:{}, but it is behind another router, which must forward it too", outside,
        port);
  }
  return fmt::format("the router forwards the port; friends on the internet can join {}:{}", outside, port);
}

}  // namespace

// State shared with the thread, which outlives its owner if a router is slow to answer.
struct PortForwarding::Shared {
  std::mutex mutex;
  std::condition_variable changed;
  Status status{.text = "asking the router to forward the port"};
  bool is_wanted = true;
  bool needs_removing = false;

  template <typename Field>
  void set(Field& field, Field value) {
    const std::scoped_lock lock(mutex);
    field = std::move(value);
    changed.notify_all();
  }

  bool is_still_wanted_after(std::chrono::seconds wait) {
    std::unique_lock lock(mutex);
    changed.wait_for(lock, wait, [this] { return !is_wanted; });
    needs_removing |= is_wanted;
    return is_wanted;
  }

  void keep_forwarded(const std::string& port) {
    try {
      const Router router;
      if (!is_still_wanted_after({})) return;
      do {
        router.forward(port);
        set(status, {Status::State::forwarded, forwarding_message(router.outside_address(), port)});
      } while (is_still_wanted_after(lease / 2));
      router.stop_forwarding(port);
    } catch (const Error& error) {
      set(status, {Status::State::failed,
                   fmt::format("{}; forward UDP port {} in the router's settings", error.what(), port)});
    }
    set(needs_removing, false);
  }
};

PortForwarding::PortForwarding(std::uint16_t port) : shared_(std::make_shared<Shared>()) {
  std::thread([shared = shared_, port] { shared->keep_forwarded(std::to_string(port)); }).detach();
}

PortForwarding::~PortForwarding() {
  shared_->set(shared_->is_wanted, false);
  std::unique_lock lock(shared_->mutex);
  shared_->changed.wait_for(lock, std::chrono::seconds(2), [this] { return !shared_->needs_removing; });
}

PortForwarding::Status PortForwarding::status() const {
  const std::scoped_lock lock(shared_->mutex);
  return shared_->status;
}

}  // namespace sidelong
