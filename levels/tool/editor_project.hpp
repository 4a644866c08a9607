#pragma once

#include <array>
#include <string>
#include <string_view>

#include "shared/level/mode_id.hpp"

// The Tiled project that lets authors pick our classes and properties from lists, and play and check a map.
namespace sidelong {

// Tiled before 1.9 keeps the classes of objects in a file of their own, which later versions also read.
inline constexpr std::string_view editor_object_types_file = "sidelong-types.xml";

// Tiled 1.8 opens a project from the command line only if the session beside it names it.
inline constexpr std::string_view editor_session_file = "sidelong.tiled-session";

// Tiled saves the chosen modes in this order, and a level's first mode is its default.
inline constexpr std::array editor_modes{ModeId::race, ModeId::journey, ModeId::coop, ModeId::rush,
                                         ModeId::keeper};

std::string editor_project_json();
std::string editor_object_types_xml();

}  // namespace sidelong
