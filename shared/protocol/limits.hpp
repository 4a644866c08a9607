#pragma once

#include <chrono>
#include <cstddef>

// The protocol's limits.
namespace sidelong::limits {

inline constexpr std::size_t seats = 4;  // per connection
inline constexpr std::size_t players = 1024;
inline constexpr std::size_t colours = 8;
inline constexpr std::size_t name_characters = 16;
inline constexpr std::size_t server_name_characters = 32;
inline constexpr std::size_t chat_characters = 200;
inline constexpr std::size_t notice_characters = 400;
inline constexpr std::size_t password_bytes = 256;
inline constexpr std::size_t result_rows = 256;
inline constexpr std::size_t room_code_characters = 16;
inline constexpr std::size_t link_characters = 200;
// 192 days; a server counts from 0 again whenever it is empty.
inline constexpr int last_tick = 1'000'000'000;

// How long a server keeps the seats of a client that dropped.
inline constexpr std::chrono::seconds seat_hold{90};

}  // namespace sidelong::limits
