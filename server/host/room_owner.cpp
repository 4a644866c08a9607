#include "server/host/room_owner.hpp"

#include <utility>

#include "server/host/host_context.hpp"

namespace sidelong {

RoomOwner::RoomOwner(HostContext& context)
    : context_(context),
      info_{.code = context.config.room->code,
            .settings = {.is_listed = context.config.room->is_listed,
                         .holds_lobby = context.config.opens_in_lobby},
            .page = context.config.page} {
  context_.match.hold_lobby(info_.settings.holds_lobby);
}

bool RoomOwner::is(const Party& party) const { return context_.roster.longest_here() == &party; }

void RoomOwner::carry_out(const RoomSettings& settings) {
  info_.settings = settings;
  has_changed_ = true;
  context_.match.hold_lobby(settings.holds_lobby);
  context_.match.set_assists(settings.assists);
  context_.bots.set(settings.bots, static_cast<Strength>(settings.bot_strength));
}

void RoomOwner::carry_out(const ChooseLevels& choice) {
  std::vector<Stage> stages;
  for (const std::string& name : choice.names) {
    const Stage stage = context_.config.room->find_stage(name);
    stages.push_back(with_mode(stage, choice.mode.value_or(stage.mode)));
  }
  if (stages.empty()) stages.push_back(context_.match.stage());
  if (choice.cup_target > 0) return context_.match.start_cup({std::move(stages), choice.cup_target});
  context_.match.choose(stages.front());
}

void RoomOwner::carry_out(const SkipCheckpoint& /*skip*/) { context_.match.skip_checkpoint(); }

void RoomOwner::tell_clients() {
  const Party* const owner = context_.roster.longest_here();
  if (!owner) return;
  if (owner->id != info_.owner || !has_had_owner_) note_new_owner(*owner);
  if (browsing_ && *browsing_ != context_.replicator.match_state().browsing)
    context_.replicator.post(*browsing_);
  browsing_.reset();
  if (std::exchange(round_, context_.match.round().number) != context_.match.round().number) {
    info_.level = context_.match.stage().name();
    has_changed_ = true;
  }
  for (auto& [peer, connection] : context_.connections.all()) {
    if (connection.party && (has_changed_ || !connection.has_match_state))
      context_.connections.send(peer, info_);
  }
  has_changed_ = false;
}

void RoomOwner::note_new_owner(const Party& owner) {
  info_.owner = owner.id;
  has_changed_ = true;
  if (std::exchange(has_had_owner_, true)) {
    browsing_ = Browsing{};
    context_.announce(context_.speaker_of(owner) + " now owns the room");
  } else {
    context_.connections.send(*owner.peer, ChatLine{.text = "This room's code is " + info_.code});
  }
}

}  // namespace sidelong
