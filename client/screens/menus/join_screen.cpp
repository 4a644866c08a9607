#include <fmt/core.h>

#include "client/screens/menus/screens.hpp"
#include "client/screens/play/start.hpp"
#include "client/screens/stack/dialogs.hpp"
#include "client/screens/widgets/menu.hpp"

namespace sidelong {
namespace {

void draw_server(Ui& ui, const Menu::Row& row, const LanServer& server) {
  const ServerInfo& card = server.card;
  const double y = row.rect.centre().y;
  const double right = row.rect.right() - 24;
  ui.text(card.name, {row.rect.x + 24, y}, {.size = 23, .colour = row.ink, .max_width = 240});
  const std::string playing =
      card.protocol == protocol_version
          ? fmt::format("{} · {}{}", card.level, card.mode, card.has_password ? " · password" : "")
          : "Another version of Sidelong";
  ui.text(playing, {row.rect.x + 280, y}, {.size = 19, .colour = row.soft, .max_width = 370});
  ui.text(fmt::format("{}/{}", card.players, card.max_players), {right - 100, y},
          {19, row.ink, Align::right});
  ui.text(fmt::format("{:.0f} ms", to_seconds(server.ping) * 1000), {right, y}, {19, row.soft, Align::right});
}

class JoinScreen : public Screen {
 public:
  void show(ScreenStack& stack, Ui& ui) override {
    stack.draw_landscape(ui);
    ui.hints({ui.accept_hint("Join"), ui.back_hint()});
    if (ui.take_back()) return stack.pop();
    if (const Page* page = stack.platform().page()) return show_own_server(stack, ui, *page);
    const std::vector<LanServer> servers = stack.platform().lan_servers(stack.now());
    const std::vector<std::string>& recent = stack.settings().recent_addresses;
    const Rect area =
        menu_panel(ui, "Join a game", std::max<std::size_t>(6, 4 + servers.size() + recent.size()), 860);
    Menu menu(ui, focus_, {area.x, area.y, area.width, area.height - Menu::default_pitch});
    if (menu.field("Type an address", "HOST, HOST:PORT, HOST/CODE or a link")) {
      stack.push(text_screen("The server's address",
                             {typed_, Settings::address_characters, TextEntry::Kind::plain},
                             [this](ScreenStack& again, const std::string& text) {
                               typed_ = text;
                               join(again, plan_to_join(text));
                             }));
    }
    if (menu.field("Make or find a room", "On somebody's server")) ask_for_rooms(stack);
    menu.toggle("Only watch", spectates_);
    for (const LanServer& server : servers) {
      const Menu::Row row = menu.blank_row();
      if (row.shown) draw_server(ui, row, server);
      if (menu.chosen(row)) join(stack, {server.address}, server.card.has_password);
    }
    for (const std::string& address : recent) {
      if (menu.field(address, "Recent")) join(stack, plan_to_join(address));
    }
    ui.text(servers.empty() ? "Looking for games on your network…"
                            : fmt::format("{} found on your network", servers.size()),
            {area.centre().x, area.bottom() - 20}, {19, palette::muted, Align::centre, false});
  }

 private:
  // A page reaches only the server that it came from.
  void show_own_server(ScreenStack& stack, Ui& ui, const Page& page) {
    Menu menu(ui, focus_, menu_panel(ui, "Join a game", page.has_rooms ? 3 : 2, 620));
    if (menu.field("This server's game", page.server->host)) join(stack, {*page.server});
    if (page.has_rooms && menu.button("Make or find a room"))
      stack.push(rooms_screen(stack, *page.server, spectates_));
    menu.toggle("Only watch", spectates_);
  }

  void ask_for_rooms(ScreenStack& stack) const {
    const std::vector<std::string>& recent = stack.settings().recent_addresses;
    stack.push(text_screen(
        "The server's address",
        {recent.empty() ? "" : recent.front(), Settings::address_characters, TextEntry::Kind::plain},
        [this](ScreenStack& again, const std::string& text) {
          const JoinPlan plan = plan_to_join(text);
          if (plan.room) return join(again, plan);
          again.push(rooms_screen(again, plan.address, spectates_));
        }));
  }

  void join(ScreenStack& stack, const JoinPlan& plan, bool needs_password = false) const {
    const auto start = [plan, seating = SeatingPlan{.spectates = spectates_}](ScreenStack& again,
                                                                              const std::string& password) {
      start_joining(again, plan.with_password(password), seating);
    };
    if (needs_password) {
      stack.push(password_screen(start));
    } else {
      start(stack, "");
    }
  }

  Focus focus_;
  std::string typed_;
  bool spectates_ = false;
};

}  // namespace

ScreenPtr join_screen() { return std::make_unique<JoinScreen>(); }

}  // namespace sidelong
