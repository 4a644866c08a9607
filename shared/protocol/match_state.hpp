#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "shared/base/bytes.hpp"
#include "shared/sim/world.hpp"

// The state that a server replicates reliably to everybody, as clients and replays hold it.
namespace sidelong {

// What a player picks in the lobby.
struct SeatChoice {
  std::string name;         // empty for the colour's name
  std::uint8_t colour = 0;  // the server gives another if this one is taken and some are free
  bool ready = true;        // an unready seat is listed, but is not in the world

  bool operator==(const SeatChoice&) const = default;
};

struct Member {
  PlayerId id = 0;
  PartyId party = 0;
  std::uint8_t seat = 0;
  SeatChoice choice;
  bool bot = false;
  bool away = false;  // dropped, and the seat is being held
  int tally = 0;      // points over the evening

  bool is_playing() const { return choice.ready && !away; }

  bool operator==(const Member&) const = default;
};

// A client that has joined and holds no seat.
struct Spectator {
  PartyId party = 0;
  std::string name;

  // Returns the spectator's id in commands, like #3 for a player.
  std::string label() const { return "#s" + std::to_string(party); }

  bool operator==(const Spectator&) const = default;
};

struct Record {
  std::string name;
  int value = 0;  // ticks in a race or co-op, coins in a rush

  bool operator==(const Record&) const = default;
};

// What a host allows on a journey. An assisted round sets no record.
struct Assists {
  static constexpr int min_speed_percent = 50;

  std::uint8_t speed_percent = 100;
  bool no_deaths = false;
  bool operator==(const Assists&) const = default;
};

// The level that the host is looking at, while choosing one.
struct Browsing {
  std::string title;  // empty when the host is not choosing
  std::string name;   // the file's name if it is a shipped level, so that a guest can draw it
  ModeId mode = ModeId::coop;
  bool operator==(const Browsing&) const = default;
};

struct Round {
  std::uint32_t number = 0;  // 0 before the first
  bool in_lobby =
      false;  // waiting for every seat to be ready; a world runs only if the host has a lobby level
  ModeId mode = ModeId::coop;
  std::string title;
  Digest level_hash{};
  std::uint32_t level_bytes = 0;
  Tick start = never;           // the server's tick at the round's tick 0; never until players have the level
  std::vector<Record> records;  // the server's best few for this level and mode

  // The extension.
  bool is_practice = false;  // it has had an assist, or players have been moved by hand, so it sets no record
  Assists assists;
  int cup_target = 0;  // in a cup, the tally that wins it

  bool operator==(const Round&) const = default;
};

struct Results {
  struct Row {
    PlayerId id = 0;
    std::string name;
    std::uint8_t colour = 0;
    int place = 1;  // shared in a tie
    Score score;
    int points = 0;  // added to the tally by this round
    int tally = 0;
    bool personal_best = false;

    bool operator==(const Row&) const = default;
  };
  struct Option {
    std::string title;
    ModeId mode = ModeId::coop;
    int votes = 0;

    bool operator==(const Option&) const = default;
  };

  Outcome outcome = Outcome::ranked;
  Tick ended = 0;               // in the round's ticks, as is `closes`
  Tick closes = 0;              // or sooner, once everybody has voted
  std::vector<Row> rows;        // best first
  std::vector<Option> ballot;   // the first is the rematch
  std::vector<Record> records;  // with this round counted

  bool operator==(const Results&) const = default;
};

struct ChatLine {
  PlayerId from = no_player;  // no_player for the server's notices and for spectators
  std::string name;           // empty for the server's notices
  std::string text;

  bool operator==(const ChatLine&) const = default;
};

struct MatchState {
  std::string server_name;
  std::map<PlayerId, Member> members;
  std::vector<Spectator> spectators;
  Round round;
  std::map<PlayerId, Score> scores;
  LevelState shared_level_state;
  std::map<PlayerId, LevelState> own_level_state;  // in modes that keep players apart
  std::vector<SpilledCoin> spilled;
  Tick ends_at = never;
  std::optional<Results> results;
  Browsing browsing;

  const LevelState& level_state_of(PlayerId id) const;
  // Returns whether the change was new. Snapshots and Changes both bring it.
  bool add_door(const DoorChange& change);

  bool operator==(const MatchState&) const = default;
};

// Returns the row of the player who has won the cup with this round: alone in the lead, and at the target.
// Null if it goes on.
const Results::Row* cup_winner(const Round& round, const Results& results);

// Sky, Amber, Mint, Iris and so on.
std::string_view colour_name(std::uint8_t colour);

}  // namespace sidelong
