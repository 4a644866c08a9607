#include "tests/screens/ui_driver.hpp"

#include <thread>

#include "client/app/hosted_server.hpp"
#include "client/screens/menus/screens.hpp"
#include "client/screens/play/start.hpp"

namespace sidelong {

std::unique_ptr<OwnServer> TestPlatform::open_server(const ServerPlan& plan, const Identity& player) {
  return open_own_server(plan, player, folders_, web, [this](const std::string& line) {
    if (line.starts_with("browsers")) warn(line);
  });
}

UiDriver::UiDriver(Clock clock)
    : stack(platform, folders, {.bind = "127.0.0.1"}, steady_now()), clock_(clock) {
  stack.push(title_screen());
  run(2);
}

void UiDriver::run_alone() {
  canvas_.begin({640, 360});
  stack.frame(canvas_,
              clock_ == Clock::real ? steady_now() : stack.now() + from_seconds(1.0 / ticks_per_second));
}

void UiDriver::run(int frames) {
  for (; frames > 0; --frames) {
    if (clock_ == Clock::real) std::this_thread::sleep_for(std::chrono::milliseconds(10));
    run_alone();
    if (alongside) alongside->run_alone();
  }
}

bool UiDriver::run_until(const std::function<bool()>& condition) {
  for (const Time end = stack.now() + std::chrono::minutes(1); stack.now() < end; run()) {
    if (condition()) return true;
  }
  return false;
}

std::string UiDriver::screen() const {
  std::string words;
  for (const TextRun& run : scene().texts) words += run.text + ' ';
  return words;
}

testing::AssertionResult UiDriver::comes_to_show(std::string_view text) {
  if (run_until([&] { return shows(text); })) return testing::AssertionSuccess();
  return testing::AssertionFailure() << "the screen reads: " << screen();
}

void UiDriver::hold(const Control& key, bool down) {
  stack.controls().on_key(key, down, stack.now());
  run(2);
}

void UiDriver::keys(const std::vector<Control>& keys) {
  for (const Control& key : keys) {
    stack.controls().on_key(key, true, stack.now());
    hold(key, false);
  }
}

void UiDriver::plug_in(PadId pad) {
  stack.controls().on_pad({.kind = PadEvent::Kind::attached, .pad = pad, .identity = "twin"}, stack.now());
}

void UiDriver::buttons(PadId pad, const std::vector<Control>& buttons) {
  for (const Control& button : buttons) {
    for (const auto kind : {PadEvent::Kind::pressed, PadEvent::Kind::released}) {
      stack.controls().on_pad({kind, pad, button}, stack.now());
    }
    run(2);
  }
}

void UiDriver::type(const std::string& text) {
  stack.controls().on_press({.kind = Press::Kind::text, .text = text});
  run(2);
}

void UiDriver::click(std::string_view text) {
  const std::vector<TextRun>& texts = scene().texts;
  const auto found =
      std::find_if(texts.rbegin(), texts.rend(), [&](const TextRun& run) { return run.text == text; });
  if (found == texts.rend()) throw Error("there is no \"{}\" to click in: {}", text, screen());
  stack.controls().on_press({.kind = Press::Kind::click, .pointer = found->box.centre()});
  run(2);
}

void UiDriver::play(const std::string& file, std::string_view content, std::size_t players) {
  start_own_game(stack, {.levels = {folder.write("levels/" + file, content)}}, {.players = players});
  if (!run_until([&] { return is_playing(); })) throw Error("the round did not start: {}", screen());
}

void UiDriver::skip_the_tutorial() { stack.settings().level = "last-light"; }

void UiDriver::ship(const std::string& file, std::string_view content, CatalogueEntry entry) {
  entry.file = folder.write("shipped/" + file, content);
  std::vector<LevelSection>& sections = stack.levels().sections;
  if (sections.front().title != "Test world") sections.insert(sections.begin(), {"Test world", true});
  sections.front().cards.push_back(
      std::make_shared<LevelCard>(LevelCard{.source = entry.file, .entry = entry}));
}

bool UiDriver::is_playing() const {
  const std::optional<Frame> now = stack.game() ? stack.game()->frame(false) : std::nullopt;
  return now && now->tick > 10 && !now->players.empty() && !now->match->results &&
         !now->match->round.in_lobby;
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

std::string journey_map(std::string_view more) {
  return fmt::format(R"(<map orientation="orthogonal" width="24" height="8" tilewidth="10" tileheight="10">
    <properties><property name="rules" value="2"/><property name="modes" value="journey"/></properties>
    <objectgroup>
      <object type="solid" x="0" y="70" width="240" height="10"/>
      <object type="spawn" x="20" y="60" width="10" height="10"/>
      <object type="goal" x="200" y="40" width="40" height="30"/>{}
    </objectgroup></map>)",
                     more);
}

}  // namespace sidelong
