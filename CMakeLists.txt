cmake_minimum_required(VERSION 3.22)
project(Sidelong VERSION 0.2.0 LANGUAGES CXX)

include(CMakeDependentOption)
option(SIDELONG_CLIENT "Build the game and sidelong-level, which need graphics, sound and fonts" ON)
option(SIDELONG_WEBRTC "Let browsers move from the WebSocket to WebRTC, through libnice and usrsctp" ON)
cmake_dependent_option(SIDELONG_TESTS "Build the tests" ON "SIDELONG_CLIENT;SIDELONG_WEBRTC OR WIN32" OFF)
option(SIDELONG_WERROR "Treat compiler warnings as errors" OFF)
# Library headers dominate compile and lint time, so each folder reads them once.
option(CMAKE_UNITY_BUILD "Compile a folder's sources together" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 12)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# Installed programs still find a library that is outside the system's folders.
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)

include(scripts/cmake/notices.cmake)
if(EMSCRIPTEN)
  include(scripts/cmake/emscripten.cmake)
  include(scripts/cmake/source_libraries.cmake)
elseif(WIN32)
  include(scripts/cmake/source_libraries.cmake)
  include(scripts/cmake/windows_libraries.cmake)
else()
  include(scripts/cmake/system_libraries.cmake)
endif()

include_directories(${PROJECT_SOURCE_DIR})
# A switch that forgets a kind of thing, event or mode is an error in every build.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Werror=switch -Wno-missing-field-initializers
                    $<$<BOOL:${SIDELONG_WERROR}>:-Werror>)

# Makes the current folder's sources one library. The arguments go to target_link_libraries.
function(sidelong_library name)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(${name} STATIC ${sources})
  target_link_libraries(${name} ${ARGN})
endfunction()

# Makes the current folder's main.cpp a program in bin/, built and installed.
function(sidelong_program name)
  add_executable(${name} main.cpp)
  target_link_libraries(${name} PRIVATE ${ARGN})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
  install(TARGETS ${name} DESTINATION ${SIDELONG_BIN_DESTINATION})
endfunction()

# Adds each folder under `parent` that has a CMakeLists.txt.
function(sidelong_add_folders parent)
  file(GLOB lists CONFIGURE_DEPENDS ${parent}/*/CMakeLists.txt)
  foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory(${folder})
  endforeach()
endfunction()

# Programs find shipped files at ../share/sidelong, or beside them on Windows, in the build folder as when installed.
if(WIN32)
  set(SIDELONG_BIN_DESTINATION .)
  set(SIDELONG_SHARE_DESTINATION .)
  set(SIDELONG_SHARE ${PROJECT_BINARY_DIR}/bin)
else()
  set(SIDELONG_BIN_DESTINATION bin)
  set(SIDELONG_SHARE_DESTINATION share/sidelong)
  set(SIDELONG_SHARE ${PROJECT_BINARY_DIR}/share/sidelong)
endif()
file(MAKE_DIRECTORY ${SIDELONG_SHARE})
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/levels ${SIDELONG_SHARE}/levels SYMBOLIC)
# scripts/web builds the page in a folder of its own, and puts it here.
set(SIDELONG_PAGE ${PROJECT_SOURCE_DIR}/build/web CACHE PATH "The page to serve and install")
file(CREATE_LINK ${SIDELONG_PAGE} ${SIDELONG_SHARE}/web SYMBOLIC)

sidelong_add_folders(${PROJECT_SOURCE_DIR}/shared)
if(EMSCRIPTEN)
  # The page has the game and a local host, and nothing that opens a socket or a device.
  foreach(folder server/records server/host server/rooms server/run client/assets client/audio client/canvas
          client/embedded client/frame client/game client/input client/replay client/report client/screens
          client/session client/settings client/view client/web tests/sim)
    add_subdirectory(${folder})
  endforeach()
  return()
endif()

sidelong_add_folders(${PROJECT_SOURCE_DIR}/server)
if(SIDELONG_CLIENT)
  sidelong_add_folders(${PROJECT_SOURCE_DIR}/client)
  add_subdirectory(levels/tool)
else()
  # sidelong-bots is the one client that draws nothing.
  foreach(folder frame session report headless)
    add_subdirectory(client/${folder})
  endforeach()
endif()
add_subdirectory(scripts/packaging)

if(SIDELONG_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
