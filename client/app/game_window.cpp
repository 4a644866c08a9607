#include "client/app/game_window.hpp"

#include <thread>
#include <utility>

#include <SFML/Graphics.hpp>

#include "client/app/display.hpp"
#include "client/app/drop_target.hpp"
#include "client/app/key_names.hpp"
#include "client/canvas/image_file.hpp"
#include "client/icon/icon.hpp"
#include "client/render/painter.hpp"
#include "shared/base/error.hpp"
#include "shared/os/files.hpp"

namespace sidelong {
namespace {

// The cap lies a little above the monitor's rate, so that it never fights a vsync that works.
constexpr double cap_margin = 1.01;
constexpr Time pointer_linger = std::chrono::seconds(2);
// A click this soon after the window gains the focus only came to give it that, as when an author returns
// from Tiled.
constexpr Time focus_click_delay = std::chrono::milliseconds(150);
constexpr sf::Uint32 backspace_character = 8;
constexpr sf::Uint32 control_v_character = 22;

Press text_press(const sf::String& text) {
  const auto utf8 = text.toUtf8();
  return {.kind = Press::Kind::text, .text = {utf8.begin(), utf8.end()}};
}

void type_character(Controls& controls, sf::Uint32 character) {
  if (character == backspace_character) controls.on_press({.kind = Press::Kind::erase});
  if (character == control_v_character) controls.on_press(text_press(sf::Clipboard::getString()));
  if (character >= ' ') controls.on_press(text_press(character));
}

void press_key(Controls& controls, const sf::Event::KeyEvent& key, bool down, Time now) {
  const Control control = control_of(key);
  if (!control.empty()) controls.on_key(control, down, now);
  if (down && key.shift && control == "Insert") type_character(controls, control_v_character);
}

void use_mouse(Controls& controls, const sf::Event& event) {
  if (event.type == sf::Event::MouseMoved) {
    controls.on_press(
        {.kind = Press::Kind::point, .pointer = {1.0 * event.mouseMove.x, 1.0 * event.mouseMove.y}});
  } else if (event.type == sf::Event::MouseWheelScrolled) {
    controls.on_press(
        {.kind = Press::Kind::button, .nav = event.mouseWheelScroll.delta > 0 ? Nav::up : Nav::down});
  } else if (event.mouseButton.button == sf::Mouse::Left) {
    controls.on_press(
        {.kind = Press::Kind::click, .pointer = {1.0 * event.mouseButton.x, 1.0 * event.mouseButton.y}});
  } else if (event.mouseButton.button == sf::Mouse::Right) {
    controls.on_press({.kind = Press::Kind::button, .nav = Nav::back});
  }
}

void show_icon(sf::Window& window) {
  Image icon = icon_picture(128);
  for (Colour& pixel : icon.pixels) pixel = unpremultiplied(pixel);
  window.setIcon(icon.width, icon.height, reinterpret_cast<const sf::Uint8*>(icon.pixels.data()));
}

}  // namespace

struct GameWindow::Parts {
  Parts(DisplayInfo facts, Cell size, bool fullscreen, bool paced)
      : display(std::move(facts)),
        frame_period(paced ? from_seconds(1 / (display.refresh_rate * cap_margin)) : Time{}),
        windowed_size(size) {
    sf::err().rdbuf(nullptr);  // silences SFML's harmless warnings, such as for a display without vsync
    open(fullscreen);
  }

  void open(bool fullscreen) {
    is_fullscreen = fullscreen;
    // SFML 2.5 can mistake the desktop for a rotated one, so size and position come from the display.
    const Cell size = fullscreen ? display.size : windowed_size;
    window.create(sf::VideoMode(size.x, size.y), "Sidelong",
                  fullscreen ? sf::Style::Fullscreen : sf::Style::Default);
    const Cell margin = (display.size - size) / 2;
    window.setPosition({display.corner.x + std::max(margin.x, 0), display.corner.y + std::max(margin.y, 0)});
    if (!window.isOpen() || !window.setActive()) {
      throw Error("the display has no OpenGL; install a driver for it, such as libgl1-mesa-dri");
    }
    show_icon(window);
    drop_target.emplace(display.connection, window.getSystemHandle());
    window.setVerticalSyncEnabled(frame_period > Time{});
    shows_pointer = true;
  }

  DisplayInfo display;
  Time frame_period;  // zero for no cap
  Cell windowed_size;
  bool is_fullscreen = false;
  bool shows_pointer = true;
  Time pointer_moved_at{};
  Time focused_at{};
  Time next_frame_at{};
  sf::RenderWindow window;
  std::optional<DropTarget> drop_target;
  Painter painter;
};

GameWindow::GameWindow(Cell size, bool fullscreen, bool paced)
    : parts_(std::make_unique<Parts>(query_display(), size, fullscreen, paced)) {}

GameWindow::~GameWindow() = default;

bool GameWindow::poll(Controls& controls, Time now) {
  for (sf::Event event{}; parts_->window.pollEvent(event);) {
    switch (event.type) {
      case sf::Event::Closed:
        return false;
      case sf::Event::LostFocus:
        controls.on_focus_lost();
        break;
      case sf::Event::GainedFocus:
        parts_->focused_at = now;
        break;
      case sf::Event::KeyPressed:
      case sf::Event::KeyReleased:
        press_key(controls, event.key, event.type == sf::Event::KeyPressed, now);
        break;
      case sf::Event::TextEntered:
        type_character(controls, event.text.unicode);
        break;
      case sf::Event::MouseMoved:
      case sf::Event::MouseButtonPressed:
      case sf::Event::MouseWheelScrolled:
        parts_->pointer_moved_at = now;
        if (now - parts_->focused_at >= focus_click_delay) use_mouse(controls, event);
        break;
      default:
        break;
    }
  }
  const bool shows_pointer = now - parts_->pointer_moved_at < pointer_linger;
  if (std::exchange(parts_->shows_pointer, shows_pointer) != shows_pointer) {
    parts_->window.setMouseCursorVisible(shows_pointer);
  }
  return true;
}

std::optional<std::string> GameWindow::take_dropped_file() { return parts_->drop_target->poll(); }

bool GameWindow::set_fullscreen(bool fullscreen) {
  if (fullscreen == parts_->is_fullscreen) return false;
  if (fullscreen) parts_->windowed_size = size();
  parts_->open(fullscreen);
  return true;
}

Cell GameWindow::size() const {
  const sf::Vector2i size(parts_->window.getSize());
  return {std::max(size.x, 1), std::max(size.y, 1)};
}

void GameWindow::present(const Scene& scene) {
  parts_->painter.paint(parts_->window, scene);
  parts_->window.display();
  const Time now = steady_now();
  parts_->next_frame_at = std::max(parts_->next_frame_at + parts_->frame_period, now - parts_->frame_period);
  std::this_thread::sleep_for(parts_->next_frame_at - now);
}

void GameWindow::save_screenshot(const Scene& scene, const std::filesystem::path& file) {
  sf::RenderTexture target;
  if (!target.create(scene.size.x, scene.size.y))
    throw Error("cannot draw the screenshot for {}", file.string());
  target.clear();
  parts_->painter.paint(target, scene);
  target.display();
  const sf::Image painted = target.getTexture().copyToImage();
  Image image = Image::sized(scene.size);
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) {
      const sf::Color pixel = painted.getPixel(x, y);
      image.at(x, y) = {pixel.r, pixel.g, pixel.b, 255};
    }
  }
  write_file(file, encode_png(std::move(image)));
}

}  // namespace sidelong
