#include "client/assets/theme.hpp"

namespace sidelong {
namespace {

constexpr std::array<Theme, theme_count> themes{{
    {
        .id = ThemeId::dusk,
        .name = "dusk",
        .sky = {rgb(0x37327f), rgb(0x9c5fa3), rgb(0xffb88c)},
        .sun = rgb(0xfff0cf),
        .cloud = rgb(0xf9b5b0),
        .mountains = {rgb(0xd98aa6), rgb(0xf7b097)},
        .mountain_shade = rgb(0xa96ca4),
        .snow = rgb(0xffd9cb),
        .hills = {{{rgb(0xa9689f), rgb(0xe0949c)},
                   {rgb(0x7d5296), rgb(0xb5749c)},
                   {rgb(0x56407f), rgb(0x805690)}}},
        .foreground = rgb(0x120d25),
        .mote = rgb(0xffd9a0),
        .rock = rgb(0x211a3d),
        .soil = rgb(0x2b2149),
        .crust = rgb(0x3a2b5a),
        .turf = rgb(0xf5946f),
        .turf_light = rgb(0xffcd9c),
        .leaf = rgb(0xdd7a78),
        .blossom = rgb(0xffe6c4),
        .wood = rgb(0xd9a07e),
    },
    {
        .id = ThemeId::meadow,
        .name = "meadow",
        .sky = {rgb(0x3892dc), rgb(0x7fcbee), rgb(0xe6f7e0)},
        .sun = rgb(0xfffdea),
        .cloud = rgb(0xffffff),
        .mountains = {rgb(0x9cc6e6), rgb(0xd6efe4)},
        .mountain_shade = rgb(0x77a7d6),
        .snow = rgb(0xf8fdff),
        .hills = {{{rgb(0x8fcdb9), rgb(0xc8ebcf)},
                   {rgb(0x63b79c), rgb(0xa2dab4)},
                   {rgb(0x3f9884), rgb(0x70bb9a)}}},
        .foreground = rgb(0x11292b),
        .mote = rgb(0xffffff),
        .rock = rgb(0x33242f),
        .soil = rgb(0x452e35),
        .crust = rgb(0x5f3f3c),
        .turf = rgb(0x6cc644),
        .turf_light = rgb(0xbdf26e),
        .leaf = rgb(0x4cae4c),
        .blossom = rgb(0xfffbef),
        .wood = rgb(0xd9a066),
    },
    {
        .id = ThemeId::night,
        .name = "night",
        .sky = {rgb(0x080b26), rgb(0x172461), rgb(0x4460ae)},
        .sun = rgb(0xe9efff),
        .cloud = rgb(0x41569f),
        .mountains = {rgb(0x3f58a6), rgb(0x4863b0)},
        .mountain_shade = rgb(0x283a80),
        .snow = rgb(0x8ea5e6),
        .hills = {{{rgb(0x2b3f87), rgb(0x3f59a5)},
                   {rgb(0x20306f), rgb(0x334a93)},
                   {rgb(0x182457), rgb(0x28397b)}}},
        .foreground = rgb(0x03040f),
        .mote = rgb(0xe9efff),
        .rock = rgb(0x090b20),
        .soil = rgb(0x10142f),
        .crust = rgb(0x1b2146),
        .turf = rgb(0xa9b6f0),
        .turf_light = rgb(0xf1f4ff),
        .leaf = rgb(0x6678c8),
        .blossom = rgb(0xffd98f),
        .wood = rgb(0xa58c9e),
    },
    {
        .id = ThemeId::cave,
        .name = "cave",
        .sky = {rgb(0x0c2229), rgb(0x1b5459), rgb(0x57ad98)},
        .sun = rgb(0xeaffd0),
        .cloud = rgb(0x57ad98),
        .mountains = {rgb(0x1f5c5f), rgb(0x57ad98)},
        .mountain_shade = rgb(0x174449),
        .snow = rgb(0xbdf5dc),
        .hills = {{{rgb(0x327e76), rgb(0x4a9e8c)},
                   {rgb(0x235f61), rgb(0x357f76)},
                   {rgb(0x19444c), rgb(0x275f61)}}},
        .foreground = rgb(0x060b10),
        .mote = rgb(0xc8ffdc),
        .rock = rgb(0x15121d),
        .soil = rgb(0x211a28),
        .crust = rgb(0x382a38),
        .turf = rgb(0xc08f62),
        .turf_light = rgb(0xf3d29a),
        .leaf = rgb(0x8f6f62),
        .blossom = rgb(0xcdb8ff),
        .wood = rgb(0xb98a68),
    },
}};

}  // namespace

const Theme& theme_of(ThemeId id) { return themes[static_cast<std::size_t>(id)]; }

const Theme& theme_named(std::string_view name) {
  const auto found = std::ranges::find(themes, name, &Theme::name);
  return found == themes.end() ? themes.front() : *found;
}

const Theme& theme_in(int themed_variant) {
  return theme_of(static_cast<ThemeId>(themed_variant % theme_count));
}

}  // namespace sidelong
