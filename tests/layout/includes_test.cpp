// Checks the direction of includes, as docs/architecture.md draws it.
#include <algorithm>
#include <fstream>
#include <map>
#include <set>

#include <gmock/gmock.h>

#include "tests/support/scratch_folder.hpp"

namespace sidelong {
namespace {

using Names = std::set<std::string>;

// The folders that each folder may include, transitively. A row can name only the rows above it.
const std::vector<std::pair<std::string, Names>> uses{
    {"shared/math", {}},
    {"shared/base", {}},
    {"shared/os", {"shared/base"}},
    {"shared/os/desktop", {"shared/os"}},
    {"shared/os/posix", {"shared/os"}},
    {"shared/os/linux", {"shared/os/desktop"}},
    {"shared/os/windows", {"shared/os/desktop"}},
    {"shared/os/browser", {"shared/os"}},
    {"shared/level", {"shared/math", "shared/base"}},
    {"shared/sim", {"shared/level"}},
    {"shared/import", {"shared/sim", "shared/os"}},
    {"shared/bot", {"shared/sim"}},
    {"shared/protocol", {"shared/sim", "shared/os"}},
    {"shared/toml", {"shared/base"}},
    {"shared/net", {"shared/os"}},
    {"shared/crypto", {"shared/net"}},
    {"shared/keys", {"shared/crypto"}},
    {"shared/udp", {"shared/crypto"}},
    {"shared/lan", {"shared/net"}},
    {"shared/program", {"shared/import", "shared/bot"}},
    {"server/records", {"shared/protocol"}},
    {"server/host", {"server/records", "shared/net", "shared/bot"}},
    {"server/rooms", {"server/host"}},
    {"server/run", {"server/rooms", "shared/import", "shared/udp", "shared/keys"}},
    {"server/forwarding", {"shared/os"}},
    {"server/http", {"shared/net"}},
    {"server/rtc", {"shared/os/desktop", "shared/crypto"}},
    {"server/web", {"server/http", "server/rtc", "shared/udp", "shared/protocol"}},
    {"server/app", {"server/run", "server/forwarding", "server/web", "shared/program", "shared/toml"}},
    {"client/frame", {"shared/protocol"}},
    {"client/session", {"client/frame", "shared/net"}},
    {"client/replay", {"client/frame"}},
    {"client/game", {"client/session", "client/replay", "shared/bot", "shared/import"}},
    {"client/embedded", {"client/game", "server/run"}},
    {"client/report", {"client/session"}},
    {"client/headless", {"client/report", "shared/program", "shared/udp"}},
    {"client/canvas", {"shared/math", "shared/os"}},
    {"client/assets", {"client/canvas"}},
    {"client/view", {"client/assets", "client/frame"}},
    {"client/icon", {"client/view", "shared/program"}},
    {"client/render", {"client/canvas"}},
    {"client/audio", {"client/assets", "client/frame"}},
    {"client/input", {"shared/protocol"}},
    {"client/devices", {"client/audio", "client/input"}},
    {"client/settings", {"client/input", "client/view", "shared/bot", "shared/toml"}},
    {"client/screens/widgets",
     {"client/game", "client/view", "client/audio", "client/input", "shared/crypto", "shared/lan"}},
    {"client/screens/stack", {"client/screens/widgets", "client/settings", "shared/keys"}},
    {"client/screens/options", {"client/screens/stack"}},
    {"client/screens/lobby", {"client/screens/options"}},
    {"client/screens/play", {"client/screens/lobby", "client/screens/options"}},
    {"client/screens/menus", {"client/screens/play", "shared/program"}},
    {"client/app",
     {"client/screens/menus", "client/render", "client/icon", "client/devices", "client/report",
      "client/embedded", "server/forwarding", "server/web"}},
    {"client/web", {"client/screens/menus", "client/report", "client/embedded"}},
    {"levels/tool", {"client/view", "shared/program"}},
};

// Any folder may include this header: it holds two constants that the transport's hello carries.
constexpr std::string_view open_to_all = "shared/protocol/version.hpp";

// Where each library that reaches outside the process may be included, by how its headers begin.
const std::map<std::string, Names> library_homes{
    {"SFML/", {"client/render", "client/devices"}},
    {"SDL", {"client/devices", "client/app", "shared/os/linux", "shared/os/windows"}},
    {"X11/", {"shared/os/linux"}},
    {"enet/", {"shared/udp"}},
    {"sqlite3", {"server/records"}},
    {"boost/", {"server/http"}},
    {"stun/", {"server/rtc"}},
    {"openssl/", {"server/rtc"}},
    {"usrsctp", {"server/rtc"}},
    {"miniupnpc/", {"server/forwarding"}},
};

// Only shared/os calls the operating system. These are how its headers begin.
const Names system_headers{"arpa/",  "csignal", "emscripten", "fcntl",   "ifaddrs", "linux/",
                           "net/",   "netdb",   "netinet/",   "poll",    "pthread", "sched",
                           "signal", "sys/",    "unistd",     "windows", "winsock", "ws2"};

// The simulation's folders, and the headers they may include: none with I/O, clocks, threads or randomness.
const Names simulation{"shared/math", "shared/level", "shared/sim"};
const Names pure_base{"shared/base/bytes.hpp", "shared/base/error.hpp", "shared/base/text.hpp"};
const Names pure_libraries{"algorithm",  "array",      "cassert",     "bit",     "cmath",   "compare",
                           "concepts",   "cstddef",    "cstdint",     "limits",  "map",     "memory",
                           "numeric",    "optional",   "ratio",       "set",     "span",    "stdexcept",
                           "string",     "tuple",      "string_view", "utility", "variant", "vector",
                           "fmt/core.h", "functional", "iterator"};
// This header has durations for the client's and server's loops. The simulation may not include it.
constexpr std::string_view tick_time = "shared/math/tick_time.hpp";

std::map<std::string, Names> reach_of_folders() {
  std::map<std::string, Names> reach;
  for (const auto& [folder, used] : uses) {
    Names reached{folder};
    for (const std::string& other : used) reached.insert(reach.at(other).begin(), reach.at(other).end());
    reach[folder] = reached;
  }
  return reach;
}

std::string folder_of(const std::string& path) { return path.substr(0, path.rfind('/')); }

bool may_include(const std::string& file, const std::string& header, bool is_ours) {
  static const std::map<std::string, Names> reach = reach_of_folders();
  const std::string folder = folder_of(file);
  const bool is_pure = (simulation.contains(folder) && file != tick_time) || pure_base.contains(file);
  if (is_pure && !is_ours) return pure_libraries.contains(header);
  if (is_pure && (header == tick_time || (header.starts_with("shared/base/") && !pure_base.contains(header))))
    return false;
  if (is_ours) return header == open_to_all || reach.at(folder).contains(folder_of(header));
  if (std::ranges::any_of(system_headers,
                          [&](const std::string& start) { return header.starts_with(start); }))
    return folder.starts_with("shared/os");
  return std::ranges::all_of(library_homes, [&](const auto& home) {
    return !header.starts_with(home.first) || home.second.contains(folder);
  });
}

// Returns the included name with its opening quote or bracket, or "" if the line is not an include.
std::string included_by(std::string line) {
  std::erase_if(line, [](char letter) { return letter == ' ' || letter == '\t'; });
  constexpr std::string_view start = "#include";
  if (!line.starts_with(start)) return {};
  return line.substr(start.size(), line.find_first_of("\">", start.size() + 1) - start.size());
}

void check_file(const std::filesystem::path& root, const std::string& file, Names& faults) {
  const auto is_listed = [](const std::string& path) {
    return std::ranges::any_of(uses, [&](const auto& row) { return row.first == folder_of(path); });
  };
  if (!is_listed(file)) {
    faults.insert(folder_of(file) + " is not in the table of folders");
    return;
  }
  std::ifstream text(root / file);
  for (std::string line; std::getline(text, line);) {
    const std::string opened = included_by(line);
    if (opened.empty()) continue;
    const std::string header = opened.substr(1);
    if (!may_include(file, header, opened.front() == '"' || is_listed(header)))
      faults.insert(fmt::format("{} may not include {}", file, header));
  }
}

Names faults_under(const std::filesystem::path& root) {
  Names faults;
  for (const char* part : {"shared", "server", "client", "levels"}) {
    for (const auto& entry : std::filesystem::recursive_directory_iterator(root / part)) {
      if (entry.path().extension() == ".cpp" || entry.path().extension() == ".hpp")
        check_file(root, entry.path().lexically_relative(root), faults);
    }
  }
  return faults;
}

Names faults_with(const std::string& file, const std::string& text) {
  const ScratchFolder tree;
  for (const char* part : {"shared", "server", "client", "levels"}) create_directory(tree.path() / part);
  tree.write(file, text);
  return faults_under(tree.path());
}

TEST(Includes, PointOneWay) { EXPECT_THAT(faults_under(SIDELONG_SOURCE), testing::IsEmpty()); }

TEST(Includes, TheTableListsRealFoldersAndKeepsItsPromises) {
  for (const auto& [folder, reached] : reach_of_folders()) {
    EXPECT_TRUE(is_directory(std::filesystem::path(SIDELONG_SOURCE) / folder)) << folder;
    const bool is_headless = !folder.starts_with("client/") || folder == "client/session" ||
                             folder == "client/view" || folder == "client/headless" || folder == "client/web";
    for (const std::string& other : reached) {
      const bool has_window =
          library_homes.at("SFML/").contains(other) || library_homes.at("SDL").contains(other);
      // The systems' folders have one file each for the window, which only the game links.
      EXPECT_FALSE(is_headless && has_window && !folder.starts_with("shared/os/"))
          << folder << " sees " << other;
      EXPECT_TRUE(!other.starts_with("server/") || folder.starts_with("server/") ||
                  folder == "client/embedded" || folder == "client/app" || folder == "client/web")
          << folder << " sees " << other;
    }
  }
}

TEST(Includes, EachKindOfWrongOneIsFound) {
  const std::vector<std::pair<std::string, std::string>> wrong{
      {"shared/level/a.cpp", R"("shared/sim/world.hpp")"},
      {"shared/level/a.cpp", R"("../sim/world.hpp")"},
      {"shared/net/a.cpp", R"("shared/protocol/messages.hpp")"},
      {"client/session/a.hpp", "<server/host/host.hpp>"},
      {"client/view/a.cpp", R"("client/render/painter.hpp")"},
      {"client/view/a.cpp", "<SFML/Graphics.hpp>"},
      {"server/host/a.cpp", "<SDL2/SDL.h>"},
      {"server/host/a.cpp", R"("tests/simulated_match/simulated_match.hpp")"},
      {"shared/sim/a.cpp", "<fstream>"},
      {"client/session/a.cpp", "<sys/socket.h>"},
      {"shared/sim/a.cpp", R"("shared/os/files.hpp")"},
      {"shared/sim/a.cpp", R"("shared/math/tick_time.hpp")"},
      {"shared/base/error.hpp", "<iostream>"},
  };
  for (const auto& [file, header] : wrong) {
    EXPECT_EQ(faults_with(file, fmt::format("#include <vector>\n #  include {}  // why\n", header)),
              Names{fmt::format("{} may not include {}", file, header.substr(1, header.size() - 2))});
  }
  EXPECT_EQ(faults_with("shared/new/a.cpp", ""), Names{"shared/new is not in the table of folders"});
}

}  // namespace
}  // namespace sidelong
