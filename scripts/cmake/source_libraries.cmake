# Makes the targets of system_libraries.cmake for another platform, from the folder that scripts/sources fills.

enable_language(C)
set(SIDELONG_SOURCES "" CACHE PATH "What scripts/sources prints")
set(generated ${PROJECT_BINARY_DIR}/generated)

# HEADERS are folders and SOURCES are globs, both within SIDELONG_SOURCES. EXCEPT is a regular expression on
# sources. What is not OWN applies to users too.
function(sidelong_source_library alias)
  cmake_parse_arguments(PARSE_ARGV 1 given "" "" "HEADERS;OWN_HEADERS;SOURCES;EXCEPT;DEFINES;OWN_DEFINES;LINKS")
  string(MAKE_C_IDENTIFIER ${alias} name)
  foreach(paths HEADERS OWN_HEADERS SOURCES)
    list(TRANSFORM given_${paths} PREPEND ${SIDELONG_SOURCES}/ REGEX "^[^/]")
  endforeach()
  if(given_SOURCES)
    file(GLOB_RECURSE sources ${given_SOURCES})
    if(given_EXCEPT)
      list(FILTER sources EXCLUDE REGEX ${given_EXCEPT})
    endif()
    add_library(${name} STATIC EXCLUDE_FROM_ALL ${sources})
    set_target_properties(${name} PROPERTIES UNITY_BUILD OFF)
    target_compile_definitions(${name} PRIVATE ${given_OWN_DEFINES})
    target_include_directories(${name} PRIVATE ${given_OWN_HEADERS})
    target_compile_options(${name} PRIVATE -w)
    set(scope PUBLIC)
  else()
    add_library(${name} INTERFACE)
    set(scope INTERFACE)
  endif()
  target_include_directories(${name} SYSTEM ${scope} ${given_HEADERS})
  target_compile_definitions(${name} ${scope} ${given_DEFINES})
  target_link_libraries(${name} ${scope} ${given_LINKS})
  add_library(${alias} ALIAS ${name})
endfunction()

sidelong_source_library(Threads::Threads)
sidelong_source_library(cereal::cereal HEADERS libcereal/include)
sidelong_source_library(FastFloat::fast_float HEADERS fast-float/include)
sidelong_source_library(nlohmann_json::nlohmann_json HEADERS nlohmann-json3/include)
# Clang 20 refuses the consteval checks within this version's own source. The native build checks our formats.
sidelong_source_library(fmt::fmt HEADERS fmtlib/include SOURCES fmtlib/src/format.cc DEFINES FMT_CONSTEVAL=)
sidelong_source_library(pugixml::pugixml HEADERS pugixml/src SOURCES pugixml/src/pugixml.cpp)
sidelong_source_library(lib::qrcodegen HEADERS qr-code-generator/cpp SOURCES qr-code-generator/cpp/qrcodegen.cpp)
sidelong_source_library(lib::utf8proc HEADERS utf8proc SOURCES utf8proc/utf8proc.c DEFINES UTF8PROC_STATIC)
sidelong_source_library(lib::toml HEADERS tomlplusplus/include SOURCES tomlplusplus/src/toml.cpp
                        DEFINES TOML_HEADER_ONLY=0)
sidelong_source_library(ZLIB::ZLIB HEADERS zlib
                        SOURCES zlib/adler32.c zlib/crc32.c zlib/deflate.c zlib/inf*.c zlib/trees.c zlib/zutil.c)
sidelong_source_library(lib::zstd HEADERS libzstd/lib OWN_DEFINES ZSTD_DISABLE_ASM ZSTD_NO_INLINE
                        SOURCES libzstd/lib/common/*.c libzstd/lib/compress/*.c libzstd/lib/decompress/*.c)
sidelong_source_library(SQLite::SQLite3 HEADERS sqlite3 SOURCES sqlite3/sqlite3.c
                        OWN_DEFINES SQLITE_THREADSAFE=$<BOOL:${WIN32}> SQLITE_OMIT_LOAD_EXTENSION SQLITE_OMIT_JSON)

# The functions that shared/udp replaces are renamed in ENet.
sidelong_source_library(lib::enet HEADERS enet/include SOURCES enet/*.c OWN_DEFINES HAS_SOCKLEN_T)
set(replaced socket_create socket_set_option socket_destroy socket_receive socket_send time_get)
list(TRANSFORM replaced REPLACE ".+" "enet_\\0=unused_enet_\\0")
set_source_files_properties(${SIDELONG_SOURCES}/enet/unix.c ${SIDELONG_SOURCES}/enet/win32.c
                            PROPERTIES COMPILE_DEFINITIONS "${replaced}")

# Debian's libsodium has no configure script, which would write version.h.
configure_file(${SIDELONG_SOURCES}/libsodium/builds/msvc/version.h ${generated}/sodium/version.h COPYONLY)
sidelong_source_library(lib::sodium SOURCES libsodium/src/libsodium/*.c DEFINES SODIUM_STATIC
                        HEADERS libsodium/src/libsodium/include libsodium/src/libsodium/include/sodium ${generated}
                        OWN_DEFINES CONFIGURED=1 NATIVE_LITTLE_ENDIAN OWN_HEADERS ${generated}/sodium)

file(CONFIGURE OUTPUT ${generated}/stb.c CONTENT "#include <stb_image.h>\n#include <stb_image_write.h>\n")
sidelong_source_library(lib::stb HEADERS libstb SOURCES ${generated}/stb.c
                        OWN_DEFINES STB_IMAGE_IMPLEMENTATION STB_IMAGE_WRITE_IMPLEMENTATION)

set(source_notices fonts-quicksand ENet=enet/LICENSE fast_float=fast-float/LICENSE-MIT fmt=fmtlib/LICENSE.rst
    cereal=libcereal/LICENSE libsodium=libsodium/LICENSE stb=libstb/LICENSE zstd=libzstd/LICENSE
    nlohmann-json=nlohmann-json3/LICENSE.MIT pugixml=pugixml/LICENSE.md qrcodegen=qr-code-generator/Readme.markdown
    toml++=tomlplusplus/LICENSE utf8proc=utf8proc/LICENSE.md zlib=zlib/LICENSE)

set(gtest googletest/googletest)
set(gmock googletest/googlemock)
sidelong_source_library(GTest::gmock HEADERS ${gtest}/include ${gtest} ${gmock}/include ${gmock}
                        SOURCES ${gtest}/src/gtest-all.cc ${gmock}/src/gmock-all.cc)
sidelong_source_library(GTest::gmock_main SOURCES ${gmock}/src/gmock_main.cc LINKS GTest::gmock)
