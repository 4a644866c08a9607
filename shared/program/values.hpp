#pragma once

#include <span>
#include <string_view>

#include "shared/bot/bot.hpp"
#include "shared/import/load_level.hpp"

// Values as every program's flags and files spell them. Case and spaces around them do not matter.
// Each throws Error, saying what is allowed.
namespace sidelong {

// Also by its title, such as "Co-op".
// The word's place among the names.
std::size_t parse_choice(std::string_view text, std::span<const std::string_view> names);

ModeId parse_mode(std::string_view text);
RowOrder parse_rows(std::string_view text);
Strength parse_strength(std::string_view text);

std::size_t parse_count(std::string_view text, std::size_t min, std::size_t max);
// From 0 to 1e9, which a Time can hold.
double parse_seconds(std::string_view text);

}  // namespace sidelong
