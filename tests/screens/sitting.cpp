#include "tests/screens/sitting.hpp"

#include <thread>

#include "client/app/embedded_server.hpp"

namespace sidelong {

std::unique_ptr<OwnServer> TestPlatform::open_server(const ServerPlan& plan, const Identity& player) {
  return open_embedded_server(plan, player, folders_, [](const std::string&) {});
}

Sitting::Sitting(Clock clock) : shell(platform, folders, {.bind = "127.0.0.1"}, steady_now()), clock_(clock) {
  shell.push(title_screen());
  run(2);
}

void Sitting::run_alone() {
  canvas_.begin({640, 360});
  shell.frame(canvas_,
              clock_ == Clock::real ? steady_now() : shell.now() + from_seconds(1.0 / ticks_per_second));
}

void Sitting::run(int frames) {
  for (; frames > 0; --frames) {
    if (clock_ == Clock::real) std::this_thread::sleep_for(std::chrono::milliseconds(10));
    run_alone();
    if (alongside) alongside->run_alone();
  }
}

bool Sitting::run_until(const std::function<bool()>& condition) {
  for (const Time end = shell.now() + std::chrono::minutes(1); shell.now() < end; run()) {
    if (condition()) return true;
  }
  return false;
}

std::string Sitting::screen() const {
  std::string words;
  for (const TextRun& run : scene().texts) words += run.text + ' ';
  return words;
}

testing::AssertionResult Sitting::comes_to_show(std::string_view text) {
  if (run_until([&] { return shows(text); })) return testing::AssertionSuccess();
  return testing::AssertionFailure() << "the screen reads: " << screen();
}

void Sitting::hold(const Control& key, bool down) {
  shell.controls().on_key(key, down, shell.now());
  run(2);
}

void Sitting::keys(const std::vector<Control>& keys) {
  for (const Control& key : keys) {
    shell.controls().on_key(key, true, shell.now());
    hold(key, false);
  }
}

void Sitting::plug_in(PadId pad) {
  shell.controls().on_pad({.kind = PadEvent::Kind::attached, .pad = pad, .identity = "twin"}, shell.now());
}

void Sitting::buttons(PadId pad, const std::vector<Control>& buttons) {
  for (const Control& button : buttons) {
    for (const auto kind : {PadEvent::Kind::pressed, PadEvent::Kind::released}) {
      shell.controls().on_pad({kind, pad, button}, shell.now());
    }
    run(2);
  }
}

void Sitting::type(const std::string& text) {
  shell.controls().on_press({.kind = Press::Kind::text, .text = text});
  run(2);
}

void Sitting::click(std::string_view text) {
  const std::vector<TextRun>& texts = scene().texts;
  const auto found =
      std::find_if(texts.rbegin(), texts.rend(), [&](const TextRun& run) { return run.text == text; });
  if (found == texts.rend()) throw Error("there is no \"{}\" to click in: {}", text, screen());
  shell.controls().on_press({.kind = Press::Kind::click, .pointer = found->box.centre()});
  run(2);
}

void Sitting::play(const std::string& file, std::string_view content, std::size_t players) {
  start_own_game(shell, {.levels = {folder.write("levels/" + file, content)}}, {.players = players});
  if (!run_until([&] { return is_playing(); })) throw Error("the round did not start: {}", screen());
}

bool Sitting::is_playing() const {
  const std::optional<Frame> now = shell.game() ? shell.game()->frame(false) : std::nullopt;
  return now && now->tick > 10 && !now->players.empty() && !now->room->results;
}

std::string sprint_map(std::string_view more) {
  return fmt::format(R"(<map orientation="orthogonal" width="24" height="8" tilewidth="10" tileheight="10">
    <properties><property name="title" value="Sprint"/></properties>
    <objectgroup>
      <object type="solid" x="0" y="70" width="240" height="10"/>
      <object type="spawn" x="20" y="60" width="10" height="10"/>
      <object type="goal" x="140" y="40" width="10" height="30"/>{}
    </objectgroup></map>)",
                     more);
}

}  // namespace sidelong
