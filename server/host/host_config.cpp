#include "server/host/host_config.hpp"

#include "shared/base/error.hpp"

namespace sidelong {

Stage make_stage(const std::string& source, LevelPtr level, std::optional<ModeId> mode) {
  const ModeId chosen = mode.value_or(default_mode(*level));
  try {
    if (const auto reason = why_unplayable(*level, chosen)) throw Error("{}", *reason);
    auto bundle = std::make_shared<const LevelBundle>(pack_level(*level));
    return {source, std::move(level), std::move(bundle), chosen};
  } catch (const Error& error) {
    throw Error("{} cannot be played: {}", source, error.what());
  }
}

Stage with_mode(Stage stage, ModeId mode) {
  if (const auto reason = why_unplayable(*stage.level, mode))
    throw Error("{} cannot be played: {}", stage.source, *reason);
  stage.mode = mode;
  return stage;
}

}  // namespace sidelong
