#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "client/input/bindings.hpp"
#include "shared/protocol/version.hpp"

namespace sidelong {

// What the player has chosen, and what the menus remember.
struct Settings {
  struct Player {
    std::string name;
    int colour = 0;

    bool operator==(const Player&) const = default;
  };

  static constexpr int format_version = 1;
  static constexpr int least_dead_zone = 5;
  static constexpr int most_dead_zone = 90;
  static constexpr int most_bots = 15;
  static constexpr std::size_t most_recent_addresses = 8;
  static constexpr std::size_t address_characters = 260;

  int music_volume = 60;  // percentages, as is the dead zone
  int effects_volume = 80;
  bool fullscreen = false;
  bool stacked = false;  // two views; otherwise side by side
  bool reduced_motion = false;
  bool best_run_ghost = true;
  int dead_zone = 30;
  bool rumble = true;
  std::string level;  // that was picked last, with its mode
  std::string mode;
  int bots = 0;
  int bot_strength = 1;  // 0 easy, 1 medium, 2 hard
  std::string server_name;
  int port = default_port;
  std::vector<std::string> recent_addresses;  // newest first
  std::array<Player, limits::seats> players{{{"", 0}, {"", 1}, {"", 2}, {"", 3}}};
  Bindings bindings;

  void remember_address(const std::string& address);

  bool operator==(const Settings&) const = default;
};

// Throws Error, naming the line and the cause.
Settings parse_settings(std::string_view toml);
std::string format_settings(const Settings& settings);

// Settings with the file that keeps them.
class SettingsFile {
 public:
  // With no such file, the defaults. With one that cannot be used, the defaults and a `problem`.
  explicit SettingsFile(std::filesystem::path path);

  Settings& settings() { return settings_; }
  const std::optional<std::string>& problem() const { return problem_; }

  // Writes what has changed, but never over a file that cannot be used. Throws Error.
  void save();

 private:
  std::optional<Settings> read();

  std::filesystem::path path_;
  std::optional<std::string> problem_;
  Settings settings_;
  Settings saved_;
};

}  // namespace sidelong
