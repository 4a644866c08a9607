pkg_check_modules(fonts REQUIRED IMPORTED_TARGET fontconfig freetype2 libutf8proc)
pkg_check_modules(stb_image REQUIRED IMPORTED_TARGET stb)
sidelong_library(canvas PUBLIC base PRIVATE PkgConfig::fonts PkgConfig::stb_image)

set(font_folders /usr/share/fonts /usr/local/share/fonts)
foreach(weight Bold Medium)
  find_file(SIDELONG_FONT_${weight} Quicksand-${weight}.ttf PATHS ${font_folders}
            PATH_SUFFIXES truetype/quicksand quicksand TTF REQUIRED)
  configure_file(${SIDELONG_FONT_${weight}} ${SIDELONG_SHARE}/fonts/Quicksand-${weight}.ttf COPYONLY)
endforeach()
install(DIRECTORY ${SIDELONG_SHARE}/fonts DESTINATION share/sidelong FILES_MATCHING PATTERN *.ttf)
