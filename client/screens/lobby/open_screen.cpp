#include "client/screens/lobby/open_screen.hpp"

#include "client/screens/stack/dialogs.hpp"
#include "client/screens/widgets/menu.hpp"
#include "shared/base/text.hpp"

namespace sidelong {
namespace {

constexpr std::size_t max_path_characters = 4096;

std::vector<std::filesystem::path> folders_in(const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> folders;
  std::error_code failure;
  for (const auto& entry : std::filesystem::directory_iterator(folder, failure)) {
    if (!entry.path().filename().string().starts_with('.') && entry.is_directory(failure))
      folders.push_back(entry.path());
  }
  std::ranges::sort(folders);
  return folders;
}

bool show_entry(Ui& ui, Menu& menu, const std::filesystem::path& path, bool is_folder) {
  const Menu::Row row = menu.blank_row();
  if (row.shown) {
    const double y = row.rect.centre().y;
    ui.text(clean_text(path.filename().string()), {row.rect.x + 24, y},
            {.size = 20, .colour = row.ink, .max_width = row.rect.width - 90});
    if (is_folder) ui.chevron({row.rect.right() - 28, y}, 1, row.soft);
  }
  return menu.chosen(row);
}

class OpenScreen : public Screen {
 public:
  explicit OpenScreen(const std::filesystem::path& folder) { enter(folder); }

  void show(ScreenStack& stack, Ui& ui) override {
    constexpr double pitch = 48;
    stack.draw_landscape(ui);
    ui.hints({ui.accept_hint("Open"), ui.back_hint()});
    const Rect area = menu_panel(ui, "Open a map", 11, 760, pitch);
    ui.text(clean_text(folder_.string(), max_path_characters), {area.centre().x, area.y + 8},
            {18, palette::accent, Align::centre, true, area.width});
    ui.text("You can also drop a map on this window, at any time", {area.centre().x, area.bottom() - 8},
            {17, palette::muted, Align::centre, false});
    if (const auto chosen = show_rows(stack, ui, {area.x, area.y + 40, area.width, 9 * pitch}, pitch))
      enter(*chosen);
    if (ui.take_back()) stack.pop();
  }

 private:
  void enter(const std::filesystem::path& folder) {
    folder_ = folder;
    maps_ = levels_in(folder_);
    folders_ = folders_in(folder_);
    focus_ = {};
  }

  // Returns the folder to go to, if one was chosen.
  std::optional<std::filesystem::path> show_rows(ScreenStack& stack, Ui& ui, const Rect& area, double pitch) {
    std::optional<std::filesystem::path> chosen;
    Menu menu(ui, focus_, area, pitch);
    if (folder_.has_relative_path() && menu.field("Up one folder", "..")) chosen = folder_.parent_path();
    if (menu.field("Type or paste a path", "…")) {
      stack.push(
          text_screen("The map's path", {"", max_path_characters, TextEntry::Kind::plain},
                      [this](ScreenStack& typed, const std::string& path) { open_typed(typed, path); }));
    }
    for (const std::filesystem::path& map : maps_) {
      if (show_entry(ui, menu, map, false)) play_map(stack, map.string());
    }
    for (const std::filesystem::path& folder : folders_) {
      if (show_entry(ui, menu, folder, true)) chosen = folder;
    }
    return chosen;
  }

  void open_typed(ScreenStack& stack, std::string typed) {
    // Windows copies a path in quotes.
    if (typed.size() > 2 && typed.starts_with('"') && typed.ends_with('"'))
      typed = typed.substr(1, typed.size() - 2);
    const std::filesystem::path path =
        typed.starts_with("~/") ? home_folder() / typed.substr(2) : folder_ / typed;
    std::error_code failure;
    if (std::filesystem::is_directory(path, failure)) return enter(std::filesystem::canonical(path, failure));
    play_map(stack, path.string());
  }

  std::filesystem::path folder_;
  std::vector<std::filesystem::path> maps_;
  std::vector<std::filesystem::path> folders_;
  Focus focus_;
};

}  // namespace

ScreenPtr open_screen(const std::filesystem::path& folder) { return std::make_unique<OpenScreen>(folder); }

void play_map(ScreenStack& stack, const std::string& file) {
  Game& game = *stack.game();
  game.play(file, game.plan().rows, std::nullopt);
  stack.settings().level = file;
  if (!game.taken_seats().empty() && game.ready_seats() == game.taken_seats()) game.hold_start(false);
  stack.return_to_game();
}

}  // namespace sidelong
