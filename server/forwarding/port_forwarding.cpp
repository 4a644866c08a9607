#include "server/forwarding/port_forwarding.hpp"

#include <algorithm>
#include <array>
#include <condition_variable>
#include <cstdlib>
#include <mutex>
#include <optional>
#include <thread>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <miniupnpc/miniupnpc.h>
#include <miniupnpc/upnpcommands.h>
#include <miniupnpc/upnperrors.h>
#include <miniupnpc/upnpreplyparse.h>

#include "shared/base/error.hpp"
#include "shared/base/text.hpp"
#include "shared/os/udp_pipe.hpp"

namespace sidelong {
namespace {

constexpr int search_ms = 2000;
constexpr unsigned char search_hops = 2;
// If the program is killed, the router forgets the port by itself.
constexpr std::chrono::seconds lease{1200};
constexpr int only_permanent_leases = 725;
constexpr Time first_retry = std::chrono::seconds(15);

struct Mapping {
  std::string port;
  std::vector<const char*> protocols;

  std::string title() const { return fmt::format("{} port {}", fmt::join(protocols, " and "), port); }
};

// Sends nothing. With no route, miniupnpc's search would print errors of its own.
void require_route() {
  try {
    connect_udp_pipe({*parse_ip("239.255.255.250"), 1900});
  } catch (const Error&) {
    throw Error("this machine has no route to a router");
  }
}

// A router's UPnP service. Its calls block, and throw Error.
class Router {
 public:
  Router() {
    require_route();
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

  void forward(const std::string& port, const char* protocol) const {
    int result = add_mapping(port, protocol, lease);
    if (result == only_permanent_leases) result = add_mapping(port, protocol, {});
    if (result == UPNPCOMMAND_SUCCESS) return;
    if (result == UPNPCOMMAND_INVALID_RESPONSE)
      throw Error("the router did not confirm it, and may want a login");
    const char* const words = strupnperror(result);
    throw Error("the router refused (UPnP error {}, {})", result, words ? words : "unknown");
  }

  void stop_forwarding(const std::string& port, const char* protocol) const {
    UPNP_DeletePortMapping(urls_.controlURL, data_.first.servicetype, port.c_str(), protocol, nullptr);
  }

  // Returns an empty string if the router does not say.
  std::string outside_address() const {
    std::array<char, 40> address{};
    UPNP_GetExternalIPAddress(urls_.controlURL, data_.first.servicetype, address.data());
    return clean_text(address.data(), address.size());
  }

 private:
  // UPNP_AddPortMapping takes any answer with no error code for success, even the page of an HTTP 401.
  int add_mapping(const std::string& port, const char* protocol, std::chrono::seconds duration) const {
    const std::string seconds = std::to_string(duration.count());
    std::array<UPNParg, 9> arguments{{{"NewRemoteHost", ""},
                                      {"NewExternalPort", port.c_str()},
                                      {"NewProtocol", protocol},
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

// Whether this is what routers report while their line is down.
bool is_unconnected(const std::optional<IpAddress>& ip) {
  return !ip || ip->is_in("0.0.0.0", 8) || ip->is_loopback() || ip->is_in("169.254.0.0", 16) ||
         ip->is_in("224.0.0.0", 3);
}

PortForwarding::Status status_after_forwarding(const std::string& outside, const Mapping& mapping) {
  using enum PortForwarding::Status::State;
  if (outside.empty()) return {forwarded, "the router forwards " + mapping.title()};
  if (is_unconnected(parse_ip(outside))) return {failed, "the router is not connected to the internet"};
  if (!parse_ip(outside)->is_public()) {
    return {forwarded, fmt::format("the router forwards {}, but it is behind another router, which must "
                                   "too; if that is your provider's, use IPv6 or a room on a public server",
                                   mapping.title())};
  }
  const std::string address = fmt::format("{}:{}", outside, mapping.port);
  const std::string way_in =
      mapping.protocols.size() > 1 ? fmt::format("open http://{}/", address) : "join " + address;
  return {forwarded, "the router forwards the port; friends on the internet can " + way_in, address};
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

  void keep_forwarded(const Mapping& mapping, Time renew_every) {
    std::optional<Router> router;
    std::size_t mapped = 0;  // how many of the protocols
    Time retry_after = first_retry;
    for (Time wait{}; is_still_wanted_after(wait);) {
      Status next;
      try {
        if (!router) router.emplace();
        set(needs_removing, true);
        if (!is_still_wanted_after({})) break;
        for (mapped = 0; mapped < mapping.protocols.size(); ++mapped)
          router->forward(mapping.port, mapping.protocols[mapped]);
        next = status_after_forwarding(router->outside_address(), mapping);
      } catch (const Error& error) {
        if (mapped == 0) router.reset();  // one that has restarted may listen on another port
        set(needs_removing, mapped > 0);
        next = {Status::State::failed,
                fmt::format("{}; forward {} in the router's settings", error.what(), mapping.title())};
      }
      const bool has_failed = next.state == Status::State::failed;
      wait = has_failed ? std::min(retry_after, renew_every) : renew_every;
      retry_after = has_failed ? 2 * wait : first_retry;

      set(status, next);
    }
    while (mapped > 0) router->stop_forwarding(mapping.port, mapping.protocols[--mapped]);
    set(needs_removing, false);
  }
};

PortForwarding::PortForwarding(std::uint16_t port, Protocols protocols, Time renew_every)
    : shared_(std::make_shared<Shared>()) {
  Mapping mapping{std::to_string(port), {"UDP"}};
  if (protocols == Protocols::udp_and_tcp) mapping.protocols.push_back("TCP");
  std::thread([shared = shared_, mapping, renew_every] {
    shared->keep_forwarded(mapping, renew_every);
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
