#include "client/session/failures.hpp"

#include <fmt/core.h>

namespace sidelong {
namespace {

using Kind = Failure::Kind;

std::string in_brackets(const std::string& detail) { return detail.empty() ? "" : " (" + detail + ")"; }

}  // namespace

Failure failure_from(const DisconnectNotice& notice, const std::string& server, bool gave_password) {
  const std::string detail = in_brackets(notice.detail);
  switch (notice.cause) {
    case DisconnectNotice::Cause::wrong_password:
      if (!gave_password)
        return {Kind::wrong_password, fmt::format("{} needs a password; ask its host for it", server)};
      return {Kind::wrong_password,
              fmt::format("wrong password for {}{}; check it with the host", server, detail)};
    case DisconnectNotice::Cause::full:
      return {Kind::full,
              fmt::format("{} is full{}; try again later, or with fewer players", server, detail)};
    case DisconnectNotice::Cause::banned:
      return {Kind::banned,
              fmt::format("you are banned from {}{}; only its host can lift that", server, detail)};
    case DisconnectNotice::Cause::kicked:
      return {Kind::kicked, fmt::format("you were kicked from {}{}", server, detail)};
    case DisconnectNotice::Cause::closing:
      return {Kind::server_closed, fmt::format("{} has shut down; join again when it is back", server)};
    case DisconnectNotice::Cause::no_such_room:
      return {Kind::no_such_room, fmt::format("{}: {}", server, notice.detail)};
    case DisconnectNotice::Cause::broken:
      break;
  }
  return {Kind::broken, fmt::format("{} did not accept what this game sent{}", server, detail)};
}

Failure too_old_for_rooms(const std::string& server) {
  return {Kind::other_version,
          fmt::format("{} runs a Sidelong that has no rooms; its host must update", server)};
}

Failure failure_from(const NetEvent& disconnection, const std::string& server, bool had_joined) {
  const auto detail_or = [&](Kind kind, const std::string& otherwise) {
    return Failure{kind, disconnection.detail.empty() ? otherwise : disconnection.detail};
  };
  switch (disconnection.cause) {
    case CloseCause::closed:
      return {Kind::server_closed,
              fmt::format("{} closed the connection; join again when it is back", server)};
    case CloseCause::crowded:
      return {
          Kind::full,
          fmt::format("{} is full, or has too many connections from this address; try again later", server)};
    case CloseCause::other_version:
      return detail_or(Kind::other_version, fmt::format("{} runs another version of Sidelong", server));
    case CloseCause::broken:
      return {Kind::broken, fmt::format("{} sent something that this game cannot read{}", server,
                                        in_brackets(disconnection.detail))};
    case CloseCause::gone:
      if (had_joined)
        return {Kind::lost,
                fmt::format("lost the connection: {} has gone away; join again when it is back", server)};
      break;
    case CloseCause::lost:
    case CloseCause::no_answer:
      if (had_joined)
        return {Kind::lost,
                fmt::format("lost the connection to {}; check the network and join again", server)};
      break;
  }
  return detail_or(
      Kind::no_answer,
      fmt::format(
          "no answer from {}; check the address, that a server runs there, and that its UDP port is open",
          server));
}

}  // namespace sidelong
