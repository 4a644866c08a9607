#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "shared/sim/keys.hpp"

// The INPUTS format has a line for each run of ticks with the same keys, such as "30 R", "12 RJ" or "5 -". In
// memory it is a list of each tick's keys.
namespace sidelong {

inline constexpr std::size_t max_input_ticks = 10'000'000;

// Parses INPUTS text. Throws Error, which names the line.
std::vector<Keys> parse_inputs(std::string_view text);

// Reads an INPUTS file. Throws Error, which names the file and the line.
std::vector<Keys> read_inputs(const std::filesystem::path& path);

std::string format_inputs(std::span<const Keys> ticks);

}  // namespace sidelong
