#pragma once

#include <span>

#include "client/session/session.hpp"

// What --report writes, as JSON.
namespace sidelong {

// Formats the report of a windowed client that has drawn `frames` frames.
std::string format_report(const SessionReport& report, std::uint64_t frames);

// Formats the reports of headless clients.
std::string format_reports(std::span<const SessionReport> reports);

}  // namespace sidelong
