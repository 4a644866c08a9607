#pragma once

#include <filesystem>

#include "tests/formats/conversation.hpp"

// A real session with a real host, on the course in these samples.
namespace sidelong {

// Two seats race, chat, vote, begin a rush and leave.
Conversation record_match(const std::filesystem::path& samples);

// One seat among more players than a snapshot holds, until it is kicked.
Conversation record_crowd(const std::filesystem::path& samples);

// Two seats make a listed room, choose the journey, play its start before a spectator, and use the assists.
// `list` gets what somebody who asks for the rooms is told meanwhile.
Conversation record_room(const std::filesystem::path& samples, Conversation& list);

}  // namespace sidelong
