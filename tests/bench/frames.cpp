// The frame rate of four views of each rules 2 level, as a share of that of `foothills`. The two take turns
// frame by frame, so the ratio holds on a busy machine. It needs a display.
#include <SFML/Graphics/RenderWindow.hpp>
#include <benchmark/benchmark.h>

#include "client/render/painter.hpp"
#include "shared/import/load_level.hpp"
#include "tests/bench/cpu_time.hpp"
#include "tests/view/rendered_round.hpp"

namespace sidelong {
namespace {

void frame_rate_of_four_views(benchmark::State& state) {
  sf::RenderWindow window(sf::VideoMode::getDesktopMode(), "benchmark");
  window.setSize({1280, 720});
  const auto share_of_foothills = [&](const LevelPtr& level) {
    Painter painter;
    std::array rounds{RenderedRound(load_level("foothills").level, ModeId::coop, 4),
                      RenderedRound(level, default_mode(*level), 4)};
    std::array<double, 2> spent{};
    for (RenderedRound& round : rounds) {
      round.window = {1280, 720};
      round.play(240);
      for (int frame = 0; frame < 150; ++frame) round.draw(1.0 / ticks_per_second);  // the camera settles
      painter.paint(window, round.draw(0));
    }
    for (std::size_t frame = 0; frame < 120; ++frame) {
      spent[frame % 2] += cpu_ms([&] {
        painter.paint(window, rounds[frame % 2].draw(1.0 / ticks_per_second));
        window.display();
      });
    }
    return spent[0] / spent[1];
  };
  while (state.KeepRunning()) {
    for (const std::filesystem::path& file : shipped_levels()) {
      const LevelPtr level = load_level(file).level;
      if (level->rules > 1) state.counters[file.stem()] = share_of_foothills(level);
    }
  }
}
BENCHMARK(frame_rate_of_four_views)->Iterations(1);

}  // namespace
}  // namespace sidelong
