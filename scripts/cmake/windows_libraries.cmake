# The libraries that Windows needs beyond source_libraries.cmake.

# Windows cannot hand a socket from one of asio's completion ports to another, as a WebSocket's upgrade does.
sidelong_source_library(Boost::headers HEADERS boost1.83 DEFINES BOOST_ASIO_DISABLE_IOCP LINKS mswsock)
sidelong_source_library(CLI11::CLI11 HEADERS cli11/include)
sidelong_source_library(spdlog::spdlog HEADERS spdlog/include DEFINES SPDLOG_FMT_EXTERNAL)
target_link_libraries(lib__enet PUBLIC ws2_32 winmm)

# Adds a library by its own CMake files, with the settings that follow as NAME=VALUE.
function(sidelong_source_project name)
  set(CMAKE_UNITY_BUILD OFF)
  set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
  foreach(setting IN LISTS ARGN)
    string(REPLACE = ";" setting ${setting})
    set(${setting} CACHE STRING "")
  endforeach()
  add_subdirectory(${SIDELONG_SOURCES}/${name} libraries/${name} EXCLUDE_FROM_ALL SYSTEM)
endfunction()

sidelong_source_project(libsdl2 SDL_SHARED=OFF SDL_TEST=OFF SDL_AUDIO=OFF SDL_RENDER=OFF SDL_VULKAN=OFF)
add_library(lib::sdl INTERFACE IMPORTED)
target_link_libraries(lib::sdl INTERFACE SDL2::SDL2-static)
target_compile_definitions(lib::sdl INTERFACE SDL_MAIN_HANDLED)

sidelong_source_project(freetype FT_DISABLE_ZLIB=ON FT_DISABLE_BZIP2=ON FT_DISABLE_PNG=ON FT_DISABLE_HARFBUZZ=ON
                        FT_DISABLE_BROTLI=ON)
add_library(lib::freetype ALIAS freetype)

# OpenAL is under the LGPL, so it stays a DLL that a user can replace.
sidelong_source_project(openal-soft ALSOFT_UTILS=OFF ALSOFT_EXAMPLES=OFF ALSOFT_EAX=OFF ALSOFT_EMBED_HRTF_DATA=OFF
                        ALSOFT_UPDATE_BUILD_VERSION=OFF ALSOFT_BACKEND_OTHERIO=OFF)
install(FILES $<TARGET_FILE:OpenAL> DESTINATION .)

sidelong_source_project(miniupnpc UPNPC_BUILD_SHARED=OFF UPNPC_BUILD_TESTS=OFF UPNPC_BUILD_SAMPLE=OFF)
file(CREATE_LINK ${SIDELONG_SOURCES}/miniupnpc/include ${generated}/miniupnpc SYMBOLIC)
sidelong_source_library(lib::miniupnpc HEADERS ${generated} LINKS libminiupnpc-static)

# The game reads no sound files, but SFML 2 cannot be linked without these.
sidelong_source_library(lib::codecs HEADERS libogg/include libvorbis/include flac/include DEFINES FLAC__NO_DLL
                        SOURCES libogg/src/*.c libvorbis/lib/*.c flac/src/libFLAC/*.c flac/src/share/win_utf8_io/*.c
                        EXCEPT "/(barkmel|psytune|tone|ogg_[a-z_]*)\\.c$|/deduplication/"
                        OWN_HEADERS libvorbis/lib flac/src/libFLAC/include
                        OWN_DEFINES FLAC__NO_ASM FLAC__HAS_OGG=0 HAVE_FSEEKO HAVE_LROUND HAVE_STDINT_H PACKAGE_VERSION="")

set(sfml libsfml/src/SFML)
sidelong_source_library(lib::sfml_graphics HEADERS libsfml/include DEFINES SFML_STATIC
                        SOURCES ${sfml}/System/*.cpp ${sfml}/Window/*.cpp ${sfml}/Graphics/*.cpp
                        EXCEPT "/(Android|DRM|OSX|iOS|Unix|[A-Za-z]*BSD)/|/Egl|/EGL"
                        OWN_HEADERS libsfml/src libsfml/extlibs/headers/glad/include libstb
                                    libsdl2/src/video/khronos/vulkan
                        OWN_DEFINES UNICODE STB_IMAGE_STATIC STB_IMAGE_WRITE_STATIC LINKS lib::freetype opengl32 winmm)
target_compile_options(lib__sfml_graphics PRIVATE -UWIN32_LEAN_AND_MEAN)
sidelong_source_library(lib::sfml_audio SOURCES ${sfml}/Audio/*.cpp LINKS lib::sfml_graphics lib::codecs OpenAL
                        OWN_HEADERS libsfml/src libsfml/extlibs/headers/minimp3)

list(APPEND source_notices mingw-w64-common CLI11=cli11/LICENSE FLAC=flac/COPYING.Xiph FreeType=freetype/docs/FTL.TXT
     Ogg=libogg/COPYING SDL=libsdl2/LICENSE.txt SFML=libsfml/license.md Vorbis=libvorbis/COPYING
     miniupnpc=miniupnpc/LICENSE spdlog=spdlog/LICENSE PFFFT=openal-soft/LICENSE-pffft
     "OpenAL Soft, built unchanged from Debian's source package openal-soft 1.24.2=openal-soft/COPYING"
     "OpenAL Soft's other parts=openal-soft/BSD-3Clause")

sidelong_source_library(rapidcheck::rapidcheck HEADERS rapidcheck/include rapidcheck/extras/gtest/include
                        SOURCES rapidcheck/src/*.cpp)

add_compile_definitions(WIN32_LEAN_AND_MEAN NOMINMAX _WIN32_WINNT=0x0A00)
