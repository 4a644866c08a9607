#include "server/rooms/room_levels.hpp"

#include "shared/base/error.hpp"
#include "shared/base/text.hpp"

namespace sidelong {
namespace {

// Errors name a stage's source, and a room's owner must learn no path on the server.
Stage without_folder(Stage stage) {
  stage.source = std::filesystem::path(stage.source).filename().string();
  return stage;
}

}  // namespace

RoomLevels::RoomLevels(const std::vector<Stage>& playlist, const std::vector<Stage>& shipped) {
  for (const Stage& stage : shipped) by_name_[folded(stage.name())] = without_folder(stage);
  for (const Stage& stage : playlist) {
    playlist_.push_back(without_folder(stage));
    const bool is_new = by_name_.insert_or_assign(folded(stage.name()), playlist_.back()).second;
    if (is_new) own_names_ += ", " + stage.name();
  }
}

Stage RoomLevels::find(const std::string& name) const {
  const auto found = by_name_.find(folded(name));
  if (found == by_name_.end())
    throw Error("This server has no level {}; it has the shipped levels{}.", in_quotes(name), own_names_);
  return with_mode(found->second, default_mode(*found->second.level));
}

void RoomLevels::replace(const Stage& saved) {
  const Stage renewed = without_folder(saved);
  for (Stage& stage : playlist_) {
    if (stage.source != renewed.source) continue;
    stage = with_mode(renewed, stage.mode);
    by_name_[folded(stage.name())] = stage;
  }
}

}  // namespace sidelong
