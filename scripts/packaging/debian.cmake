# Each package is whole by itself, so only one of the two can be installed.

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME ${package})
set(CPACK_PACKAGE_CONTACT "The Sidelong authors" CACHE STRING "The package's maintainer")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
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
  set(CPACK_DEBIAN_PACKAGE_SECTION games)
  set(CPACK_DEBIAN_PACKAGE_PROVIDES sidelong-server)
  set(CPACK_DEBIAN_PACKAGE_CONFLICTS sidelong-server)
  set(CPACK_DEBIAN_PACKAGE_REPLACES sidelong-server)
else()
  set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "server for the 2D platformer Sidelong")
  set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "The dedicated server with its levels, and bots to test it with.
It needs no display, graphics or sound libraries.")
  set(CPACK_DEBIAN_PACKAGE_SECTION net)
endif()

include(CPack)
