#include <fmt/core.h>

#include "client/screens/dialogs.hpp"
#include "client/screens/menu.hpp"
#include "client/screens/screens.hpp"
#include "shared/program/values.hpp"

namespace sidelong {
namespace {

class HostScreen : public Screen {
 public:
  void show(Shell& shell, Ui& ui) override {
    shell.draw_landscape(ui);
    ui.hints({ui.accept_hint("Choose"), ui.back_hint()});
    Settings& settings = shell.settings();
    const Rect area = menu_panel(ui, "Host a game", 7, 620);
    Menu menu(ui, focus_, area);
    if (menu.button("Start hosting")) start(shell);
    if (menu.field("Name", settings.server_name.empty() ? "Sidelong" : settings.server_name)) {
      shell.push(text_screen("The game's name",
                             {settings.server_name, limits::server_name_characters, TextEntry::Kind::name},
                             [&settings](Shell&, const std::string& name) { settings.server_name = name; }));
    }
    if (menu.field("Password", password_.empty() ? "None" : "••••••")) {
      shell.push(password_screen([this](Shell&, const std::string& password) { password_ = password; }));
    }
    if (menu.field("UDP port", std::to_string(settings.port))) {
      shell.push(text_screen("UDP port", {std::to_string(settings.port), 5, TextEntry::Kind::plain},
                             [&settings](Shell&, const std::string& port) {
                               settings.port = static_cast<int>(parse_count(port, 1, UINT16_MAX));
                             }));
    }
    menu.toggle("Ask my router to forward the port", forwards_);
    ui.paragraph(
        fmt::format("Friends on your network find the game under Join. For friends elsewhere, your router "
                    "must forward UDP port {} to this computer. Give them the router's public address.",
                    settings.port),
        {area.centre().x, area.y + 5 * Menu::usual_pitch + 24},
        {18, palette::muted, Align::centre, false, area.width - 30});
    if (ui.take_back()) shell.pop();
  }

 private:
  void start(Shell& shell) const {
    const Address address{shell.wishes().bind, static_cast<std::uint16_t>(shell.settings().port)};
    start_own_game(shell, {.hosting = Hosting{address, shell.settings().server_name, password_}}, {});
    shell.game()->server()->forward_port(forwards_);
  }

  Focus focus_;
  std::string password_;
  bool forwards_ = false;
};

}  // namespace

ScreenPtr host_screen() { return std::make_unique<HostScreen>(); }

}  // namespace sidelong
