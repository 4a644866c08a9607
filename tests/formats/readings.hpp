#pragma once

#include <string>

#include "shared/protocol/snapshot.hpp"
#include "tests/formats/conversation.hpp"
#include "tests/formats/samples.hpp"

namespace sidelong {

// Returns all that today's code reads from the samples, as text. A release keeps its own in readings.txt.
std::string readings_of(const Samples& samples);

// Throws Error if a snapshot cannot be read.
std::vector<Snapshot> snapshots_in(const Conversation& conversation);

}  // namespace sidelong
