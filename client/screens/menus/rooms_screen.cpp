#include <fmt/core.h>

#include "client/screens/menus/screens.hpp"
#include "client/screens/play/start.hpp"
#include "client/screens/stack/dialogs.hpp"
#include "client/screens/widgets/menu.hpp"
#include "client/session/room_search.hpp"
#include "shared/base/error.hpp"

namespace sidelong {
namespace {

void draw_room(Ui& ui, const Menu::Row& row, const ListedRoom& room) {
  const double y = row.rect.centre().y;
  ui.text(room.owner + "'s room", {row.rect.x + 24, y}, {.size = 23, .colour = row.ink, .max_width = 260});
  ui.text(room.mode.empty() ? "In the lobby" : fmt::format("{} · {}", room.level, room.mode),
          {row.rect.x + 300, y}, {.size = 19, .colour = row.soft, .max_width = 370});
  ui.text(fmt::format("{} playing", room.players), {row.rect.right() - 24, y}, {19, row.ink, Align::right});
}

class RoomsScreen : public Screen {
 public:
  RoomsScreen(ScreenStack& stack, const Address& server, bool spectates)
      : server_(server), spectates_(spectates), search_(session_with(stack, server)) {}

  void show(ScreenStack& stack, Ui& ui) override {
    stack.draw_landscape(ui);
    ui.hints({ui.accept_hint("Choose"), ui.back_hint()});
    const std::vector<ListedRoom> rooms = search_.list().value_or(RoomList{}).rooms;
    const Rect area =
        menu_panel(ui, "Rooms on " + to_string(server_), std::max<std::size_t>(6, 4 + rooms.size()), 860);
    Menu menu(ui, focus_, {area.x, area.y, area.width, area.height - Menu::default_pitch});
    if (menu.field("Make a private room", "Friends join with its code")) join(stack, {});
    if (menu.field("Make a listed room", "Anybody can join")) join(stack, {.is_listed = true});
    if (menu.button("Type a code")) {
      stack.push(text_screen(
          "The room's code", {"", limits::room_code_characters, TextEntry::Kind::plain},
          [this](ScreenStack& again, const std::string& text) { join(again, {parse_room_code(text)}); }));
    }
    for (const ListedRoom& room : rooms) {
      const Menu::Row row = menu.blank_row();
      if (row.shown) draw_room(ui, row, room);
      if (menu.chosen(row)) join(stack, {room.code});
    }
    ui.paragraph(
        summary(), {area.centre().x, area.bottom() - 30},
        {18, search_.failure() ? palette::gold : palette::muted, Align::centre, false, area.width - 30});
    if (ui.take_back()) stack.pop();
    try {
      search_.update(stack.now());
    } catch (const Error&) {
      stack.pop();  // or the same error would come back every frame
      throw;
    }
  }

 private:
  std::string summary() const {
    if (search_.failure()) return as_sentence(search_.failure()->text);
    if (!search_.list()) return "Asking the server…";
    if (!search_.list()->has_rooms) return "This server has no rooms; its host can allow them with --rooms";
    return search_.list()->rooms.empty() ? "No room is listed yet" : "Private rooms are not listed";
  }

  void join(ScreenStack& stack, const RoomRequest& room) const {
    start_joining(stack, {server_, room}, {.spectates = spectates_ && !room.code.empty()});
  }

  Address server_;
  bool spectates_;
  RoomSearch search_;
  Focus focus_;
};

}  // namespace

ScreenPtr rooms_screen(ScreenStack& stack, const Address& server, bool spectates) {
  return std::make_unique<RoomsScreen>(stack, server, spectates);
}

}  // namespace sidelong
