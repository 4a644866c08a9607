#include "client/screens/play/following.hpp"

#include "client/screens/play/screens.hpp"

namespace sidelong {
namespace {

// Stops following players who have left. If none remains, follows the first player, whom the view shows.
void drop_absent_players(const Frame& frame, std::vector<PlayerId>& followed) {
  if (followed.empty() || frame.players.empty()) return;
  std::erase_if(followed, [&](PlayerId id) { return !frame.find(id); });
  if (followed.empty()) followed = {frame.players.front().id};
}

class ViewsScreen : public Screen {
 public:
  void show(ScreenStack& stack, Ui& ui) override {
    stack.draw_background(ui);
    ui.hints({ui.accept_hint("Follow"), ui.back_hint()});
    if (const std::optional<Frame> frame = stack.game()->frame(false)) {
      Menu menu(ui, focus_, menu_panel(ui, "Follow up to four", frame->players.size() + 1, 420));
      if (menu.button("Done")) stack.return_to_game();
      show_follow_rows(menu, *frame, stack.followed());
    }
    if (ui.take_back()) stack.pop();
  }

 private:
  Focus focus_;
};

}  // namespace

void show_follow_rows(Menu& menu, const Frame& frame, std::vector<PlayerId>& followed) {
  drop_absent_players(frame, followed);
  for (const FramePlayer& player : frame.players) {
    bool follows = std::ranges::count(followed, player.id) > 0;
    if (!menu.toggle(player.name, follows)) continue;
    std::erase(followed, player.id);
    if (follows) followed.push_back(player.id);
    if (followed.size() > limits::seats) followed.erase(followed.begin());
  }
}

void follow_next(const Frame& frame, std::vector<PlayerId>& followed, int step) {
  if (step == 0 || frame.players.empty()) return;
  if (followed.empty()) {
    followed = {frame.players.front().id};
    return;
  }
  drop_absent_players(frame, followed);
  const std::size_t first = frame.find(followed.front()) - frame.players.data();
  std::size_t index = first;
  do {
    index = cycled(index, step, frame.players.size());
  } while (index != first && std::ranges::count(followed, frame.players[index].id) > 0);
  followed.front() = frame.players[index].id;
}

ScreenPtr views_screen() { return std::make_unique<ViewsScreen>(); }

}  // namespace sidelong
