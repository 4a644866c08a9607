#include "client/session/room_search.hpp"

#include "client/session/failures.hpp"
#include "shared/protocol/bits.hpp"

namespace sidelong {

void RoomSearch::update(Time now) {
  constexpr Time refresh_interval = std::chrono::seconds(4);
  if (!connection_ || (connection_->has_ended() && now - asked_at_ >= refresh_interval)) {
    connection_.emplace(config_, now);
    asked_at_ = now;
  }
  connection_->poll(now, {[this] { connection_->send(ListRooms{}); },
                          [this](Channel /*channel*/, ByteSpan bytes) { receive(bytes); }});
  connection_->flush();
  if (connection_->has_ended()) failure_ = connection_->failure();
}

void RoomSearch::receive(ByteSpan bytes) {
  try {
    const std::optional<ServerMessage> message = decode_server_message(bytes);
    if (!message) return;
    const auto* list = std::get_if<RoomList>(&*message);
    if (list) list_ = *list;
    connection_->end(list ? std::nullopt : std::optional(too_old_for_rooms(config_.server_label)));
  } catch (const Malformed& error) {
    connection_->end(
        failure_from({.cause = CloseCause::broken, .detail = error.what()}, config_.server_label, false));
  }
}

}  // namespace sidelong
