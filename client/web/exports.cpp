// What the page's JavaScript calls: it starts the game, passes input in, and asks for each frame.
#include <nlohmann/json.hpp>

#include "client/audio/synth.hpp"
#include "client/report/report.hpp"
#include "client/screens/menus/link.hpp"
#include "client/screens/menus/screens.hpp"
#include "client/screens/play/start.hpp"
#include "client/web/page_painter.hpp"
#include "client/web/page_platform.hpp"

// Emscripten exports the functions that are marked so.
#define EXPORTED extern "C" [[gnu::used]]

namespace sidelong {
namespace {

using Json = nlohmann::json;

struct RunningPage {
  explicit RunningPage(Page page)
      : platform(folders, std::move(page)), stack(platform, folders, {.fullscreen = false}, steady_now()) {}

  Folders folders = user_folders("/data");  // which storage.js keeps
  PagePlatform platform;
  ScreenStack stack;
  Canvas canvas;
  PagePainter painter;
  std::map<std::pair<PadId, std::string>, PadAxis> axes;
  std::uint64_t frames = 0;
};

std::optional<RunningPage> running;

Controls& controls() { return running->stack.controls(); }

// Returns JSON, which is valid until the next call: what `act` returns, or else {"fault": the cause}.
const char* guarded(const std::function<Json()>& act) {
  static std::string answer;
  Json result;
  try {
    result = act();
  } catch (const std::exception& error) {
    result = {{"fault", error.what()}};
  }
  answer = result.dump(-1, ' ', false, Json::error_handler_t::replace);
  return answer.c_str();
}

Json start(const Json& launch) {
  Page page{.link = launch.at("link"), .has_rooms = launch.at("rooms"), .has_touch = launch.at("touch")};
  if (launch.at("hasServer")) page.server = Address{launch.at("host"), launch.at("port")};
  ScreenStack& stack = running.emplace(std::move(page)).stack;
  LinkRequest request{.code = launch.at("code"), .held_seats = launch.at("seats")};
  for (const Json& pair : launch.at("query")) request.query.emplace(pair.at(0), pair.at(1));
  stack.push(title_screen());
  follow_link(stack, request);
  return Json::object();
}

// Returns what the page shows or keeps beside the picture.
Json page_state(ScreenStack& stack) {
  const Game* const game = stack.game();
  const bool is_seated = game && !game->ready_seats().empty();
  Json state{{"isFullscreen", stack.is_fullscreen()},
             {"isPlaying", stack.is_playing()},
             {"needsButtons", stack.is_playing() && (is_seated || !stack.followed().empty())},
             {"seats", game && !game->is_local() ? game->ready_seats().size() : 0}};
  if (game && game->session().state() == SessionState::in_match)
    state["code"] = game->session().room() ? game->session().room()->code : "";
  return state;
}

Samples synthesised;

}  // namespace

EXPORTED const char* game_start(const char* launch) {
  return guarded([&] { return start(Json::parse(launch)); });
}

EXPORTED const char* game_frame(int width, int height) {
  return guarded([&] {
    running->platform.update(running->stack.settings());
    running->canvas.begin({width, height});
    running->stack.frame(running->canvas, steady_now());
    running->painter.paint(running->canvas.scene());
    ++running->frames;
    return page_state(running->stack);
  });
}

EXPORTED const char* game_update_unseen() {
  return guarded([] {
    running->stack.update_unseen(steady_now());
    return Json::object();
  });
}

EXPORTED const char* game_report() {
  return guarded([] {
    const Game* const game = running->stack.game();
    Json report = Json::parse(
        format_report(game ? game->session().report() : running->stack.report(), running->frames));
    if (game && game->is_local()) report["pipe"] = "memory";
    return report;
  });
}

// Returns the texts of the last frame, and where they are.
EXPORTED const char* game_texts() {
  return guarded([] {
    Json texts = Json::array();
    for (const auto& [text, box] : running->canvas.scene().texts)
      texts.push_back({{"text", text}, {"x", box.centre().x}, {"y", box.centre().y}});
    return texts;
  });
}

EXPORTED void game_save() { running->stack.save_settings(); }
EXPORTED void game_warn(const char* line) { running->stack.warn(line); }
EXPORTED void game_open_map(const char* file) { open_map(running->stack, file); }
EXPORTED void game_note_fullscreen(bool is_fullscreen) {
  running->stack.launch_options().fullscreen = is_fullscreen;
}
EXPORTED void game_note_textures_lost() { running->painter = {}; }

EXPORTED void game_key(const char* control, bool is_down) {
  controls().on_key(control, is_down, steady_now());
}
EXPORTED void game_type(const char* text) { controls().on_press({.kind = Press::Kind::text, .text = text}); }
EXPORTED void game_edit(const char* text) { running->platform.note_edit(text); }
EXPORTED void game_blur() { controls().on_focus_lost(); }
EXPORTED void game_point(double x, double y) {
  controls().on_press({.kind = Press::Kind::point, .pointer = {x, y}});
}
EXPORTED void game_scroll(bool is_up) {
  controls().on_press({.kind = Press::Kind::button, .nav = is_up ? Nav::up : Nav::down});
}
EXPORTED void game_back() { controls().on_press({.kind = Press::Kind::button, .nav = Nav::back}); }

// `pad` is the pad on the screen if a finger has tapped, and otherwise negative.
EXPORTED void game_click(double x, double y, PadId pad) {
  Press press{.kind = Press::Kind::click, .pointer = {x, y}, .burst_start = steady_now()};
  if (pad >= 0) press.device = Device{Hardware::pad, pad};
  controls().on_press(press);
}

EXPORTED void game_attach_pad(PadId pad, const char* identity) {
  controls().on_pad(
      {.kind = PadEvent::Kind::attached, .pad = pad, .identity = identity, .family = pad_family_in(identity)},
      steady_now());
}

EXPORTED void game_detach_pad(PadId pad) {
  std::erase_if(running->axes, [&](const auto& entry) { return entry.first.first == pad; });
  controls().on_pad({PadEvent::Kind::detached, pad}, steady_now());
}

EXPORTED void game_pad_button(PadId pad, const char* control, bool is_down) {
  controls().on_pad({is_down ? PadEvent::Kind::pressed : PadEvent::Kind::released, pad, control},
                    steady_now());
}

EXPORTED void game_pad_axis(PadId pad, const char* name, double deflection) {
  std::vector<PadEvent> events;
  running->axes[{pad, name}].move(pad, name, deflection, running->stack.settings().dead_zone / 100.0, events);
  for (const PadEvent& event : events) controls().on_pad(event, steady_now());
}

// These need no running game. The first two return how many samples they have made.
EXPORTED std::size_t game_synthesise_effect(int cue) {
  return (synthesised = synthesise_effect(static_cast<Cue>(cue))).size();
}
EXPORTED std::size_t game_synthesise_music(int theme) {
  return (synthesised = synthesise_music(static_cast<ThemeId>(theme))).size();
}
EXPORTED const std::int16_t* game_samples() { return synthesised.data(); }
EXPORTED int game_sample_rate() { return sample_rate; }

}  // namespace sidelong
