sidelong_library(canvas PUBLIC os PRIVATE lib::stb lib::utf8proc)
if(EMSCRIPTEN)
  # The page has the browser render its glyphs.
  set_source_files_properties(fonts.cpp PROPERTIES HEADER_FILE_ONLY ON)
else()
  target_link_libraries(canvas PRIVATE installed_fonts lib::freetype)
endif()

set(font_folders /usr/share/fonts /usr/local/share/fonts)
foreach(weight Bold Medium)
  find_file(SIDELONG_FONT_${weight} Quicksand-${weight}.ttf PATHS ${font_folders}
            PATH_SUFFIXES truetype/quicksand quicksand TTF NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  configure_file(${SIDELONG_FONT_${weight}} ${SIDELONG_SHARE}/fonts/Quicksand-${weight}.ttf COPYONLY)
endforeach()
install(DIRECTORY ${SIDELONG_SHARE}/fonts DESTINATION ${SIDELONG_SHARE_DESTINATION} FILES_MATCHING PATTERN *.ttf)
