#include "client/audio/sound_cues.hpp"

#include <algorithm>

#include "client/frame/squash.hpp"

namespace sidelong {
namespace {

constexpr double earshot = 22;  // cells
constexpr double others_gain = 0.5;
constexpr int closing_seconds = 5;

Cue cue_for(const Frame& frame, const Event& event) {
  switch (event.kind) {
    case EventKind::jump:
      return Cue::jump;
    case EventKind::wall_jump:
      return Cue::wall_jump;
    case EventKind::land:
      return Cue::land;
    case EventKind::press:
      return Cue::press;
    case EventKind::release:
      return Cue::release;
    case EventKind::pull:
      return Cue::pull;
    case EventKind::door:
      return Cue::door;
    case EventKind::leave_lantern:
      return Cue::leave_lantern;
    case EventKind::flag:
      return Cue::flag;
    case EventKind::go_back:
      return Cue::go_back;
    case EventKind::light:
      return Cue::light;
    case EventKind::call:
      return Cue::call;
    case EventKind::swap:
      return Cue::swap;
    case EventKind::take_lantern:
      return event.other == no_player ? Cue::take_lantern : Cue::steal_lantern;
    case EventKind::dash:
      return Cue::dash;
    case EventKind::pin:
      return Cue::pin;
    case EventKind::unpin:
      return Cue::unpin;
    case EventKind::coin:
      return Cue::coin;
    case EventKind::spring:
      return Cue::spring;
    case EventKind::checkpoint:
      return Cue::checkpoint;
    case EventKind::crumble:
      return Cue::crumble;
    case EventKind::stomp:
      return Cue::stomp;
    case EventKind::bounce:
      return Cue::bounce;
    case EventKind::spill:
      return Cue::spill;
    case EventKind::death:
      return squash_axis(frame, event) ? Cue::squash : Cue::death;
    case EventKind::respawn:
      return Cue::respawn;
    case EventKind::revive:
      return Cue::revive;
    case EventKind::finish:
      return Cue::finish;
  }
  return Cue::menu_move;
}

// Returns the gain of an event however far away it is. These matter most to a player who cannot see them.
double min_gain_of(const Frame& frame, const Event& event) {
  if (event.kind == EventKind::call) return 0.9;
  const bool is_news = event.kind == EventKind::take_lantern || event.kind == EventKind::light ||
                       event.kind == EventKind::flag ||
                       (event.kind == EventKind::door && frame.mode().is_team);
  return is_news ? others_gain * 0.7 : 0;
}

// In a race each player has their own doors, and the event does not say whose moved.
bool is_a_rivals_door(const Frame& frame, const Event& event, const FramePlayer& listener) {
  if (event.kind != EventKind::door || !frame.mode().isolates_players) return false;
  const DoorChange* change = listener.level_state->find_door(event.thing, event.tick);
  return !change || change->at != event.tick;
}

double gain_of(const Frame& frame, const Event& event, std::span<const PlayerId> listeners) {
  double gain = std::max(min_gain_of(frame, event), listeners.empty() ? others_gain / 2 : 0);
  for (const PlayerId id : listeners) {
    if (id == event.player || id == event.other) return 1;
    const FramePlayer* listener = frame.find(id);
    if (!listener || is_a_rivals_door(frame, event, *listener)) continue;
    gain = std::max(gain, others_gain * (1 - length(listener->position - to_vec2(event.position)) / earshot));
  }
  return gain;
}

}  // namespace

void SoundCues::listen_to_round(const Frame& frame, std::vector<PlayedCue>& heard) {
  const MatchState& match = *frame.match;
  const int second = static_cast<int>(std::floor(frame.tick / ticks_per_second));
  // Clock synchronisation can step the tick back over the start of a second, which must not sound twice.
  if (second > second_ || second < second_ - 1) {
    const bool is_closing = !match.results &&
                            match.ends_at - frame.tick <= closing_seconds * ticks_per_second &&
                            frame.tick < match.ends_at;
    if (second < 0 || is_closing) heard.push_back({Cue::count});
    if (second == 0 && second_ == -1 && mode_of(match.round.mode).countdown_ticks > 0)
      heard.push_back({Cue::go});
    second_ = second;
  }
  if (match.results && !has_ended_)
    heard.push_back({match.results->outcome == Outcome::lost ? Cue::lose : Cue::win});
  has_ended_ = match.results.has_value();
}

std::vector<PlayedCue> SoundCues::listen(const Frame& frame, const Events& events,
                                         std::span<const PlayerId> listeners) {
  std::vector<PlayedCue> heard;
  for (const Event& event : events) {
    PlayedCue sound{cue_for(frame, event), gain_of(frame, event, listeners)};
    if (sound.gain <= 0) continue;
    if (sound.cue == Cue::coin && sound.gain == 1) {
      // Coins taken in quick succession climb a scale.
      constexpr std::array semitones{0, 2, 5, 7, 9, 12};
      coin_streak_ = std::abs(event.tick - last_coin_) < ticks_per_second
                         ? std::min(coin_streak_ + 1, semitones.size() - 1)
                         : 0;
      last_coin_ = event.tick;
      sound.pitch = std::exp2(semitones[coin_streak_] / 12.0);
    } else if (sound.cue == Cue::call) {
      // Each player has their own voice.
      constexpr std::array semitones{0, -5, 4, -3};
      sound.pitch = std::exp2(semitones[event.player % semitones.size()] / 12.0);
    } else if (traits_of(event.kind).is_routine) {
      sound.pitch = 0.95 + 0.025 * ((event.tick + event.player) & 3);  // varied, so that repeats do not grate
    }
    const auto same = std::ranges::find(heard, sound.cue, &PlayedCue::cue);
    if (same == heard.end()) {
      heard.push_back(sound);
    } else if (sound.gain >= same->gain) {
      *same = sound;
    }
  }
  listen_to_round(frame, heard);
  return heard;
}

}  // namespace sidelong
