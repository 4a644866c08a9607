#include "server/app/status_pages.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "server/run/server.hpp"
#include "shared/base/text.hpp"
#include "shared/sim/mode.hpp"

namespace sidelong {
namespace {

using Json = nlohmann::ordered_json;

std::string json_text(const Json& json) {
  return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

std::string label_value(std::string_view text) {
  std::string escaped;
  for (const char letter : clean_text(text)) {
    if (letter == '"' || letter == '\\') escaped += '\\';
    escaped += letter;
  }
  return '"' + escaped + '"';
}

std::string metric_heading(std::string_view name, std::string_view type, std::string_view help) {
  return fmt::format("# HELP sidelong_{0} {2}\n# TYPE sidelong_{0} {1}\n", name, type, help);
}

std::string metric(std::string_view name, std::string_view help, std::uint64_t value) {
  return metric_heading(name, name.ends_with("_total") ? "counter" : "gauge", help) +
         fmt::format("sidelong_{} {}\n", name, value);
}

}  // namespace

std::string status_json(const ServerStatus& server) {
  const HostStatus& status = server.main;
  Json players = Json::array();
  for (const auto& [member, score, peer] : status.seats) {
    players.push_back({{"id", member.id},
                       {"name", member.choice.name},
                       {"bot", member.bot},
                       {"away", member.away},
                       {"coins", score.coins},
                       {"deaths", score.deaths},
                       {"tally", member.tally},
                       {"ping_ms", std::chrono::round<std::chrono::milliseconds>(peer.round_trip).count()}});
  }
  Json spectators = Json::array();
  for (const Spectator& spectator : status.spectators) spectators.push_back({{"name", spectator.name}});
  Json listed = Json::array();
  for (const auto& [code, owner, level, mode, people] : server.listed)
    listed.push_back({{"code", code}, {"owner", owner}, {"level", level}, {"players", people}});
  return json_text({{"name", status.name},
                    {"version", SIDELONG_VERSION},
                    {"protocol", protocol_version},
                    {"level", status.round.title},
                    {"level_hash", to_hex(status.round.level_hash)},
                    {"mode", mode_of(status.round.mode).name},
                    {"round", status.round.number},
                    {"has_password", status.has_password},
                    {"max_players", status.max_players},
                    {"connections", server.totals.connections},
                    {"players", players},
                    {"spectators", spectators},
                    {"players_in_all_rooms", server.totals.people},
                    {"rooms", server.rooms},
                    {"max_rooms", server.max_rooms},
                    {"listed_rooms", listed}});
}

std::string metrics_text(const ServerStatus& server, const TickStatistics& ticks) {
  const HostStatus& status = server.main;
  const Totals& totals = server.totals;
  std::string text = metric_heading("info", "gauge", "What the server is and plays.");
  text += fmt::format("sidelong_info{{version={},name={},level={},mode={}}} 1\n",
                      label_value(SIDELONG_VERSION), label_value(status.name),
                      label_value(status.round.title), label_value(mode_of(status.round.mode).name));
  text += metric("players", "Seats that people hold.", totals.people);
  text += metric("bots", "Seats that the server's bots hold.", totals.bots);
  text += metric("max_players", "Seats in all.", status.max_players);
  text += metric("peak_players", "The most seats held at once.", server.peak_players);
  text += metric("rooms", "Rooms that players have made, and that have not ended.", server.rooms);
  text += metric("max_rooms", "Rooms that players may make.", server.max_rooms);
  text += metric("peak_rooms", "The most rooms at once.", server.peak_rooms);
  text += metric("connections", "Clients connected, spectators included.", totals.connections);
  text += metric("faults_total", "Errors that cost a connection or a round.", totals.faults);
  text += metric("rounds_total", "Rounds begun.", totals.rounds);
  text += metric("sent_bytes_total", "Bytes of messages sent, without headers.", totals.bytes_sent);
  text +=
      metric("received_bytes_total", "Bytes of messages received, without headers.", totals.bytes_received);
  text += metric("ticks_total", "Ticks made while somebody was there.", ticks.ticks());
  text += metric("late_ticks_total", "Ticks that ended after the next was due.", ticks.late_ticks());
  text += metric_heading("tick_seconds", "summary", "How long ticks took, since the start.");
  for (const double fraction : {0.5, 0.99}) {
    text += fmt::format("sidelong_tick_seconds{{quantile=\"{}\"}} {}\n", fraction,
                        to_seconds(ticks.quantile(fraction)));
  }
  return text + fmt::format("sidelong_tick_seconds_sum {}\nsidelong_tick_seconds_count {}\n",
                            to_seconds(ticks.total()), ticks.ticks());
}

std::string report_json(const ServerStatus& status, const TickStatistics& ticks) {
  return json_text({{"ticks", ticks.ticks()},
                    {"late_ticks", ticks.late_ticks()},
                    {"tick_us_p50", ticks.quantile(0.5).count()},
                    {"tick_us_p99", ticks.quantile(0.99).count()},
                    {"peak_players", status.peak_players},
                    {"peak_rooms", status.peak_rooms}});
}

}  // namespace sidelong
