#pragma once

#include "shared/base/bytes.hpp"
#include "shared/base/error.hpp"
#include "shared/level/level.hpp"

namespace sidelong {

// A level with its art, as it is sent, cached and kept in replays.
struct LevelBundle {
  Bytes packed;
  Digest hash{};  // of the content before compression; it names the level in caches and records
  int rules = 1;
};

// Throws Error if the level is over the limit of size.
LevelBundle pack_level(const Level& level);

// Validates everything, since a server sent it. Throws NewerFormat, or Error if it is damaged or its hash is
// not `expected`.
Level unpack_level(ByteSpan packed, const Digest& expected);

}  // namespace sidelong
