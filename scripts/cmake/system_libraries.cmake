# The libraries as a Linux system has them. source_libraries.cmake and windows_libraries.cmake make the same
# targets from source.

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
# FastFloat is std::from_chars for doubles, which Emscripten lacks.
foreach(package fmt cereal CLI11 FastFloat nlohmann_json pugixml spdlog SQLite3 ZLIB)
  find_package(${package} REQUIRED)
endforeach()
find_package(Boost 1.74 REQUIRED CONFIG)

function(sidelong_system_library name module)
  pkg_check_modules(${name} REQUIRED IMPORTED_TARGET GLOBAL ${module})
  add_library(lib::${name} ALIAS PkgConfig::${name})
endfunction()

sidelong_system_library(enet libenet)
sidelong_system_library(miniupnpc miniupnpc)
sidelong_system_library(sodium libsodium)
sidelong_system_library(stb stb)
sidelong_system_library(toml tomlplusplus)
sidelong_system_library(utf8proc libutf8proc)
sidelong_system_library(zstd libzstd)
if(SIDELONG_CLIENT)
  sidelong_system_library(freetype freetype2)
  sidelong_system_library(qrcodegen qrcodegencpp)
  sidelong_system_library(sdl sdl2)

  # The newest SFML that CMake can find is taken. Version 3 renamed its parts, and has no OpenAL.
  add_library(lib::sfml_audio INTERFACE IMPORTED)
  add_library(lib::sfml_graphics INTERFACE IMPORTED)
  find_package(SFML 3 QUIET COMPONENTS Audio Graphics)
  if(SFML_FOUND)
    target_link_libraries(lib::sfml_audio INTERFACE SFML::Audio)
    target_link_libraries(lib::sfml_graphics INTERFACE SFML::Graphics)
  else()
    find_package(SFML 2.6 QUIET COMPONENTS audio graphics)
    find_package(SFML 2.5 REQUIRED COMPONENTS audio graphics)
    sidelong_system_library(openal openal)
    target_link_libraries(lib::sfml_audio INTERFACE sfml-audio lib::openal)
    target_link_libraries(lib::sfml_graphics INTERFACE sfml-graphics)
  endif()
  message(STATUS "Drawing with SFML ${SFML_VERSION}")
endif()

# ENet allocates three blocks for each packet. With mimalloc a server takes a tenth less CPU than with glibc's
# allocator. A sanitizer brings its own.
if(NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  find_library(SIDELONG_ALLOCATOR mimalloc REQUIRED)
endif()
