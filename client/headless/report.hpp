#pragma once

#include <span>

#include "client/session/session.hpp"

// What --report writes, as JSON.
namespace sidelong {

// For a window, which has drawn `frames`.
std::string format_report(const SessionReport& report, std::uint64_t frames);

// For headless clients.
std::string format_reports(std::span<const SessionReport> reports);

}  // namespace sidelong
