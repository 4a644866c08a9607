# Each package is whole by itself, so only one of the two can be installed.

set(CPACK_GENERATOR DEB)
# Debian insists on an address. This one is reserved, and reaches nobody.
set(CPACK_PACKAGE_CONTACT "The Sidelong authors <nobody@example.org>" CACHE STRING "The package's maintainer")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Otherwise CPack replaces install_manifest.txt with paths in /usr, and an uninstall removes the wrong files.
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_COMPONENTS_ALL Unspecified)
set(CPACK_COMPONENTS_GROUPING ALL_COMPONENTS_IN_ONE)

if(SIDELONG_CLIENT)
  set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "2D platformer for one couch, online, or both")
  set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Up to four players share a screen, and any screen can join any server.
Platforms on the parallax layers are real: line one up, pin it, and cross.
This package has the game, the server, its test bots and the level tool.")
  # No program links these: an OpenGL driver, and fonts for the letters that the shipped one lacks.
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1-mesa-dri, fonts-dejavu-core")
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-wqy-microhei | fonts-noto-cjk")
  set(CPACK_DEBIAN_PACKAGE_SUGGESTS tiled)
  set(CPACK_DEBIAN_PACKAGE_SECTION misc)  # a package in `games` must have its programs in /usr/games
  set(CPACK_DEBIAN_PACKAGE_PROVIDES sidelong-server)
  set(CPACK_DEBIAN_PACKAGE_CONFLICTS sidelong-server)
  set(CPACK_DEBIAN_PACKAGE_REPLACES sidelong-server)
else()
  set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "server for the 2D platformer Sidelong")
  set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "The dedicated server with its levels, and bots to test it with.
It needs no display, graphics or sound libraries.")
  set(CPACK_DEBIAN_PACKAGE_SECTION net)
endif()

# Debian insists on a changelog too.
set(changelog ${CMAKE_CURRENT_BINARY_DIR}/changelog)
string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${changelog} "${package} (${PROJECT_VERSION}) unstable; urgency=medium\n\n  * Release ${PROJECT_VERSION}.\n\n"
     " -- ${CPACK_PACKAGE_CONTACT}  ${date}\n")
execute_process(COMMAND gzip -9nf ${changelog} COMMAND_ERROR_IS_FATAL ANY)
install(FILES ${changelog}.gz DESTINATION share/doc/${package})
