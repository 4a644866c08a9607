#include <fmt/core.h>

#include "client/screens/menus/screens.hpp"
#include "client/screens/play/start.hpp"
#include "client/screens/stack/dialogs.hpp"
#include "client/screens/widgets/menu.hpp"
#include "shared/program/values.hpp"

namespace sidelong {
namespace {

class HostScreen : public Screen {
 public:
  void show(ScreenStack& stack, Ui& ui) override {
    stack.draw_landscape(ui);
    ui.hints({ui.accept_hint("Choose"), ui.back_hint()});
    Settings& settings = stack.settings();
    const Rect area = menu_panel(ui, "Host a game", 7, 620);
    Menu menu(ui, focus_, area);
    if (menu.button("Start hosting")) start(stack);
    if (menu.field("Name", settings.server_name.empty() ? "Sidelong" : settings.server_name)) {
      stack.push(text_screen(
          "The game's name", {settings.server_name, limits::server_name_characters, TextEntry::Kind::name},
          [&settings](ScreenStack&, const std::string& name) { settings.server_name = name; }));
    }
    if (menu.field("Password", password_.empty() ? "None" : "••••••")) {
      stack.push(
          password_screen([this](ScreenStack&, const std::string& password) { password_ = password; }));
    }
    if (menu.field("UDP port", std::to_string(settings.port))) {
      stack.push(text_screen("UDP port", {std::to_string(settings.port), 5, TextEntry::Kind::plain},
                             [&settings](ScreenStack&, const std::string& port) {
                               settings.port = static_cast<int>(parse_count(port, 1, UINT16_MAX));
                             }));
    }
    menu.toggle("Ask my router to forward the port", forwards_);
    ui.paragraph(
        fmt::format("Friends on your network find the game under Join. For friends elsewhere, your router "
                    "must forward UDP port {} to this computer. Give them the router's public address.",
                    settings.port),
        {area.centre().x, area.y + 5 * Menu::default_pitch + 24},
        {18, palette::muted, Align::centre, false, area.width - 30});
    if (ui.take_back()) stack.pop();
  }

 private:
  void start(ScreenStack& stack) const {
    const Address address{stack.launch_options().bind, static_cast<std::uint16_t>(stack.settings().port)};
    start_own_game(stack, {.hosting = Hosting{address, stack.settings().server_name, password_}}, {});
    stack.game()->server()->forward_port(forwards_);
  }

  Focus focus_;
  std::string password_;
  bool forwards_ = false;
};

}  // namespace

ScreenPtr host_screen() { return std::make_unique<HostScreen>(); }

}  // namespace sidelong
