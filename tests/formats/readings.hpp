#pragma once

#include <string>

#include "shared/protocol/snapshot.hpp"
#include "tests/formats/conversation.hpp"
#include "tests/formats/samples.hpp"

namespace sidelong {

// All that today's code finds in the samples, as text. A release keeps its own in readings.txt.
std::string readings_of(const Samples& samples);

// Throws Error if one cannot be read.
std::vector<Snapshot> snapshots_in(const Conversation& conversation);

}  // namespace sidelong
