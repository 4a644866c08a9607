#include "server/rtc/sdp.hpp"

#include <algorithm>
#include <sstream>

#include <fmt/core.h>

#include "shared/base/text.hpp"

namespace sidelong {
namespace {

constexpr std::size_t max_attribute = 256;
constexpr int top_priority = 0x7EFFFFFF;
constexpr int first_unprivileged_port = 1024;

// Returns the rest of the first line that begins so, or an empty string unless that is one printable word.
std::string attribute(std::string_view sdp, const std::string& start) {
  const std::size_t at = sdp.find('\n' + start);
  if (at == std::string_view::npos) return "";
  std::string_view value = sdp.substr(at + 1 + start.size());
  value = value.substr(0, value.find_first_of("\r\n"));
  const bool is_word = std::ranges::all_of(value, [](char letter) { return letter > ' ' && letter <= '~'; });
  return is_word && value.size() <= max_attribute ? std::string(value) : "";
}

}  // namespace

std::optional<Offer> read_offer(std::string_view sdp) {
  Offer offer{attribute(sdp, "a=ice-ufrag:"), attribute(sdp, "a=ice-pwd:"),
              lower_case(attribute(sdp, "a=fingerprint:sha-256 ")), attribute(sdp, "a=mid:")};
  if (offer.user.empty() || offer.password.empty() || offer.fingerprint.empty() || offer.media_id.empty())
    return std::nullopt;
  return offer;
}

std::optional<Candidate> read_candidate(std::string_view line) {
  std::istringstream words{std::string(line)};
  std::string foundation;
  std::string component;
  std::string transport;
  std::string priority;
  std::string host;
  Candidate candidate;
  if (!(words >> foundation >> component >> transport >> priority >> host >> candidate.port))
    return std::nullopt;
  const std::optional<IpAddress> address = parse_ip(host);
  if (!foundation.starts_with("candidate:") || lower_case(transport) != "udp" || !address ||
      !address->is_public() || candidate.port < first_unprivileged_port)
    return std::nullopt;
  candidate.address = *address;
  return candidate;
}

std::string write_answer(const Offer& own, const std::vector<Candidate>& candidates) {
  std::string sdp = fmt::format(
      "v=0\r\no=- 1 1 IN IP4 0.0.0.0\r\ns=-\r\nt=0 0\r\na=ice-lite\r\na=group:BUNDLE {0}\r\n"
      "m=application 9 UDP/DTLS/SCTP webrtc-datachannel\r\nc=IN IP4 0.0.0.0\r\na=mid:{0}\r\n"
      "a=sctp-port:5000\r\na=setup:active\r\na=ice-ufrag:{1}\r\na=ice-pwd:{2}\r\na=fingerprint:sha-256 "
      "{3}\r\n",
      own.media_id, own.user, own.password, own.fingerprint);
  int number = 0;
  for (const auto& [address, port] : candidates) {
    ++number;
    sdp += fmt::format("a=candidate:{} 1 udp {} {} {} typ host\r\n", number, top_priority - (number << 8),
                       to_string(address), port);
  }
  return sdp;
}

}  // namespace sidelong
