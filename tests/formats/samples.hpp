#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "server/host/host_config.hpp"
#include "shared/net/address.hpp"
#include "tests/support/process.hpp"

// samples/ has a folder for each release that changed a format. docs/compatibility.md says how one is made.
namespace sidelong {

// Returns the releases' names, in order.
std::vector<std::string> sampled_releases();

// A copy of one release's samples, which a test may change.
struct Samples {
  explicit Samples(const std::filesystem::path& release);

  std::filesystem::path operator/(const std::string& name) const { return copy.path() / name; }

  ScratchFolder copy;
};

std::string content_of(const std::filesystem::path& file);
std::vector<std::string> lines_of(const std::string& text);

// Returns the recorded match's configuration: the course as a race, then as a rush.
HostConfig match_config(const std::filesystem::path& samples);

// Whether the samples have what 0.2.0 added: rooms, rules 2, progress and their settings.
bool has_journey(const std::filesystem::path& samples);
// Returns the journey, which the recorded room's owner chooses.
Stage journey_stage(const std::filesystem::path& samples);

// The real server on a free port of 127.0.0.1, with the course and the server's files of these samples.
struct SampleServer {
  explicit SampleServer(const std::filesystem::path& samples, const Words& flags = {});

  // Returns the address that the server has printed after these words.
  Address address_after(const std::string& words);

  Process process;
  Address address;
};

// Sends one datagram to the port on 127.0.0.1, and returns the answer.
Bytes ask_by_udp(std::uint16_t port, ByteSpan datagram);

}  // namespace sidelong
