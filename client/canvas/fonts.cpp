#include "client/canvas/fonts.hpp"

#include <map>
#include <string>

#include <freetype/freetype.h>

#include "shared/base/error.hpp"
#include "shared/base/owned.hpp"
#include "shared/os/folders.hpp"
#include "shared/os/installed_fonts.hpp"

namespace sidelong {

struct Fonts::Faces {
  struct Glyph {
    FT_Face face = nullptr;
    FT_UInt index = 0;
    double advance = 0;
  };

  // Opens a font face, or returns null if it cannot be read.
  FT_Face open(const std::string& path, int index) {
    const auto [entry, is_new] = opened.try_emplace({path, index});
    FT_Face made = nullptr;
    if (is_new && FT_New_Face(library.get(), path.c_str(), index, &made) == 0) entry->second.reset(made);
    return entry->second.get();
  }

  FT_Face system_face_with(char32_t character) {
    for (const auto& [path, index] : installed_fonts_for(character)) {
      FT_Face face = open(path, index);
      if (face && FT_IS_SCALABLE(face) && FT_Get_Char_Index(face, character) != 0) return face;
    }
    return nullptr;
  }

  const Glyph& glyph_for(char32_t character, bool bold) {
    Glyph& glyph = glyphs[character * 2 + (bold ? 1 : 0)];
    if (glyph.face) return glyph;
    glyph.face = bold ? bold_face : medium_face;
    if (FT_Get_Char_Index(glyph.face, character) == 0) {
      if (FT_Face fallback = system_face_with(character)) glyph.face = fallback;
    }
    glyph.index = FT_Get_Char_Index(glyph.face, character);
    if (FT_Load_Glyph(glyph.face, glyph.index, FT_LOAD_NO_SCALE) == 0) {
      glyph.advance = 1.0 * glyph.face->glyph->metrics.horiAdvance / glyph.face->units_per_EM;
    }
    return glyph;
  }

  Owned<FT_LibraryRec_, FT_Done_FreeType> library;
  std::map<std::pair<std::string, int>, Owned<FT_FaceRec, FT_Done_Face>> opened;
  FT_Face bold_face = nullptr;
  FT_Face medium_face = nullptr;

  std::unordered_map<char32_t, Glyph> glyphs;
};

Fonts::Fonts() : faces_(std::make_unique<Faces>()) {
  FT_Library library = nullptr;
  if (FT_Init_FreeType(&library) != 0) throw Error("cannot start FreeType");
  faces_->library.reset(library);
  const auto shipped = [&](const char* name) {
    const std::string path = (shipped_folder() / "fonts" / name).string();
    FT_Face face = faces_->open(path, 0);
    if (!face) throw Error("cannot read the font {}; build or install Sidelong again", path);
    return face;
  };
  faces_->bold_face = shipped("Quicksand-Bold.ttf");
  faces_->medium_face = shipped("Quicksand-Medium.ttf");
}

Fonts::~Fonts() = default;

double Fonts::advance(char32_t character, bool bold) { return faces_->glyph_for(character, bold).advance; }

const AtlasRegion& Fonts::glyph(Atlas& atlas, char32_t character, bool bold, int size, int phase) {
  const Atlas::Key key = key_of(character, bold, size, phase);
  if (const AtlasRegion* known = atlas.find(key)) return *known;
  const Faces::Glyph& glyph = faces_->glyph_for(character, bold);
  FT_Vector shift{64 * phase / phases, 0};
  FT_Set_Transform(glyph.face, nullptr, &shift);
  if (FT_Set_Pixel_Sizes(glyph.face, 0, size) != 0 ||
      FT_Load_Glyph(glyph.face, glyph.index, FT_LOAD_RENDER | FT_LOAD_NO_BITMAP | FT_LOAD_TARGET_LIGHT) !=
          0) {
    return atlas.add(key, {}, {});
  }
  const FT_GlyphSlotRec& slot = *glyph.face->glyph;
  Image picture = Image::sized({static_cast<int>(slot.bitmap.width), static_cast<int>(slot.bitmap.rows)});
  for (int y = 0; y < picture.height; ++y) {
    for (int x = 0; x < picture.width; ++x) {
      const std::uint8_t cover = slot.bitmap.buffer[y * slot.bitmap.pitch + x];
      picture.at(x, y) = {cover, cover, cover, cover};
    }
  }
  return atlas.add(key, picture,
                   {1.0 * slot.bitmap_left, 1.0 * slot.bitmap_top - picture.height, 1.0 * picture.width,
                    1.0 * picture.height});
}

}  // namespace sidelong
