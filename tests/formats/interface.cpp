#include "tests/formats/interface.hpp"

#include <csignal>
#include <sstream>

#include <nlohmann/json.hpp>

#include "client/report/report.hpp"
#include "server/http/http.hpp"

namespace sidelong {
namespace {

using Promises = std::set<std::string>;

std::string output_of(const Words& command) {
  Process process(command);
  if (process.wait() != 0) throw Error("{} failed: {}", command.front(), process.err());
  return process.out();
}

void add_flags(Promises& promises, const std::string& program, const std::string& subcommand = {}) {
  const std::string help =
      output_of(subcommand.empty() ? Words{program, "--help"} : Words{program, subcommand, "--help"});
  for (const std::string& row : lines_of(help)) {
    if (!row.starts_with("  -")) continue;
    std::istringstream flags(row.substr(2, row.find(' ', 2) - 2));
    for (std::string flag; std::getline(flags, flag, ',');)
      promises.insert(fmt::format("{}{}{} {}", program, subcommand.empty() ? "" : " ", subcommand, flag));
  }
}

void add_keys(Promises& promises, const std::string& path, const nlohmann::json& value) {
  promises.insert(fmt::format("{} is {}", path, value.type_name()));
  if (!value.is_structured()) return;
  for (const auto& item : value.items())
    add_keys(promises, value.is_array() ? path + "[]" : fmt::format("{}.{}", path, item.key()), item.value());
}

void add_json(Promises& promises, const std::string& source, const std::string& text) {
  add_keys(promises, source + ": $", nlohmann::json::parse(text));
}

void add_level_tool(Promises& promises, const Samples& samples) {
  const std::string cave = samples / "typed/cave.txt";
  add_json(promises, "sidelong-level info --json", output_of({"sidelong-level", "info", cave, "--json"}));
  add_json(promises, "sidelong-level probe", output_of({"sidelong-level", "probe", cave, "1.4", "1.4"}));
  add_json(promises, "sidelong-level trace",
           lines_of(output_of({"sidelong-level", "trace", cave, samples / "typed/cave.inputs"})).at(0));
}

void add_pages(Promises& promises, const Address& address) {
  const auto get = [&](const std::string& route) {
    const auto page = http_request(address, {.path = route}, std::chrono::minutes(1));
    if (!page) throw Error("no answer to GET {}", route);
    const std::string type = page->headers.get("content-type");
    promises.insert(fmt::format("GET {}: {} {}", route, page->status, type.substr(0, type.find(';'))));
    return *page->body;
  };
  get("/healthz");
  add_json(promises, "GET /status.json", get("/status.json"));
  for (const std::string& row : lines_of(get("/metrics"))) {
    if (row.starts_with("# TYPE ")) promises.insert("GET /metrics: " + row);
    if (!row.starts_with('#')) promises.insert("GET /metrics: " + row.substr(0, row.find_first_of(" {")));
  }
}

void add_server_and_bots(Promises& promises, const Samples& samples) {
  SampleServer server(samples.copy.path(),
                      {"--http", "127.0.0.1:0", "--rooms", "1", "--report", samples / "server.json"});
  Process bots({"sidelong-bots", to_string(server.address), "--clients", "1", "--seconds", "300", "--report",
                samples / "bots.json"});
  if (!server.process.wait_for("round 1")) throw Error("the bot did not play: {}", bots.err());
  add_pages(promises, server.address_after("http://"));
  for (Process* process : {&bots, &server.process}) {
    process->signal(SIGTERM);
    process->wait();
  }
  add_json(promises, "sidelong-bots --report", content_of(samples / "bots.json"));
  add_json(promises, "sidelong-server --report", content_of(samples / "server.json"));
}

}  // namespace

std::set<std::string> interface_today(const Samples& samples) {
  Promises promises;
  for (const char* program : {"sidelong", "sidelong-server", "sidelong-bots", "sidelong-level"})
    add_flags(promises, program);
  for (const char* subcommand : {"local", "host", "join", "watch"})
    add_flags(promises, "sidelong", subcommand);
  for (const char* subcommand : {"new", "convert", "info", "probe", "trace", "check", "route", "render"})
    add_flags(promises, "sidelong-level", subcommand);
  add_level_tool(promises, samples);
  add_server_and_bots(promises, samples);
  // The report is formatted without a window; tests/e2e shows that the program writes this.
  SessionReport report;
  report.seats.resize(1);
  add_json(promises, "sidelong --report", format_report(report, 1));
  return promises;
}

}  // namespace sidelong
