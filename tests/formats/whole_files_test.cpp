// A write that is cut short, by a full disk or by a crash, leaves every file as it was.
#include <csignal>
#include <map>

#include <gmock/gmock.h>
#include <sys/resource.h>

#include "client/replay/replay_library.hpp"
#include "client/settings/settings.hpp"
#include "server/records/records_file.hpp"
#include "shared/crypto/identity.hpp"
#include "shared/keys/identity_file.hpp"
#include "shared/keys/known_servers.hpp"
#include "tests/formats/samples.hpp"

namespace sidelong {
namespace {

using Write = void (*)(const Samples&);

void save_settings(const Samples& samples) {
  SettingsFile file(samples / "player/settings.toml");
  file.settings().music_volume = 1;
  file.save();
}

void save_linked_settings(const Samples& samples) {
  SettingsFile file(samples / "linked.toml");
  file.settings().music_volume = 1;
  file.save();
}

void make_key(const Samples& samples) { load_identity(samples / "player/another.key"); }

void meet_server(const Samples& samples) {
  const Folders folders = user_folders(samples / "player");
  KnownServers(folders).trusts({"127.0.0.1", 1}, Digest{1});
  if (const auto warning = folders.write_failures->take_warning({})) throw Error("{}", *warning);
}

void beat_best_run(const Samples& samples) {
  const ReplayLibrary library{samples / "player/replays"};
  Recording faster{library.list().at(0).summary, read_file(samples / "server/round.replay", 1 << 20)};
  faster.summary.own_finish = 1;
  library.keep(faster);
}

void add_bans(const Samples& samples) {
  const Ban ban{"Later", {}, {}, std::string(50'000, 'x')};
  RecordsFile(samples / "server/records.sqlite").write({ban});
}

std::map<std::string, std::string> files_in(const Samples& samples) {
  // SQLite undoes a transaction that was cut short when the file is next read.
  RecordsFile(samples / "server/records.sqlite").read();
  std::map<std::string, std::string> files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(samples.copy.path())) {
    if (entry.is_regular_file())
      files[entry.path().lexically_relative(samples.copy.path())] = content_of(entry);
  }
  return files;
}

// Runs in a process of its own. At the size limit it is killed, or its write fails. Exits with 3 on an Error.
void write_with_size_limit(rlim_t bytes, bool crashes, Write write, const Samples& samples) {
  const rlimit size{bytes, bytes};
  setrlimit(RLIMIT_FSIZE, &size);
  std::signal(SIGXFSZ, crashes ? +[](int) { std::raise(SIGKILL); } : SIG_IGN);
  try {
    write(samples);
  } catch (const Error&) {
    std::_Exit(3);
  }
}

struct Cut {
  const char* name;
  Write write;
  rlim_t max_bytes = 40;
};

void PrintTo(const Cut& cut, std::ostream* out) { *out << cut.name; }

struct WholeFiles : testing::TestWithParam<Cut> {
  WholeFiles() { create_symlink(samples / "player/settings.toml", samples / "linked.toml"); }

  const Samples samples{sampled_releases().back()};
};

TEST_P(WholeFiles, AFullDiskIsAnErrorAndChangesNothing) {
  const auto before = files_in(samples);
  EXPECT_EXIT(write_with_size_limit(GetParam().max_bytes, false, GetParam().write, samples),
              testing::ExitedWithCode(3), "");
  EXPECT_TRUE(files_in(samples) == before);
  GetParam().write(samples);
  EXPECT_FALSE(files_in(samples) == before);
}

TEST_P(WholeFiles, ACrashLeavesOnlyADraft) {
  const auto before = files_in(samples);
  EXPECT_EXIT(write_with_size_limit(GetParam().max_bytes, true, GetParam().write, samples),
              testing::KilledBySignal(SIGKILL), "");
  auto after = files_in(samples);
  std::erase_if(after, [](const auto& file) { return file.first.ends_with(".part"); });
  EXPECT_TRUE(after == before);
}

// The records have room for their journal and for a part of the change.
INSTANTIATE_TEST_SUITE_P(Each, WholeFiles,
                         testing::Values(Cut{"settings", save_settings},
                                         Cut{"linked_settings", save_linked_settings}, Cut{"key", make_key},
                                         Cut{"known_servers", meet_server}, Cut{"best_run", beat_best_run},
                                         Cut{"records", add_bans, 40'000}));

}  // namespace
}  // namespace sidelong
