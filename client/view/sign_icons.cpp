#include "client/view/sign_icons.hpp"

#include <cctype>

#include "client/assets/lantern_figures.hpp"
#include "client/view/depth.hpp"

namespace sidelong {

std::optional<SignIcon> sign_icon_for(const Level& level, std::string_view word) {
  std::string letters;
  for (const unsigned char letter : word) {
    if (std::ispunct(letter) == 0) letters += static_cast<char>(std::tolower(letter));
  }
  const auto is = [&](std::string_view name) {
    return letters == name || letters == std::string(name) + 's';
  };
  for (int i = 0; i < std::ssize(level.lanterns); ++i) {
    if (is(emblem_names[i])) return SignIcon{&emblem_figure, i, {}};
  }
  const bool is_far = is("blue") || is("glass");
  const Depth depth = is_far ? Depth::far : Depth::near;
  if (!(is_far || is("pink") || is("diamond")) || std::ranges::count(level.layers, depth, depth_of) == 0)
    return std::nullopt;
  return SignIcon{&depth_slab_figure, depth_slab_variant(0, depth, false, false),
                  Transform::moving({-0.5, -0.5})};
}

}  // namespace sidelong
