#include "tests/formats/samples.hpp"

#include <algorithm>
#include <sstream>

#include <netinet/in.h>
#include <poll.h>
#include <sys/socket.h>

#include "shared/import/load_level.hpp"
#include "shared/os/descriptor.hpp"

namespace sidelong {
namespace {

std::filesystem::path samples_folder() { return SIDELONG_SOURCE "/tests/formats/samples"; }

Words server_command(const std::filesystem::path& samples, const Words& flags) {
  Words words{"sidelong-server", "--bind", "127.0.0.1", "--port", "0", "--seconds", "300", "--name", "Café"};
  words.insert(words.end(), {"--data-dir", samples / "server", "--level", samples / "typed/course.tmx"});
  words.insert(words.end(), flags.begin(), flags.end());
  return words;
}

}  // namespace

std::vector<std::string> sampled_releases() {
  std::vector<std::string> names;
  for (const auto& entry : std::filesystem::directory_iterator(samples_folder()))
    names.push_back(entry.path().filename());
  std::ranges::sort(names);
  return names;
}

Samples::Samples(const std::filesystem::path& release) {
  std::filesystem::copy(samples_folder() / release, copy.path(), std::filesystem::copy_options::recursive);
}

std::string content_of(const std::filesystem::path& file) {
  return std::string(text_of(read_file(file, 1 << 20)));
}

std::vector<std::string> lines_of(const std::string& text) {
  std::vector<std::string> lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  return lines;
}

HostConfig match_config(const std::filesystem::path& samples) {
  const LevelPtr course = load_level(samples / "typed/course.tmx").level;
  HostConfig config{.name = "Café", .password = "sesame", .max_players = 128, .seed = 1};
  for (const ModeId mode : {ModeId::race, ModeId::rush})
    config.playlist.push_back(make_stage("course", course, mode));
  return config;
}

bool has_journey(const std::filesystem::path& samples) { return exists(samples / "typed/journey.tmx"); }

Stage journey_stage(const std::filesystem::path& samples) {
  return make_stage("journey", load_level(samples / "typed/journey.tmx").level, ModeId::journey);
}

SampleServer::SampleServer(const std::filesystem::path& samples, const Words& flags)
    : process(server_command(samples, flags)), address(address_after("listening on ")) {}

Address SampleServer::address_after(const std::string& words) {
  const std::string lead = words + "127.0.0.1:";
  if (!process.wait_for(lead)) throw Error("the server did not start: {}", process.err());
  const std::string out = process.out();
  return {"127.0.0.1", static_cast<std::uint16_t>(std::stoi(out.substr(out.find(lead) + lead.size())))};
}

Bytes ask_by_udp(std::uint16_t port, ByteSpan datagram) {
  const Descriptor udp(socket(AF_INET, SOCK_DGRAM | SOCK_CLOEXEC, 0));
  const sockaddr_in to{AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}};
  pollfd readable{udp.get(), POLLIN};
  if (connect(udp.get(), reinterpret_cast<const sockaddr*>(&to), sizeof to) != 0 ||
      send(udp.get(), datagram.data(), datagram.size(), 0) < 0 || poll(&readable, 1, 60'000) != 1) {
    throw Error("no answer from port {}", port);
  }
  Bytes answer(1500);
  answer.resize(std::max<ssize_t>(recv(udp.get(), answer.data(), answer.size(), 0), 0));
  return answer;
}

}  // namespace sidelong
