#include "client/screens/lobby/invitation.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/screens/stack/dialogs.hpp"
#include "shared/os/interfaces.hpp"

namespace sidelong {
namespace {

constexpr Time copied_notice_life = std::chrono::seconds(2);

std::string words_for(const Game& game, const std::string& link) {
  if (const std::optional<RoomInfo>& room = game.session().room()) {
    return link.empty() ? fmt::format("Room {0} · friends join at {1}/{0}", room->code, game.server_label())
                        : fmt::format("Room {} · friends open {}", room->code, link);
  }
  if (!link.empty() && !game.server()) return "Friends open " + link;
  if (!game.server() || !game.server()->address()) return "";
  const Address listening = *game.server()->address();
  if (!link.empty()) {
    const std::optional<IpAddress> ip = parse_ip(parse_invitation(link, default_port).server.host);
    return fmt::format("Friends open {}{}", link,
                       ip && !ip->is_public()
                           ? fmt::format(" · for the internet, forward UDP and TCP port {}", listening.port)
                           : "");
  }
  std::vector<std::string> addresses =
      own_addresses(game.plan().hosting->address.host.empty() ? "" : listening.host);
  if (addresses.empty()) return "This computer is on no network, so nobody else can join";
  // One of each family, where there are both.
  addresses.erase(addresses.begin() + 1, addresses.end() - (addresses.size() > 1 ? 1 : 0));
  for (std::string& address : addresses) address = to_string(Address{address, listening.port});
  return fmt::format(
      "Friends join at {} · for the internet, forward UDP port {} and give your public address",
      fmt::join(addresses, " or "), listening.port);
}

}  // namespace

std::string link_to(ScreenStack& stack) {
  const Game& game = *stack.game();
  if (game.server()) return game.server()->link();
  const std::optional<RoomInfo>& room = game.session().room();
  const std::string code = room ? "#" + room->code : "";
  if (const Page* page = stack.platform().page()) return page->link + code;
  if (!room || !room->page) return "";
  return (room->page->empty() ? fmt::format("http://{}/", game.server_label()) : *room->page) + code;
}

const std::string& InvitationCard::words(ScreenStack& stack) {
  if (const std::string link = link_to(stack); std::exchange(link_, link) != link)
    words_ = words_for(*stack.game(), link);
  return words_;
}

void InvitationCard::show_code(ScreenStack& stack, Ui& ui, const Rect& square) {
  const std::string link = link_to(stack);
  if (link.empty()) return;
  code_.draw(ui, link, square);
  // In the window's corner, the label goes beside the code.
  const Vec2 offset =
      square.y < 100 ? Vec2{-square.width / 2 - 68, 22 - square.height / 2} : Vec2{0, square.height / 2 + 22};
  const Rect label = Rect::around(square.centre() + offset, {128, 34});
  ui.pill(label, faded(palette::panel, 0.95));
  if (stack.now() < copied_until_) {
    ui.text("Copied", label.centre(), {16, palette::good, Align::centre});
  } else {
    ui.hint_row({{ui.key_label("C"), "Copy link"}}, label.centre(), 15);
  }
  const bool is_free_key = !ui.press().device && !stack.is_typing();
  if (ui.take_click(square) || ui.take_click(label) || (is_free_key && ui.take_key("C"))) copy(stack);
}

void InvitationCard::copy(ScreenStack& stack) {
  stack.platform().copy(link_to(stack));
  stack.platform().play(Cue::menu_accept);
  copied_until_ = stack.now() + copied_notice_life;
}

void show_hosting_notice(Ui& ui, const OwnServer& server, Vec2 centre) {
  if (const std::optional<Forwarding> forwarding = server.forwarding()) {
    ui.banner(as_sentence(forwarding->text), centre, forwarding->failed ? palette::gold : palette::good, 16);
  } else if (server.lacks_page()) {
    ui.banner("To let friends join from a browser, build the page with scripts/web", centre, palette::muted,
              16);
  }
}

}  // namespace sidelong
