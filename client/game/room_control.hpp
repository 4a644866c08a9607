#pragma once

#include "client/game/match_control.hpp"
#include "client/session/session.hpp"

namespace sidelong {

// Runs a room on somebody else's server, for as long as the session owns it. The server has its own copies of
// the levels, so they go by name, and it reports a failure in the chat.
class RoomControl final : public MatchControl {
 public:
  explicit RoomControl(Session& session) : session_(session), settings_(session.room()->settings) {}

  void play(const std::string& level, RowOrder /*rows*/, std::optional<ModeId> mode) override {
    session_.order(ChooseLevels{{name_of(level)}, mode});
  }
  void start_cup(const std::vector<std::string>& levels, int target) override {
    ChooseLevels cup{.cup_target = target};
    for (const std::string& level : levels) cup.names.push_back(name_of(level));
    session_.order(cup);
  }
  void restart() override { session_.order(ChooseLevels{}); }
  void hold_lobby(bool held) override { set(settings_.holds_lobby, held); }
  void browse(const Browsing& browsing) override { session_.order(browsing); }
  void set_assists(Assists assists) override { set(settings_.assists, assists); }
  void skip_checkpoint() override { session_.order(SkipCheckpoint{}); }
  void set_bots(std::size_t count, Strength strength) override {
    settings_.bot_strength = static_cast<std::uint8_t>(strength);
    set(settings_.bots, static_cast<std::uint8_t>(count));
  }
  void kick(const std::string& label) override { session_.say("/kick " + label); }
  std::string level_source() override { return session_.room()->level; }
  // A server tells only the records of the level that is being played.
  std::vector<Record> best(const Digest& level_hash, ModeId mode, std::size_t /*count*/,
                           std::size_t /*team_size*/) const override {
    const Round& round = session_.match_state().round;
    return round.level_hash == level_hash && round.mode == mode ? round.records : std::vector<Record>{};
  }

  const RoomSettings& settings() const { return settings_; }
  void set_listed(bool listed) { set(settings_.is_listed, listed); }

 private:
  static std::string name_of(const std::filesystem::path& level) { return level.stem().string(); }

  template <typename Value>
  void set(Value& setting, Value value) {
    setting = value;
    session_.order(settings_);
  }

  Session& session_;
  RoomSettings settings_;
};

}  // namespace sidelong
