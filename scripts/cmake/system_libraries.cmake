# The libraries that every platform's build needs, as the system has them. source_libraries.cmake makes the same
# targets from source.

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
# FastFloat is std::from_chars for doubles, which Emscripten lacks.
foreach(package fmt cereal CLI11 FastFloat nlohmann_json pugixml SQLite3 ZLIB)
  find_package(${package} REQUIRED)
endforeach()

function(sidelong_system_library name module)
  pkg_check_modules(${name} REQUIRED IMPORTED_TARGET GLOBAL ${module})
  add_library(lib::${name} ALIAS PkgConfig::${name})
endfunction()

sidelong_system_library(enet libenet)
sidelong_system_library(sodium libsodium)
sidelong_system_library(stb stb)
sidelong_system_library(toml tomlplusplus)
sidelong_system_library(utf8proc libutf8proc)
sidelong_system_library(zstd libzstd)
if(SIDELONG_CLIENT)
  sidelong_system_library(qrcodegen qrcodegencpp)
endif()

# ENet allocates three blocks for each packet. With mimalloc a server takes a tenth less CPU than with glibc's
# allocator. A sanitizer brings its own.
if(NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  find_library(SIDELONG_ALLOCATOR mimalloc REQUIRED)
endif()
