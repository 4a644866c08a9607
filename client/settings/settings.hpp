#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "client/input/bindings.hpp"
#include "client/view/view_options.hpp"
#include "shared/bot/bot.hpp"
#include "shared/protocol/version.hpp"

namespace sidelong {

// What the player has chosen, and what the menus remember.
struct Settings {
  struct Player {
    std::string name;
    std::uint8_t colour = 0;
    bool pin_toggles = false;  // a press turns the pin on or off, so it need not be held

    bool operator==(const Player&) const = default;
  };

  static constexpr int format_version = 2;
  static constexpr int min_dead_zone = 5;
  static constexpr int max_dead_zone = 90;
  static constexpr int max_text_size = 150;
  static constexpr int max_bots = 60;
  static constexpr std::size_t max_recent_addresses = 8;
  static constexpr std::size_t address_characters = 260;

  int music_volume = 60;  // the volumes, the text size and the dead zone are percentages
  int effects_volume = 80;
  bool fullscreen = false;
  Split split = Split::side_by_side;
  bool reduced_motion = false;
  bool best_run_ghost = true;
  int text_size = 100;
  int dead_zone = 30;
  bool rumble = true;
  std::string level;  // the level picked last; its mode and bots follow
  ModeId mode = ModeId::race;
  int bots = 0;
  Strength bot_strength = Strength::medium;
  std::string server_name;
  int port = default_port;
  std::vector<std::string> recent_addresses;  // newest first
  std::array<Player, limits::seats> players{{{"", 0}, {"", 1}, {"", 2}, {"", 3}}};
  Bindings bindings;

  void remember_address(const std::string& address);

  bool operator==(const Settings&) const = default;
};

// Parses the text of settings.toml. Throws Error, naming the line and the cause.
Settings parse_settings(std::string_view toml);
std::string format_settings(const Settings& settings);
// Replaces the values that differ between `before` and `after`, in text that `parse_settings` accepts.
std::string edit_settings(std::string toml, const Settings& before, const Settings& after);

// Settings with the file that keeps them.
class SettingsFile {
 public:
  // Loads the file. A missing file gives the defaults; an unusable one also sets `problem`.
  explicit SettingsFile(std::filesystem::path path);

  Settings& settings() { return settings_; }
  const std::optional<std::string>& problem() const { return problem_; }

  // Merges the changed settings into the file's current text, unless the file is unusable. Throws Error once
  // for each new problem.
  void save();

 private:
  Settings parsed(const std::string& text) const;

  std::filesystem::path path_;
  std::optional<std::string> problem_;
  Settings settings_;
  Settings saved_;
};

}  // namespace sidelong
