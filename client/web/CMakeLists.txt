file(GLOB sources CONFIGURE_DEPENDS *.cpp)
set(libraries menus_screens embedded audio report program nlohmann_json::nlohmann_json)
if(WIN32)
  return()
elseif(NOT EMSCRIPTEN)
  # Compiled here too, so that every build and the linter check it.
  add_library(page_code OBJECT ${sources})
  target_link_libraries(page_code PRIVATE ${libraries})
  return()
endif()

add_executable(sidelong ${sources})
target_link_libraries(sidelong PRIVATE ${libraries})

file(GLOB levels CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/levels/*.*
     ${PROJECT_SOURCE_DIR}/levels/lobby/*.*)
list(FILTER levels EXCLUDE REGEX "\\.tiled-session$")
foreach(level IN LISTS levels)
  target_link_options(sidelong PRIVATE --embed-file=${PROJECT_SOURCE_DIR}/${level}@/share/sidelong/${level})
  set_property(TARGET sidelong APPEND PROPERTY LINK_DEPENDS ${PROJECT_SOURCE_DIR}/${level})
endforeach()
set_property(TARGET sidelong APPEND PROPERTY LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/imports.js)
target_link_options(sidelong PRIVATE --no-entry --js-library=${CMAKE_CURRENT_SOURCE_DIR}/imports.js
                    -sEXPORT_ES6 -sENVIRONMENT=web,worker -sDYNAMIC_EXECUTION=0
                    -sEXPORTED_RUNTIME_METHODS=ccall,FS,HEAP16)

sidelong_write_notices(${CMAKE_CURRENT_BINARY_DIR}/notices.txt ${source_notices}
                       Emscripten=${EMSCRIPTEN_ROOT_PATH}/LICENSE
                       musl=${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT)
file(GLOB files CONFIGURE_DEPENDS page/*)
add_custom_target(page
  COMMAND ${CMAKE_COMMAND} -E rm -rf ${SIDELONG_PAGE}
  COMMAND ${CMAKE_COMMAND} -E make_directory ${SIDELONG_PAGE}
  COMMAND ${CMAKE_COMMAND} -E copy ${files} sidelong.js sidelong.wasm notices.txt ${SIDELONG_FONT_Bold}
          ${SIDELONG_FONT_Medium} ${SIDELONG_PAGE}
  DEPENDS sidelong VERBATIM)
