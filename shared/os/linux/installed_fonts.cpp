#include "shared/os/installed_fonts.hpp"

#include <fontconfig/fontconfig.h>

#include "shared/base/owned.hpp"

namespace sidelong {
namespace {

Owned<FcFontSet, FcFontSetDestroy> sorted_fonts(FcConfig* config) {
  const Owned<FcPattern, FcPatternDestroy> wanted(
      FcNameParse(reinterpret_cast<const FcChar8*>("sans-serif:bold")));
  FcConfigSubstitute(config, wanted.get(), FcMatchPattern);
  FcDefaultSubstitute(wanted.get());
  FcResult result{};
  return Owned<FcFontSet, FcFontSetDestroy>(FcFontSort(config, wanted.get(), FcTrue, nullptr, &result));
}

}  // namespace

std::vector<FontFile> installed_fonts_for(char32_t character) {
  static const Owned<FcConfig, FcConfigDestroy> config(FcInitLoadConfigAndFonts());
  static const Owned<FcFontSet, FcFontSetDestroy> fonts = sorted_fonts(config.get());
  std::vector<FontFile> files;
  for (int i = 0; fonts && i < fonts->nfont; ++i) {
    FcCharSet* characters = nullptr;
    FcChar8* path = nullptr;
    int index = 0;
    FcPatternGetCharSet(fonts->fonts[i], FC_CHARSET, 0, &characters);
    FcPatternGetString(fonts->fonts[i], FC_FILE, 0, &path);
    FcPatternGetInteger(fonts->fonts[i], FC_INDEX, 0, &index);
    if (path && characters && FcCharSetHasChar(characters, character))
      files.push_back({reinterpret_cast<const char*>(path), index});
  }
  return files;
}

}  // namespace sidelong
