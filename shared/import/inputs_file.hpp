#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "shared/level/mode_id.hpp"
#include "shared/sim/keys.hpp"

// The INPUTS format has a line for each run of ticks with the same keys, such as "30 R", "12 RJ" or "5 -". In
// memory it is a list of each tick's keys.
namespace sidelong {

inline constexpr std::size_t max_input_ticks = 10'000'000;

// Parses INPUTS text. Throws Error, which names the line.
std::vector<Keys> parse_inputs(std::string_view text);

// Reads an INPUTS file. Throws Error, which names the file and the line.
std::vector<Keys> read_inputs(const std::filesystem::path& path);

// Reads a file a player.
std::vector<std::vector<Keys>> read_inputs(std::span<const std::string> paths);

// Returns STEM.txt for a lone player, and otherwise STEM.1.txt, STEM.2.txt and so on. `player` counts from 0.
std::string inputs_file_name(std::string stem, std::size_t player, std::size_t players);

// Lists a level's stored solution, which is in the folder `solutions` beside it: NAME.MODE.1.txt and those
// that follow, or else NAME.MODE.txt.
std::vector<std::string> stored_solution_files(const std::filesystem::path& level_file, ModeId mode);

std::string format_inputs(std::span<const Keys> ticks);

}  // namespace sidelong
