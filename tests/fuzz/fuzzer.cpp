// libFuzzer's entry. FUZZ_TARGET names the target, and its seeds are written into FUZZ_CORPUS.
#include <algorithm>
#include <cstdlib>

#include "shared/base/error.hpp"
#include "shared/os/files.hpp"
#include "tests/fuzz/targets.hpp"

namespace sidelong {
namespace {

const FuzzTarget& chosen_target() {
  static const std::vector<FuzzTarget> targets = fuzz_targets();
  static const char* const name = std::getenv("FUZZ_TARGET");
  static const auto target = std::ranges::find(targets, name ? name : "", &FuzzTarget::name);
  if (target == targets.end()) throw Error("set FUZZ_TARGET to the name of a target");
  return *target;
}

}  // namespace
}  // namespace sidelong

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
  const char* corpus = std::getenv("FUZZ_CORPUS");
  if (!corpus) return 0;
  int number = 0;
  for (const sidelong::Bytes& seed : sidelong::chosen_target().seeds()) {
    sidelong::write_file(fmt::format("{}/seed-{}", corpus, ++number), seed);
  }
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  sidelong::chosen_target().run({data, size});
  return 0;
}
