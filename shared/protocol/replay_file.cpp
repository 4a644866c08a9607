#include "shared/protocol/replay_file.hpp"

#include <algorithm>

#include "shared/base/format_version.hpp"
#include "shared/level/limits.hpp"
#include "shared/protocol/archive.hpp"
#include "shared/protocol/compression.hpp"
#include "shared/protocol/match_updates.hpp"

namespace sidelong {
namespace {

constexpr std::string_view replay_magic = "SIDELONG-REPLAY\n";
constexpr std::size_t frames_per_block = 60;
constexpr std::size_t max_block_bytes = 16 << 20;
// Even 120 ticks that repeat one message pack only about 120 to 1.
constexpr std::size_t max_block_growth = 1024;
constexpr std::size_t max_summary_names = 16;

struct ReplayName {
  std::string text;

  void serialize(BoundedArchive auto& archive) { archive(Line{text, limits::name_characters}); }
};

struct ReplayHeader {
  ReplaySummary summary;
  Tick first_tick = 0;

  void serialize(BoundedArchive auto& archive) {
    std::vector<ReplayName> names;
    names.reserve(summary.names.size());
    for (const std::string& name : summary.names) names.push_back({name});
    archive(Line{summary.title, limits::title_characters}, summary.mode, summary.level_hash, summary.length,
            summary.own_finish, summary.own_finisher, first_tick, list_of(names, max_summary_names));
    for (std::size_t i = summary.names.size(); i < names.size(); ++i) summary.names.push_back(names[i].text);
    if (begin_extension(archive, summary.outcome.has_value()))
      archive(summary.outcome, Line{summary.winner, limits::name_characters});
    if (!is_known(summary.mode) || summary.outcome > Outcome::ranked || first_tick < -limits::last_tick ||
        first_tick > limits::last_tick) {
      throw Malformed("its header is damaged");
    }
  }
};

// Appends a length, then the bytes. An empty chunk ends a file.
void append_chunk(Bytes& out, ByteSpan content) {
  Bytes length;
  BitWriter stream(length);
  stream.number(static_cast<std::uint32_t>(content.size()), 7);
  stream.finish();
  out.insert(out.end(), length.begin(), length.end());
  out.insert(out.end(), content.begin(), content.end());
}

ByteSpan read_chunk(BitReader& stream) {
  std::uint32_t length = 0;
  stream.number(length, 7);
  return stream.bytes(length);
}

}  // namespace

ReplayWriter::ReplayWriter(const MatchState& match, std::shared_ptr<const LevelBundle> level, Tick tick)
    : summary_{.title = match.round.title,
               .mode = match.round.mode,
               .level_hash = level->hash,
               .outcome = Outcome::open},
      level_(std::move(level)),
      first_tick_(tick - (tick & 1)) {
  for (const ServerMessage& message : describe(match, tick)) add(message);
}

void ReplayWriter::add(const ServerMessage& message) {
  if (const auto* change = std::get_if<RosterChange>(&message)) {
    for (const Member& member : change->members) {
      std::vector<std::string>& names = summary_.names;
      const bool is_new = member.choice.ready && std::ranges::find(names, member.choice.name) == names.end();
      if (is_new && names.size() < max_summary_names) names.push_back(member.choice.name);
    }
  }
  if (const auto* results = std::get_if<Results>(&message)) {
    const std::vector<Results::Row>& rows = results->rows;
    summary_.outcome = results->outcome;
    if (results->outcome == Outcome::ranked && rows.size() > 1 && rows[1].place > 1)
      summary_.winner = rows.front().name;
  }
  const bool is_match_state =
      std::holds_alternative<RosterChange>(message) || std::holds_alternative<Round>(message) ||
      std::holds_alternative<Changes>(message) || std::holds_alternative<Results>(message);
  if (is_match_state) add_entry(false, encode(message));
}

void ReplayWriter::add(Tick tick, std::span<const Pose> poses, std::span<const Lantern> lanterns) {
  if (blocks_.size() > limits::replay_block_bytes) return;
  Snapshot frame{.tick = tick - first_tick_};
  const bool follows = block_has_frame_ && frame.tick - last_frame_.tick < SnapshotHistory::capacity;
  if (!follows) last_frame_.tracks.clear();
  for (const Lantern& lantern : lanterns)
    describe_lantern(lantern, tick, follows ? frame.tick - last_frame_.tick : never, nullptr,
                     frame.lanterns.emplace_back());
  CodedTracks coded = encode_tracks(frame.tick, poses, {}, last_frame_.tracks);
  Bytes bytes;
  encode_snapshot(frame, follows ? &last_frame_ : nullptr, coded.bytes, bytes);
  add_entry(true, bytes);
  frame.tracks = std::move(coded.tracks);
  last_frame_ = std::move(frame);
  summary_.length = std::max(tick, 0);
  block_has_frame_ = ++frames_ % frames_per_block != 0;
  if (!block_has_frame_) append_chunk(blocks_, compress(std::exchange(open_block_, {})));
}

void ReplayWriter::add_entry(bool is_frame, ByteSpan bytes) {
  if (blocks_.size() > limits::replay_block_bytes) return;
  if (!is_frame) append_chunk(open_block_, {});  // frames are far more common, so messages carry the marker
  append_chunk(open_block_, bytes);
}

void ReplayWriter::note_own_finish(PlayerId player, Tick tick) {
  if (tick >= summary_.own_finish) return;
  summary_.own_finish = tick;
  summary_.own_finisher = player;
}

Recording ReplayWriter::recording() const {
  Bytes file;
  BitWriter start(file);
  start.bytes(bytes_of(replay_magic));
  start.bits(level_->rules == 1 ? 1 : replay_version, 32);
  start.finish();
  append_chunk(file, pack(ReplayHeader{summary_, first_tick_}));
  append_chunk(file, level_->packed);
  file.insert(file.end(), blocks_.begin(), blocks_.end());
  if (!open_block_.empty()) append_chunk(file, compress(open_block_));
  append_chunk(file, {});
  return {summary_, std::move(file)};
}

ReplayParts split_replay(ByteSpan file) {
  if (!text_of(file).starts_with(replay_magic)) throw Error("it is not a Sidelong replay");
  BitReader stream(file.subspan(replay_magic.size()));
  std::uint32_t version = 0;
  stream.bits(version, 32);
  refuse_if_newer("it", version, replay_version);
  ReplayHeader header;
  Unpacker(read_chunk(stream), limits::replay_summary_bytes)(header);
  ReplayParts parts{.summary = header.summary, .first_tick = header.first_tick};
  try {
    parts.level = read_chunk(stream);
    for (ByteSpan block = read_chunk(stream); !block.empty(); block = read_chunk(stream))
      parts.blocks.push_back(block);
  } catch (const Malformed&) {
    parts.cut_short = true;
  }
  return parts;
}

ReplayBlock read_block(ByteSpan block, Tick first_tick) {
  const Bytes content = decompress(block, std::min(max_block_bytes, max_block_growth * block.size()));
  ReplayBlock read;
  SnapshotHistory history;
  Snapshot frame;
  // Messages before the block's first frame count from the last one before it.
  Tick tick = -limits::last_tick;
  std::size_t frames = 0;
  for (BitReader stream(content); stream.bits_left() > 0;) {
    const ByteSpan entry = read_chunk(stream);
    if (entry.empty()) {
      if (auto message = decode_server_message(read_chunk(stream))) read.messages.push_back({tick, *message});
      continue;
    }
    if (++frames > frames_per_block || !decode_snapshot(entry, history, frame) ||
        frame.tick + first_tick <= tick) {
      throw Malformed("a frame is out of place");
    }
    history.slot_for(frame.tick) = frame;
    tick = frame.tick + first_tick;
    for (const PoseTrack& track : frame.tracks) read.poses.emplace_back(track.pose).tick = tick;
    if (!frame.lanterns.empty()) read.lanterns[tick] = frame.lanterns;
  }
  return read;
}

}  // namespace sidelong
