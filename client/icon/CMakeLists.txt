sidelong_library(icon PUBLIC canvas PRIVATE view)

if(WIN32)
  return()
endif()

# The build runs write_icon to make the desktop icons. It is built one folder down, so that it finds the fonts.
add_executable(write_icon main.cpp)
target_link_libraries(write_icon PRIVATE icon)
set_target_properties(write_icon PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tools)

foreach(side 16 32 48 256)
  set(picture ${CMAKE_CURRENT_BINARY_DIR}/${side}/sidelong.png)
  add_custom_command(OUTPUT ${picture} COMMAND write_icon ${side} ${picture} DEPENDS write_icon VERBATIM)
  install(FILES ${picture} DESTINATION share/icons/hicolor/${side}x${side}/apps)
  list(APPEND pictures ${picture})
endforeach()
add_custom_target(icons ALL DEPENDS ${pictures})
