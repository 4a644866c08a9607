#include "client/replay/playback.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "client/frame/interpolation.hpp"
#include "client/frame/riders.hpp"
#include "shared/os/files.hpp"
#include "shared/protocol/bits.hpp"
#include "shared/protocol/match_updates.hpp"
#include "shared/protocol/replay_file.hpp"

namespace sidelong {
namespace {

// A longer move through the replay is a seek, which raises no events.
constexpr double max_step_ticks = ticks_per_second;

}  // namespace

// Messages are few and are all kept; poses are many, so only those around the present are decoded.
class Playback::Parts {
 public:
  explicit Parts(const std::filesystem::path& path) : file(read_file(path, limits::replay_bytes)) {
    try {
      parts = split_replay(file);
      if (parts.blocks.empty()) throw Error("it ends before its first frame");
      level = std::make_shared<const Level>(unpack_level(parts.level, parts.summary.level_hash));
      index_blocks();
    } catch (const Error& error) {
      throw Error("cannot play {}: {}", path.string(), error.what());
    }
    move_to(first_tick());
    events.clear();
  }

  Tick first_tick() const { return blocks_.front().start; }

  void move_to(double target) {
    const double from = std::exchange(tick, std::clamp<double>(target, first_tick(), last_tick));
    if (tick < from) {
      match = {};
      next_message_ = 0;
    }
    const bool is_step = tick >= from && tick - from <= max_step_ticks;
    for (; next_message_ < messages_.size() && messages_[next_message_].tick <= tick; ++next_message_) {
      const ServerMessage& message = messages_[next_message_].message;
      apply_message(match, message);
      const auto* changes = std::get_if<Changes>(&message);
      if (changes && is_step) events.insert(events.end(), changes->events.begin(), changes->events.end());
    }
    load_around(std::ranges::upper_bound(blocks_, tick, std::less<>(), &Block::start) - blocks_.begin() - 1);
    if (!is_step) return events.clear();
    for (const auto& [id, poses] : pose_histories)
      add_movement_events(poses, from, tick, pose_histories.size(), events);
  }

  Bytes file;
  ReplayParts parts;
  LevelPtr level;
  Tick last_tick = -limits::last_tick;
  double tick = -limits::last_tick;
  MatchState match;
  std::map<PlayerId, std::vector<Pose>> pose_histories;
  std::map<Tick, std::vector<LanternState>> lanterns;
  Events events;

 private:
  struct Block {
    Tick start = 0;
    ByteSpan bytes;
  };

  // A damaged block ends the replay, as a missing one does.
  void index_blocks() {
    try {
      for (const ByteSpan bytes : parts.blocks) index_block(bytes);
    } catch (const Malformed&) {
      if (blocks_.empty()) throw;
      parts.cut_short = true;
    }
    if (blocks_.empty()) throw Error("nobody plays in it");
  }

  void index_block(ByteSpan bytes) {
    ReplayBlock block = read_block(bytes, parts.first_tick);
    if (!block.poses.empty() && block.poses.front().tick <= last_tick)
      throw Malformed("a block is out of place");
    for (const auto& [when, states] : block.lanterns) {
      if (states.size() != level->lanterns.size()) throw Malformed("it has other lanterns than its level");
    }
    for (ReplayBlock::Told& told : block.messages) {
      told.tick = std::max(told.tick, last_tick);
      if (const auto* changes = std::get_if<Changes>(&told.message)) {
        check_against(*level, *changes);
        told.tick = changes->tick;
      }
      messages_.push_back(std::move(told));
    }
    if (block.poses.empty()) return;
    blocks_.push_back({block.poses.front().tick, bytes});
    last_tick = block.poses.back().tick;
  }

  void load_around(std::ptrdiff_t block) {
    if (std::exchange(loaded_, block) == block) return;
    pose_histories.clear();
    lanterns.clear();
    const std::ptrdiff_t end = std::min(block + 2, std::ssize(blocks_));
    for (std::ptrdiff_t i = std::max<std::ptrdiff_t>(block - 1, 0); i < end; ++i) {
      ReplayBlock read = read_block(blocks_[i].bytes, parts.first_tick);
      lanterns.merge(read.lanterns);
      for (const Pose& pose : read.poses) pose_histories[pose.id].push_back(pose);
    }
  }

  std::vector<ReplayBlock::Told> messages_;
  std::size_t next_message_ = 0;
  std::vector<Block> blocks_;  // only the blocks that have poses
  std::ptrdiff_t loaded_ = -1;
};

Playback::Playback(const std::filesystem::path& file) : parts_(std::make_unique<Parts>(file)) {}
Playback::Playback(Playback&&) noexcept = default;
Playback& Playback::operator=(Playback&&) noexcept = default;
Playback::~Playback() = default;

const ReplaySummary& Playback::summary() const { return parts_->parts.summary; }
bool Playback::is_cut_short() const { return parts_->parts.cut_short; }
Tick Playback::first_tick() const { return parts_->first_tick(); }
Tick Playback::last_tick() const { return parts_->last_tick; }

void Playback::seek(double tick) { parts_->move_to(tick); }

Frame Playback::frame() const {
  const MatchState& match = parts_->match;
  Frame frame{.level = parts_->level, .match = &match, .tick = parts_->tick};
  LanternPaths paths;
  const auto now = static_cast<Tick>(std::floor(frame.tick));
  for (auto state = parts_->lanterns.lower_bound(now - Lantern::path_ticks);
       state != parts_->lanterns.end() && paths.newest < now; ++state) {
    paths.add(state->second, state->first);
  }
  frame.lanterns = paths.at(frame.tick);
  for (const auto& [id, poses] : parts_->pose_histories) {
    const Member* member = member_shown_by(match, poses, frame.tick);
    if (!member || poses.front().tick > frame.tick) continue;
    place_rider(frame, paths, poses, frame.tick, 0,
                frame.players.emplace_back(frame_player_from(match, *member, poses, frame.tick)));
  }
  rank_players(frame);
  frame.coins_left = coins_left(*frame.level, match.shared_level_state, static_cast<Tick>(frame.tick));
  return frame;
}

Events Playback::take_events() { return std::exchange(parts_->events, {}); }

void add_best_run(Frame& frame, Playback& best_run) {
  best_run.seek(frame.tick);
  best_run.take_events();
  const Frame recorded = best_run.frame();
  const FramePlayer* runner = recorded.find(best_run.summary().own_finisher);
  if (!runner) return;
  FramePlayer& ghost = frame.players.emplace_back(*runner);
  ghost.id = no_player - 1;  // after every real id, which keeps the list in order
  ghost.best_run = true;
}

}  // namespace sidelong
