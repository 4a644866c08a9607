#pragma once

#include <span>
#include <string_view>

#include "shared/bot/bot.hpp"
#include "shared/import/load_level.hpp"

// Parsers for the values in flags and files. Case and surrounding spaces do not matter.
// Each throws Error, saying what is allowed.
namespace sidelong {

// Returns the index of the word in `names`.
std::size_t parse_choice(std::string_view text, std::span<const std::string_view> names);

// Accepts a mode's name or its title, such as "Co-op".
ModeId parse_mode(std::string_view text);
RowOrder parse_rows(std::string_view text);
Strength parse_strength(std::string_view text);

std::size_t parse_count(std::string_view text, std::size_t min, std::size_t max);
// Accepts 0 to 1e9 seconds, which a Time can hold.
double parse_seconds(std::string_view text);

}  // namespace sidelong
