# What is installed beside the programs, and the Debian package of it all.

if(SIDELONG_CLIENT)
  set(package sidelong)
else()
  set(package sidelong-server)
endif()

install(DIRECTORY ${PROJECT_SOURCE_DIR}/levels DESTINATION share/sidelong
        PATTERN tool EXCLUDE PATTERN solutions EXCLUDE PATTERN waypoints EXCLUDE PATTERN *.tiled-session EXCLUDE)
option(SIDELONG_INSTALL_PAGE "Install the page, if scripts/web has built it" ON)
if(SIDELONG_INSTALL_PAGE)
  install(DIRECTORY ${SIDELONG_PAGE}/ DESTINATION share/sidelong/web OPTIONAL)
endif()
install(FILES ${PROJECT_SOURCE_DIR}/server/deploy/sidelong-server.service DESTINATION lib/systemd/system)
if(SIDELONG_CLIENT)
  install(FILES sidelong.desktop DESTINATION share/applications)
endif()

# The manual keeps the checkout's layout, so that its links work.
set(manual share/doc/sidelong)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${manual})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${manual})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/server/deploy DESTINATION ${manual}/server PATTERN Dockerfile* EXCLUDE)

include(notices.cmake)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/copyright DESTINATION share/doc/${package})

include(debian.cmake)
