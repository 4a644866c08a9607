#include "client/report/report.hpp"

#include <nlohmann/json.hpp>

namespace sidelong {
namespace {

using Json = nlohmann::ordered_json;

Json json_of(const SessionReport& report) {
  Json seats = Json::array();
  for (const SessionReport::Seat& seat : report.seats) {
    seats.push_back({{"name", seat.name},
                     {"x", seat.position.x},
                     {"y", seat.position.y},
                     {"coins", seat.coins},
                     {"deaths", seat.deaths}});
  }
  return {{"seats", seats},
          {"players_seen", report.players_seen},
          {"snapshots", report.snapshots},
          {"corrections", report.corrections}};
}

std::string text_of_json(const Json& json) {
  return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace

std::string format_report(const SessionReport& report, std::uint64_t frames) {
  Json json = json_of(report);
  json["frames"] = frames;
  return text_of_json(json);
}

std::string format_reports(std::span<const SessionReport> reports) {
  Json clients = Json::array();
  for (const SessionReport& report : reports) clients.push_back(json_of(report));
  return text_of_json({{"clients", clients}});
}

}  // namespace sidelong
