set(manual share/doc/sidelong)
install(FILES ${PROJECT_SOURCE_DIR}/server/deploy/sidelong-server.service DESTINATION lib/systemd/system)
if(SIDELONG_CLIENT)
  install(FILES sidelong.desktop DESTINATION share/applications)
  set(fonts fonts-quicksand)
endif()

# These libraries are wholly or partly in their headers, so their code is in our programs. So is Boost's, whose
# licence asks for no notice in a binary.
sidelong_write_notices(${CMAKE_CURRENT_BINARY_DIR}/copyright libcereal-dev libcli11-dev libfast-float-dev libfmt-dev
                       libspdlog-dev libtomlplusplus-dev nlohmann-json3-dev ${fonts})
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/copyright DESTINATION share/doc/${package})

foreach(program sidelong sidelong-server sidelong-bots sidelong-level)
  if(TARGET ${program})
    set(page ${CMAKE_CURRENT_BINARY_DIR}/${program}.6.gz)
    add_custom_command(OUTPUT ${page} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/man_page $<TARGET_FILE:${program}> ${page}
                       DEPENDS ${program} man_page VERBATIM)
    install(FILES ${page} DESTINATION share/man/man6)
    list(APPEND man_pages ${page})
  endif()
endforeach()
add_custom_target(man_pages ALL DEPENDS ${man_pages})
