pkg_check_modules(fonts REQUIRED IMPORTED_TARGET fontconfig freetype2 libutf8proc)
pkg_check_modules(stb_image REQUIRED IMPORTED_TARGET stb)
sidelong_library(canvas PUBLIC base PRIVATE PkgConfig::fonts PkgConfig::stb_image)

set(font_folders /usr/share/fonts /usr/local/share/fonts)
foreach(weight Bold Medium)
  find_file(SIDELONG_FONT_${weight} Quicksand-${weight}.ttf PATHS ${font_folders}
            PATH_SUFFIXES truetype/quicksand quicksand TTF REQUIRED)
  configure_file(${SIDELONG_FONT_${weight}} ${SIDELONG_SHARE}/fonts/Quicksand-${weight}.ttf COPYONLY)
endforeach()
# Slim container images leave out /usr/share/doc.
find_file(SIDELONG_FONT_NOTICE copyright PATHS /usr/share/doc/fonts-quicksand NO_DEFAULT_PATH)
if(SIDELONG_FONT_NOTICE)
  configure_file(${SIDELONG_FONT_NOTICE} ${SIDELONG_SHARE}/fonts/Quicksand-copyright.txt COPYONLY)
else()
  message(WARNING "Quicksand's notice was not found; set SIDELONG_FONT_NOTICE before you share this build")
endif()
