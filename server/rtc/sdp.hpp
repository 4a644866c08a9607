#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "shared/os/ip_address.hpp"

// The few lines of a session description (SDP) that one data channel needs.
namespace sidelong {

struct Candidate {
  IpAddress address;
  std::uint16_t port = 0;
};

struct Offer {
  std::string user;  // ICE's credentials
  std::string password;
  std::string fingerprint;  // of the DTLS certificate, as SDP writes it, in lower case
  std::string media_id;
};

// Returns nothing unless the text has all that an answer needs.
std::optional<Offer> read_offer(std::string_view sdp);

// Reads one "candidate:" line. Returns only a public UDP address, so that a visitor cannot make the server
// send into its own network. A browser on that network is found by its own checks.
std::optional<Candidate> read_candidate(std::string_view line);

// `own` describes our end, and the best of `candidates` comes first.
std::string write_answer(const Offer& own, const std::vector<Candidate>& candidates);

}  // namespace sidelong
