#include "client/web/page_platform.hpp"

#include "client/audio/synth.hpp"
#include "client/embedded/embedded_server.hpp"
#include "client/web/imports.hpp"
#include "client/web/page_connection.hpp"
#include "shared/crypto/secure_transport.hpp"

namespace sidelong {

void PagePlatform::update(const Settings& settings) {
  music_gain_ = amplitude_of(settings.music_volume / 100.0);
  effects_gain_ = amplitude_of(settings.effects_volume / 100.0);
}

void PagePlatform::play(Cue cue) { page_play(static_cast<int>(cue), effects_gain_, 1); }

void PagePlatform::play_music(std::string_view theme) {
  page_play_music(static_cast<int>(theme_named(theme).id), music_gain_);
}

void PagePlatform::play_events(const Frame& frame, const Events& events,
                               std::span<const PlayerId> listeners) {
  for (const PlayedCue& sound : sound_cues_.listen(frame, events, listeners))
    page_play(static_cast<int>(sound.cue), effects_gain_ * sound.gain, sound.pitch);
}

void PagePlatform::rumble(PadId pad, double strength, Time length) {
  page_rumble(pad, strength, 1000 * to_seconds(length));
}

void PagePlatform::warn(const std::string& line) { page_warn(line.c_str()); }

void PagePlatform::copy(const std::string& text) { page_copy(text.c_str()); }

std::optional<std::string> PagePlatform::edit(const TextField& field) {
  const std::string text(field.text);
  const Rect& place = field.place;
  page_edit(field.has_changed && !edited_ ? text.c_str() : nullptr, place.x, place.y, place.width,
            place.height, field.is_secret, field.is_selected, field.is_for_pad);
  return std::exchange(edited_, std::nullopt);
}

std::unique_ptr<OwnServer> PagePlatform::open_server(const ServerPlan& plan, const Identity& player) {
  return std::make_unique<EmbeddedServer>(
      embedded_config(plan, player, folders_, [this](const std::string& line) { warn(line); }), player);
}

Connector PagePlatform::connector(const Address& /*server*/, const Identity& player) {
  return [player] { return make_secure(connect_from_page(), Role::client, player); };
}

}  // namespace sidelong
