# What is installed beside the programs, and the packages of it all.

if(SIDELONG_CLIENT)
  set(package sidelong)
else()
  set(package sidelong-server)
endif()

install(DIRECTORY ${PROJECT_SOURCE_DIR}/levels DESTINATION ${SIDELONG_SHARE_DESTINATION}
        PATTERN tool EXCLUDE PATTERN waypoints EXCLUDE PATTERN *.tiled-session EXCLUDE)
option(SIDELONG_INSTALL_PAGE "Install the page, if scripts/web has built it" ON)
if(SIDELONG_INSTALL_PAGE)
  install(DIRECTORY ${SIDELONG_PAGE}/ DESTINATION ${SIDELONG_SHARE_DESTINATION}/web OPTIONAL)
endif()

if(WIN32)
  include(windows.cmake)
else()
  include(linux.cmake)
  include(debian.cmake)
endif()

# The manual keeps the checkout's layout, so that its links work.
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${manual})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${manual})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/server/deploy DESTINATION ${manual}/server PATTERN Dockerfile* EXCLUDE)

set(CPACK_PACKAGE_NAME ${package})
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
