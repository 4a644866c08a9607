#include <stdexcept>

#include "client/settings/progress.hpp"
#include "client/settings/settings.hpp"
#include "server/app/config_file.hpp"
#include "shared/base/error.hpp"
#include "shared/bot/waypoints.hpp"
#include "shared/import/inputs_file.hpp"
#include "shared/net/address.hpp"
#include "shared/os/files.hpp"
#include "tests/fuzz/targets.hpp"

namespace sidelong {
namespace {

// Returns what the parser returns, or nothing if it refuses.
template <typename Parse>
auto accepted(const Parse& parse) -> std::optional<decltype(parse())> {
  try {
    return parse();
  } catch (const Error&) {
    return std::nullopt;
  }
}

// A waypoint holds keys as INPUTS does, so the two share a target.
bool try_waypoints(ByteSpan input) {
  const std::string_view text = text_of(input);
  const auto keys = accepted([&] { return parse_inputs(text); });
  if (keys && parse_inputs(format_inputs(*keys)) != *keys)
    throw std::logic_error("INPUTS do not survive a save");
  const bool is_for_two = accepted([&] { return parse_waypoints(text, false); }).has_value();
  return accepted([&] { return parse_waypoints(text, true); }) || is_for_two || keys;
}

std::vector<Bytes> waypoint_seeds() {
  return texts({"30 R # run\r\n12 rjx\n5 -\n1 BSPDL",
                "1 to the lantern; 2 onto the ledge\n1 walks to x 4.5 then to (6, 1) while 2 rides # on\n"
                "alone: both to the goal\ntogether: all go to y 1",
                "1 pins; 1 releases and 2 flies to \"a and b\" plate near (3, 1)\n2 onto ferry at x 4\n"
                "1 waits 2 s, then waits for the door; 2 jumps left; 1 leaves the lantern\n"
                "2 pulls lever 1; 1 takes checkpoint 2 near x 8; 1 keys 30 R, 12 RJ, 5 -"});
}

// Fuzzes an address or a link, as it is typed or pasted.
bool try_link(ByteSpan input) {
  const std::string_view text = text_of(input);
  const auto invitation = accepted([&] { return parse_invitation(text, 1); });
  if (invitation && parse_address(to_string(invitation->server), 1) != invitation->server)
    throw std::logic_error("an address does not survive a save");
  const bool is_url = accepted([&] { return parse_public_url(text); }).has_value();
  return accepted([&] { return parse_room_code(text); }) || is_url || invitation;
}

std::vector<Bytes> link_seeds() {
  return texts(
      {"localhost:7440/hkm-np4", " [fe80::1%lo]:80 ", "https://a.example/play/?players=1#HKMNP4", "hkm np4"});
}

// Settings are edited in place, so whatever is accepted must keep its meaning through an edit.
bool try_settings(const std::filesystem::path& file) {
  std::string text;
  const auto before = accepted([&] { return parse_settings(text = read_text_file(file, 1 << 20)); });
  if (!before) return false;
  Settings after = *before;
  after.music_volume = (after.music_volume + 1) % 100;
  after.text_size = after.text_size == 100 ? 125 : 100;
  after.players[3].name = "Zoë \"Z\"";
  if (parse_settings(edit_settings(text, *before, after)) != after)
    throw std::logic_error("settings do not survive an edit");
  return true;
}

// Fuzzes the player's settings and progress, and the server's settings.
bool try_toml(ByteSpan input) {
  const std::filesystem::path file = as_file("any.toml", input);
  const bool is_progress = !ProgressFile(file).problem();
  const bool is_config = accepted([&] { return read_config_file(file); }).has_value();
  return try_settings(file) || is_progress || is_config;
}

std::vector<Bytes> toml_seeds() {
  return texts({format_settings({}), "version = 2\nsound.music = 3 # low\ndisplay = { text_size = 125 }\n",
                "version = 1\n[levels.first-steps]\nno_deaths = true\nticks = 1234\ntreasures = 2\n",
                R"(name = "Café"
bind = "127.0.0.1"
max_players = 12
admins = ["0102030405060708091011121314151617181920212223242526272829303132"]
http = "127.0.0.1:7442"
rooms = 7
max_records = 100
web = true
public_url = "https://a.example/play/"
trusted_proxy = "127.0.0.1"
stun = "127.0.0.1:3478"
agones-empty-seconds = 45
playlist = ["foothills", { level = "cave.txt", mode = "keeper", rows = "top-first" }])"});
}

}  // namespace

std::vector<FuzzTarget> text_targets() {
  return {{"waypoints", try_waypoints, waypoint_seeds},
          {"link", try_link, link_seeds},
          {"toml", try_toml, toml_seeds}};
}

}  // namespace sidelong
