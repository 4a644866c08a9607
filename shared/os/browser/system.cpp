// What a page has in place of shared/os/linux: one thread, files in memory, and no sockets.
#include "shared/base/error.hpp"
#include "shared/os/interfaces.hpp"
#include "shared/os/name_lookup.hpp"
#include "shared/os/process.hpp"
#include "shared/os/udp_pipe.hpp"

namespace sidelong {
namespace {

[[noreturn]] void refuse_sockets() { throw Error("a page cannot open sockets; host from the desktop game"); }

}  // namespace

// The build embeds the levels under /share/sidelong.
std::filesystem::path program_path() { return "/bin/sidelong"; }

std::size_t usable_cores() { return 1; }

bool has_threads() { return false; }

bool has_ipv6() { return false; }

std::vector<Interface> working_interfaces() { return {}; }

std::future<std::vector<IpAddress>> resolve_host(const std::string& /*host*/) { refuse_sockets(); }

std::unique_ptr<Pipe> bind_udp_pipe(const IpAddress& /*ip*/, std::uint16_t& /*port*/) { refuse_sockets(); }

std::unique_ptr<Pipe> connect_udp_pipe(const Route& /*server*/) { refuse_sockets(); }

}  // namespace sidelong
