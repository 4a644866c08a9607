#include "shared/protocol/snapshot.hpp"

#include <algorithm>

#include "shared/protocol/archive.hpp"
#include "shared/protocol/lantern_delta.hpp"
#include "shared/protocol/limits.hpp"
#include "shared/protocol/pose_delta.hpp"
#include "shared/protocol/seat_delta.hpp"

namespace sidelong {
namespace {

constexpr std::uint32_t snapshot_id = 0;

// Walks a baseline's tracks in step with ids that rise.
class TrackFinder {
 public:
  explicit TrackFinder(std::span<const PoseTrack> baseline) : rest_(baseline) {}

  const PoseTrack* find(PlayerId id) {
    while (!rest_.empty() && rest_.front().pose.id < id) rest_ = rest_.subspan(1);
    return !rest_.empty() && rest_.front().pose.id == id ? &rest_.front() : nullptr;
  }

 private:
  std::span<const PoseTrack> rest_;
};

// Codes the ids, which rise, and sizes `items` to match. Takes one bit when they are the baseline's.
template <typename T>
void code_ids(auto& stream, std::vector<T>& items, std::span<const T> before, std::size_t max, auto id_of) {
  if (stream.flag(std::ranges::equal(items, before, {}, id_of, id_of))) {
    items.resize(before.size());
    for (std::size_t i = 0; i < before.size(); ++i) id_of(items[i]) = id_of(before[i]);
    return;
  }
  auto count = static_cast<std::uint32_t>(items.size());
  stream.number(count, 2);
  if (count > max) throw Malformed("a snapshot has too many players");
  items.resize(count);
  std::uint32_t next = 0;
  for (T& item : items) {
    std::uint32_t gap = id_of(item) - next;
    stream.number(gap, 0);
    if (gap >= limits::players - next) throw Malformed("a player's id is out of range");
    id_of(item) = static_cast<PlayerId>(next + gap);
    next += gap + 1;
  }
}

void code_seats(auto& stream, Snapshot& snapshot, const Snapshot& baseline) {
  code_ids<OwnSeat>(stream, snapshot.seats, baseline.seats, limits::seats,
                    [](auto& seat) -> auto& { return seat.id; });
  for (OwnSeat& seat : snapshot.seats) {
    const OwnSeat* before = baseline.find_seat(seat.id);
    code_player(stream, seat.player, before ? before->player : Player{},
                before ? snapshot.tick - baseline.tick : 1);
  }
}

[[gnu::flatten]] void code_tracks(auto& stream, Tick tick, std::vector<PoseTrack>& tracks,
                                  std::span<const PoseTrack> baseline) {
  code_ids<PoseTrack>(stream, tracks, baseline, limits::players,
                      [](auto& track) -> auto& { return track.pose.id; });
  const auto is_skipped = [&](const PoseTrack& track) { return track.pose.tick != tick; };
  const bool skips_some = stream.flag(std::ranges::any_of(tracks, is_skipped));
  TrackFinder finder(baseline);
  for (PoseTrack& track : tracks) {
    const PoseTrack* before = finder.find(track.pose.id);
    if (skips_some && before && stream.flag(is_skipped(track))) {
      track = *before;
    } else {
      track.pose.tick = tick;
      code_track(stream, track, before);
    }
  }
}

void code_count(auto& stream, auto& items, std::size_t max) {
  auto count = static_cast<std::uint32_t>(items.size());
  stream.number(count, 0);
  if (count > max) throw Malformed("a list is too long");
  items.resize(count);
}

void code_doors(auto& stream, std::vector<DoorChange>& doors) {
  code_count(stream, doors, max_snapshot_doors);
  DoorChange before;
  for (DoorChange& change : doors) {
    stream.number(change.door, 5);
    code_bits_if_changed(stream, change.owner, before.owner, 10);
    code_difference(stream, change.at, before.at, 4);
    code_difference(stream, change.progress, 0, 4);
    change.opens = stream.flag(change.opens);
    before = change;
  }
}

bool has_extension(const Snapshot& snapshot) {
  return !snapshot.lanterns.empty() || !snapshot.doors.empty() ||
         std::ranges::any_of(snapshot.seats, &Player::has_rules_2_state, &OwnSeat::player);
}

// The extension follows the poses, where 0.1.0 stops reading. It is left out while all in it is default.
void code_extension(auto& stream, Snapshot& snapshot, const Snapshot* baseline) {
  for (OwnSeat& seat : snapshot.seats) {
    const OwnSeat* before = baseline ? baseline->find_seat(seat.id) : nullptr;
    code_player_extension(stream, seat.player, before ? before->player : Player{});
  }
  code_count(stream, snapshot.lanterns, limits::lanterns);
  const LanternState unknown;
  for (std::size_t i = 0; i < snapshot.lanterns.size(); ++i) {
    const bool is_known = baseline && i < baseline->lanterns.size();
    code_lantern(stream, snapshot.lanterns[i], is_known ? baseline->lanterns[i] : unknown,
                 is_known ? snapshot.tick - baseline->tick : Lantern::path_ticks);
  }
  code_doors(stream, snapshot.doors);
}

void code_head(auto& stream, Snapshot& snapshot, const Snapshot* known) {
  const Snapshot blank;
  const Snapshot& baseline = known ? *known : blank;
  code_bits_if_changed(stream, snapshot.round, baseline.round, 8);
  code_bits_if_changed(stream, snapshot.changes, baseline.changes, 8);
  if (stream.flag(snapshot.input_lead.has_value())) {
    int ticks = snapshot.input_lead.value_or(0);
    code_difference(stream, ticks, baseline.input_lead.value_or(0), 0);
    if (ticks < -max_input_lead || ticks > max_input_lead) throw Malformed("a time is too far off");
    snapshot.input_lead = ticks;
  }
  code_seats(stream, snapshot, baseline);
}

}  // namespace

const Snapshot* SnapshotHistory::find(std::uint8_t label) const {
  const Snapshot& slot = slots_[label % capacity];
  return slot.tick != never && slot.label() == label ? &slot : nullptr;
}

void SnapshotHistory::clear() {
  for (Snapshot& slot : slots_) slot.tick = never;
}

CodedTracks encode_tracks(Tick tick, std::span<const Pose> poses, std::span<const PlayerId> skipped,
                          std::span<const PoseTrack> baseline) {
  CodedTracks coded;
  coded.tracks.reserve(poses.size());
  TrackFinder finder(baseline);
  for (const Pose& pose : poses) {
    if (skipped.empty() || skipped.front() != pose.id) {
      coded.tracks.emplace_back(PoseTrack{pose}).pose.tick = tick;
      continue;
    }
    skipped = skipped.subspan(1);
    if (const PoseTrack* before = finder.find(pose.id)) coded.tracks.push_back(*before);
  }
  coded.bytes.reserve(4 * poses.size());
  BitWriter stream(coded.bytes);
  code_tracks(stream, tick, coded.tracks, baseline);
  stream.finish();
  return coded;
}

void encode_snapshot(Snapshot& snapshot, const Snapshot* baseline, ByteSpan tail, Bytes& out) {
  BitWriter stream(out);
  stream.number(snapshot_id, 0);
  if (stream.flag(baseline != nullptr)) {
    stream.bits(baseline->label(), 8);
    stream.number((snapshot.tick - baseline->tick) / ticks_per_snapshot - 1, 1);
  } else {
    stream.number(snapshot.tick / ticks_per_snapshot, 16);
  }
  code_head(stream, snapshot, baseline);
  stream.bytes(tail);
  if (!has_extension(snapshot)) return;
  code_extension_tag(stream);
  code_extension(stream, snapshot, baseline);
  stream.finish();
}

void check_against(const Level& level, const Snapshot& snapshot) {
  for (const auto& [id, player] : snapshot.seats) {
    if (player.score.checkpoint >= level.things.size()) throw Malformed("a checkpoint does not exist");
    if ((player.status == Status::finished) != (player.score.finish_tick != never))
      throw Malformed("a finish has no time");
    if (player.grip.bears >> level.lanterns.size() != 0) throw Malformed("a lantern does not exist");
  }
  if (snapshot.lanterns.size() != level.lanterns.size())
    throw Malformed("it has other lanterns than its level");
  for (const DoorChange& change : snapshot.doors) {
    if (!is_valid(level, change)) throw Malformed("a door does not exist");
  }
}

bool decode_snapshot(ByteSpan bytes, const SnapshotHistory& history, Snapshot& snapshot) {
  BitReader stream(bytes);
  std::uint32_t code = 0;
  stream.number(code, 0);
  if (code != snapshot_id) return false;

  const Snapshot* baseline = nullptr;
  std::int64_t tick = 0;
  if (stream.flag(false)) {
    stream.bits(code, 8);
    baseline = history.find(static_cast<std::uint8_t>(code));
    if (!baseline) return false;
    stream.number(code, 1);
    if (code >= SnapshotHistory::capacity) throw Malformed("a snapshot reaches too far back");
    tick = baseline->tick + std::int64_t{code + 1} * ticks_per_snapshot;
  } else {
    stream.number(code, 16);
    tick = std::int64_t{code} * ticks_per_snapshot;
  }
  if (tick > limits::last_tick) throw Malformed("a time is too far off");

  snapshot.tick = static_cast<Tick>(tick);
  snapshot.input_lead.reset();
  snapshot.seats.clear();
  snapshot.tracks.clear();
  snapshot.lanterns.clear();
  snapshot.doors.clear();
  code_head(stream, snapshot, baseline);
  stream.bytes(0);  // the tail starts on a whole byte
  code_tracks(stream, snapshot.tick, snapshot.tracks,
              baseline ? std::span<const PoseTrack>(baseline->tracks) : std::span<const PoseTrack>());
  stream.bytes(0);
  if (stream.bits_left() > 0 && code_extension_tag(stream)) code_extension(stream, snapshot, baseline);
  return true;
}

}  // namespace sidelong
