#include "server/run/port_forwarding.hpp"

#include <algorithm>
#include <array>
#include <condition_variable>
#include <cstdlib>
#include <mutex>
#include <optional>
#include <span>
#include <thread>

#include <arpa/inet.h>
#include <miniupnpc/miniupnpc.h>
#include <miniupnpc/upnpcommands.h>
#include <miniupnpc/upnperrors.h>
#include <miniupnpc/upnpreplyparse.h>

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
constexpr Time first_retry = std::chrono::seconds(15);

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
    int result = add_mapping(port, lease);
    if (result == only_permanent_leases) result = add_mapping(port, {});
    if (result == UPNPCOMMAND_SUCCESS) return;
    if (result == UPNPCOMMAND_INVALID_RESPONSE)
      throw Error("the router did not confirm it, and may want a login");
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
  // UPNP_AddPortMapping takes any answer with no error code for success, even the page of an HTTP 401.
  int add_mapping(const std::string& port, std::chrono::seconds duration) const {
    const std::string seconds = std::to_string(duration.count());
    std::array<UPNParg, 9> arguments{{{"NewRemoteHost", ""},
                                      {"NewExternalPort", port.c_str()},
                                      {"NewProtocol", "UDP"},
                                      {"NewInternalPort", port.c_str()},
                                      {"NewInternalClient", own_.data()},
                                      {"NewEnabled", "1"},
                                      {"NewPortMappingDescription", "Sidelong"},
                                      {"NewLeaseDuration", seconds.c_str()}}};
    int size = 0;
    const std::unique_ptr<char, void (*)(void*)> answer(
        simpleUPnPcommand(
#if MINIUPNPC_API_VERSION < 19
            -1,
#endif
            urls_.controlURL, data_.first.servicetype, "AddPortMapping", arguments.data(), &size),
        std::free);
    if (!answer) return UPNPCOMMAND_HTTP_ERROR;
    NameValueParserData values{};
    ParseNameValue(answer.get(), size, &values);
    const char* const code = GetValueFromNameValueList(&values, "errorCode");
    const int error = code ? std::atoi(code) : UPNPCOMMAND_SUCCESS;
    ClearNameValueList(&values);
    const std::string_view text(answer.get(), size);
    const bool is_confirmed = text.find("Envelope") != text.npos && text.find("Fault") == text.npos;
    return error != UPNPCOMMAND_SUCCESS || is_confirmed ? error : UPNPCOMMAND_INVALID_RESPONSE;
  }

  UPNPUrls urls_{};
  IGDdatas data_{};
  std::array<char, 64> own_{};
};

struct Range {
  const char* first;
  int bits;
};

// Private ranges, then those of a provider that shares one address: carrier-grade NAT and DS-Lite.
constexpr std::array<Range, 5> behind_another_router{
    {{"10.0.0.0", 8}, {"172.16.0.0", 12}, {"192.168.0.0", 16}, {"100.64.0.0", 10}, {"192.0.0.0", 24}}};
// What routers report while their line is down. The last also holds what is no address at all.
constexpr std::array<Range, 4> not_connected{
    {{"0.0.0.0", 8}, {"127.0.0.0", 8}, {"169.254.0.0", 16}, {"224.0.0.0", 3}}};

bool is_in(std::span<const Range> ranges, const std::string& address) {
  return std::ranges::any_of(ranges, [&](const Range& range) {
    return ntohl(inet_addr(address.c_str()) ^ inet_addr(range.first)) >> (32 - range.bits) == 0;
  });
}

PortForwarding::Status status_after_forwarding(const std::string& outside, const std::string& port) {
  using enum PortForwarding::Status::State;
  if (outside.empty()) return {forwarded, fmt::format("the router forwards UDP port {}", port)};
  if (is_in(not_connected, outside)) return {failed, "the router is not connected to the internet"};
  if (is_in(behind_another_router, outside)) {
    return {forwarded,
            fmt::format("the router forwards UDP port {}, but it is behind another router, which must "
                        "too; if that is your provider's, use IPv6 or a room on a public server",
                        port)};
  }
  return {forwarded,
          fmt::format("the router forwards the port; friends on the internet can join {}:{}", outside, port)};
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

  bool is_still_wanted_after(Time wait) {
    std::unique_lock lock(mutex);
    changed.wait_for(lock, wait, [this] { return !is_wanted; });

    return is_wanted;
  }

  void keep_forwarded(const std::string& port, Time renew_every) {
    std::optional<Router> router;
    bool is_mapped = false;
    Time retry_after = first_retry;
    for (Time wait{}; is_still_wanted_after(wait);) {
      Status next;
      try {
        if (!router) router.emplace();
        set(needs_removing, true);
        if (!is_still_wanted_after({})) break;
        router->forward(port);
        next = status_after_forwarding(router->outside_address(), port);
      } catch (const Error& error) {
        router.reset();  // one that has restarted may listen on another port
        set(needs_removing, false);
        next = {Status::State::failed,
                fmt::format("{}; forward UDP port {} in the router's settings", error.what(), port)};
      }
      const bool has_failed = next.state == Status::State::failed;
      wait = has_failed ? std::min(retry_after, renew_every) : renew_every;
      retry_after = has_failed ? 2 * wait : first_retry;
      is_mapped = router.has_value();
      set(status, next);
    }
    if (is_mapped) router->stop_forwarding(port);
    set(needs_removing, false);
  }
};

PortForwarding::PortForwarding(std::uint16_t port, Time renew_every) : shared_(std::make_shared<Shared>()) {
  std::thread([shared = shared_, port, renew_every] {
    shared->keep_forwarded(std::to_string(port), renew_every);
  }).detach();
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
