#pragma once

#include <map>
#include <set>

#include "server/host/cup.hpp"
#include "server/host/level_rotation.hpp"
#include "server/host/reliable_replicator.hpp"
#include "server/host/roster.hpp"
#include "server/host/scoring.hpp"
#include "server/records/records.hpp"

namespace sidelong {

// The match's state machine: lobby, loading, a round, its results and the vote, then the next round.
class Match {
 public:
  Match(const HostConfig& config, Roster& roster, Records& records, ReliableReplicator& replicator);

  // A tick is `prepare`, then setting the player slots' inputs, then `play`. Ticks are the server's.
  void prepare(Tick tick);
  void play();

  void restart();
  void choose(Stage stage);
  void start_cup(Cup cup);
  void open_lobby();
  void hold_lobby(bool held) { is_lobby_held_ = held; }
  void set_assists(Assists assists);
  void skip_checkpoint() { wants_skip_ = true; }
  // Goes on with the saved level from where the players are.
  void reload(const Stage& saved);
  // Changes to a stage that a client of these rules can play, if that is needed and the playlist has one.
  void fall_back_to(int max_rules);
  void place(PlayerId id, FixedVec position);
  // Gives up a round in which something has thrown, and goes on to the next stage.
  void abandon();
  void vote(PlayerId voter, std::size_t option);
  void note_loaded(Party& party, std::uint32_t round_number);

  const Events& events() const { return events_; }  // from the last step
  bool is_running() const { return round().start != never; }
  const Round& round() const { return replicator_.match_state().round; }
  const Stage& stage() const { return rotation_.current(); }
  // Returns the stage that the world runs in, which in a playable lobby is the lobby's.
  const Stage& played() const { return round().in_lobby && config_.lobby ? *config_.lobby : stage(); }
  World& world() { return world_; }
  const World& world() const { return world_; }

 private:
  // A player who is out of the world while their client is away, with their round kept for them.
  struct Benched {
    PlayerSlot slot;
    Tick since = 0;
  };

  // The round that a saved level has replaced.
  struct Replaced {
    World world;
    LevelPtr level;
  };

  void announce_round(bool in_lobby);
  void amend_round(bool is_practice);
  Round with_settings(Round round) const;
  void go_on();
  void tell_roster();
  bool everybody_is_ready() const;
  bool can_start(Tick tick);
  void start(Tick tick);
  void note_leaver(const Member& member, const PlayerIdentity& identity);
  void seat_players();
  void seat_player(const Party& party, PlayerId id);
  void submit_record(const PlayerSlot& slot);
  void show_results();
  bool vote_is_over() const;
  std::vector<Record> best_records(std::size_t team_size) const;
  std::size_t count_ready() const;

  const HostConfig& config_;
  Roster& roster_;
  Records& records_;
  ReliableReplicator& replicator_;
  LevelRotation rotation_;
  Random random_;
  World world_;
  Events events_;
  std::optional<Replaced> replaced_;
  std::optional<Cup> cup_;
  std::optional<Stage> next_in_cup_;  // set while the results of a cup's round are shown, unless it is won
  Assists assists_;
  bool wants_skip_ = false;
  bool is_lobby_held_ = false;
  std::map<PlayerId, Benched> benched_;
  std::vector<Contender> departed_;  // players who left with a finish or with points
  bool has_had_bots_ = false;
  std::set<PlayerId> personal_bests_;
  bool must_reseat_ = false;
  bool has_had_players_ = false;
  Tick waits_until_ = never;  // the deadline for clients that are still loading
};

}  // namespace sidelong
