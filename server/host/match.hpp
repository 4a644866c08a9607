#pragma once

#include <map>
#include <set>

#include "server/host/level_rotation.hpp"
#include "server/host/reliable_replicator.hpp"
#include "server/host/roster.hpp"
#include "server/records/records.hpp"

namespace sidelong {

// The flow of an evening: lobby, loading, a round, its results and the vote, and round again.
class Match {
 public:
  Match(const HostConfig& config, Roster& roster, Records& records, ReliableReplicator& replicator);

  // A tick is `prepare`, then setting the entrants' inputs, then `play`. Ticks are the server's.
  void prepare(Tick tick);
  void play();

  void restart();
  void choose(Stage stage);
  void open_lobby();
  void reload(const std::string& source, const LevelPtr& level);
  void vote(PlayerId voter, std::size_t option);
  void note_loaded(Party& party, std::uint32_t round_number);

  bool is_running() const { return round().start != never; }
  const Round& round() const { return replicator_.match_state().round; }
  const Stage& stage() const { return rotation_.current(); }
  World& world() { return world_; }
  const World& world() const { return world_; }

 private:
  void announce_round(bool in_lobby);
  void tell_roster();
  bool everybody_is_ready() const;
  bool can_start(Tick tick);
  void start(Tick tick);
  void seat_players();
  void submit_record(const PlayerSlot& slot);
  void show_results();
  bool vote_is_over() const;
  std::vector<Record> best_records() const;

  const HostConfig& config_;
  Roster& roster_;
  Records& records_;
  ReliableReplicator& replicator_;
  LevelRotation rotation_;
  Random random_;
  World world_;
  Events events_;
  std::map<PlayerId, PlayerSlot> benched_;  // away or not ready, with their round kept for them
  std::set<PlayerId> personal_bests_;
  bool must_reseat_ = false;
  bool has_had_players_ = false;
  Tick waits_until_ = never;  // for clients that are still loading
};

}  // namespace sidelong
