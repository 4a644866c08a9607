#include <fstream>

#include <sodium.h>

#include "client/replay/playback.hpp"
#include "shared/import/load_level.hpp"
#include "shared/protocol/bits.hpp"
#include "shared/protocol/compression.hpp"
#include "shared/protocol/replay_file.hpp"
#include "shared/sim/world.hpp"
#include "tests/fuzz/targets.hpp"
#include "tests/fuzz/tiled_seeds.hpp"
#include "tests/support/ascii_level.hpp"
#include "tests/support/scratch_folder.hpp"

namespace sidelong {
namespace {

// Returns a black bitmap of 16 × 16 pixels.
std::string seed_bitmap() {
  std::string file("BM\x36\x03\0\0\0\0\0\0\x36\0\0\0\x28\0\0\0\x10\0\0\0\x10\0\0\0\x01\0\x18", 29);
  file.resize(0x336);
  return file;
}

// Any level that was accepted must be safe to play.
void play_a_little(const Level& level) {
  for (const ModeId mode : offered_modes(level)) {
    World world = start_world(level, mode, 1);
    world.tick = 0;
    for (PlayerId id = 0; id < 2; ++id) add_player(world, level, id, id);
    Events events;
    for (int tick = 0; tick < 40; ++tick) {
      for (PlayerSlot& slot : world.slots) slot.input.keys = Random{tick / 8U + slot.id}.next() & 63;
      step(world, level, events);
    }
    race_progress(level, world.slots.front().player.body.position);
  }
}

bool try_level_file(const char* name, ByteSpan input) {
  LevelPtr level;
  LevelBundle bundle;
  try {
    level = load_level(as_file(name, input)).level;
    bundle = pack_level(*level);
  } catch (const Error&) {
    return false;
  }
  play_a_little(unpack_level(bundle.packed, bundle.hash));  // what a server loads, its clients must accept
  return true;
}

// The first part is the map, and the second is its project.
bool try_tiled(ByteSpan input) {
  const std::vector<ByteSpan> parts = split_input(input);
  as_file("t.tiled-project", parts.size() > 1 ? parts[1] : bytes_of(R"({"folders":[]})"));
  return try_level_file("level.tmx", parts.front());
}

// The input is the content before compression, so that mutations get past zstd and the hash.
bool try_bundle(ByteSpan input) {
  Digest hash{};
  crypto_generichash(hash.data(), hash.size(), input.data(), input.size(), nullptr, 0);
  try {
    play_a_little(unpack_level(compress(input), hash));
  } catch (const Error&) {
    return false;
  }
  return true;
}

std::vector<Bytes> bundle_seeds() {
  const LevelPtr with_art = load_level(as_file("level.tmx", bytes_of(seed_tmx))).level;
  return {decompress(pack_level(fuzzing_level()).packed, 1 << 20),
          decompress(pack_level(fuzzing_journey()).packed, 1 << 20),
          decompress(pack_level(*with_art).packed, 1 << 20)};
}

// The first part is a file up to its blocks, and the others are blocks before compression.
bool try_replay(ByteSpan input) {
  const std::vector<ByteSpan> parts = split_input(input);
  Bytes file;
  BitWriter stream(file);
  stream.bytes(parts.front());
  for (const ByteSpan block : std::span(parts).subspan(1)) {
    const Bytes packed = compress(block);
    stream.number(packed.size(), 7);
    stream.bytes(packed);
  }
  try {
    Playback playback(as_file("round.replay", file));
    for (const double ticks : {0.0, 1.5, 9.0, 121.0, 1e9, 3.0}) {
      playback.seek(playback.first_tick() + ticks);
      Frame frame = playback.frame();
      add_best_run(frame, playback);
    }
  } catch (const Error&) {
    return false;
  }
  return true;
}

Bytes replay_input(const Bytes& file) {
  const ReplayParts parts = split_replay(file);
  std::vector<Bytes> pieces{Bytes(file.data(), parts.level.data() + parts.level.size())};
  for (const ByteSpan block : parts.blocks) pieces.push_back(decompress(block, 1 << 20));
  return join_input(pieces);
}

std::vector<Bytes> replay_seeds() {
  const MatchState match{.members = {{0, {0, 0, 0, {"Ann"}}}, {1, {1, 1, 0, {"Bo"}}}},
                         .round = {.number = 1, .start = 0}};
  ReplayWriter writer(match, std::make_shared<const LevelBundle>(pack_level(fuzzing_level())), 0);
  for (Tick tick = 0; tick < 130; tick += 2) {
    writer.add(tick, std::array{Pose{0, 0, {tick, 48}}, Pose{1, 0, {99, 48}, {9, 9}, pose_flag::pinned}});
    if (tick == 8)
      writer.add(Changes{9, never, {{1, 0, 9, 9}}, {{0, {1}}}, {{EventKind::coin, 0, 9, {}, 1}}});
  }
  writer.note_own_finish(0, 100);
  return {replay_input(writer.recording().file), replay_input(record_journey().replay)};
}

std::vector<Bytes> grid_seeds() {
  return texts(
      {"Width 4\nHeight 3\n2 0 4 3\n1 1 0 1\n1 1 7 1\n", "\xEF\xBB\xBFMy level\r\n2;2\r\n\"2\";4\r\n1;1"});
}

}  // namespace

Level fuzzing_level() {
  Level level = ascii_level({"  o  -- G", "S  E JC^o", "###==####"});
  add_layer(level, {0.5, 2}, {1, 3}, {"o#="});
  return level;
}

Level fuzzing_journey() {
  Level level = ascii_level({"       o  ", "SL_/S  C G", "##########"});
  add_lantern_layer(level, {0.5, -1}, {3, 2}, {"#-"});
  add_mover(level, ThingKind::door, {6, 1}, {1, 2}, {{0, 2}}, 8);
  add_mover(level, ThingKind::moving_platform, {8, 2}, {1, 1}, {{-1, 0}}, 2);
  return level;
}

std::filesystem::path as_file(const char* name, ByteSpan content) {
  static const ScratchFolder folder;
  static const std::array beside{folder.write("t.tsx", seed_tileset), folder.write("o.tx", seed_template),
                                 folder.write("t.bmp", seed_bitmap())};
  const std::filesystem::path file = beside.front().parent_path() / name;
  std::filesystem::remove(file);
  std::ofstream(file, std::ios::binary) << text_of(content);
  return file;
}

std::vector<FuzzTarget> file_targets() {
  return {
      {"grid", [](ByteSpan input) { return try_level_file("level.txt", input); }, grid_seeds},
      {"tiled", try_tiled, [] { return texts({seed_tmx, seed_tmj, seed_journey_tmx, seed_journey_tmj}); }},
      {"bundle", try_bundle, bundle_seeds},
      {"replay", try_replay, replay_seeds}};
}

}  // namespace sidelong
