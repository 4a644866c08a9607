#include <fmt/core.h>

#include "client/screens/lobby/invitation.hpp"
#include "client/screens/play/screens.hpp"
#include "client/screens/stack/dialogs.hpp"
#include "client/screens/widgets/menu.hpp"

namespace sidelong {
namespace {

// Lists the people in an online game. It also shows how to invite more, and lets a host or an owner kick.
class PlayersScreen : public Screen {
 public:
  void show(ScreenStack& stack, Ui& ui) override {
    stack.draw_background(ui);
    ui.hints({ui.accept_hint("Choose"), ui.back_hint()});
    const Game& game = *stack.game();
    const MatchState& match = game.session().match_state();
    const std::size_t rows =
        std::min<std::size_t>(match.members.size() + match.spectators.size() + (game.control() ? 2 : 1) +
                                  (link_to(stack).empty() ? 0 : 1),
                              8);
    const Rect area = menu_panel(ui, match.server_name, rows, 620);
    Menu menu(ui, focus_, area);
    if (menu.button("Back") || ui.take_back()) stack.pop();
    show_invitation(stack, ui, menu, area);
    // `label` is empty for people who cannot be kicked.
    const auto show_row = [&](const std::string& name, const std::string& detail, const std::string& label) {
      const bool can_kick = game.control() && !label.empty();
      if (!menu.field(name, detail + (can_kick ? " · Kick…" : "")) || !can_kick) return;
      stack.push(message_screen(fmt::format("Kick {}?", name), "Everybody on their computer leaves the game",
                                DialogAction{"Kick", [&game, label](ScreenStack&) {
                                               if (game.control()) game.control()->kick(label);
                                             }}));
    };
    for (const auto& [id, member] : match.members) {
      const bool is_here = game.is_here(member);
      const std::string_view role = is_here ? "here" : member.bot ? "bot" : member.away ? "away" : "online";
      show_row(member.choice.name, fmt::format("{} · {} points", role, member.tally),
               is_here || member.bot ? "" : fmt::format("#{}", id));
    }
    for (const Spectator& spectator : match.spectators) {
      show_row(spectator.name, "watching",
               spectator.party == game.session().party() ? "" : spectator.label());
    }
  }

 private:
  void show_invitation(ScreenStack& stack, Ui& ui, Menu& menu, const Rect& area) {
    const Game& game = *stack.game();
    if (const std::string& words = invitation_.words(stack); !words.empty())
      ui.banner(words, {area.centre().x, area.y - 102}, palette::paper, 18);
    invitation_.show_code(stack, ui, {1000, 200, 260, 260});
    if (!link_to(stack).empty() && menu.button("Copy the link")) invitation_.copy(stack);
    if (RoomControl* room = game.owned_room()) {
      bool is_listed = room->settings().is_listed;
      if (menu.toggle("List the room, so that anybody can join", is_listed)) room->set_listed(is_listed);
    }
    if (OwnServer* server = game.server()) {
      show_hosting_notice(ui, *server, {area.centre().x, area.bottom() + 50});
      bool forwards = server->forwarding().has_value();
      if (menu.toggle("Ask my router to forward the port", forwards)) server->forward_port(forwards);
    }
  }

  Focus focus_;
  InvitationCard invitation_;
};

}  // namespace

ScreenPtr players_screen() { return std::make_unique<PlayersScreen>(); }

}  // namespace sidelong
