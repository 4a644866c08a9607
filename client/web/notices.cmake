# Writes the page's notices.txt: our licence, then the notice of each work that is compiled in or sent along.

set(SIDELONG_NOTICES /usr/share/doc CACHE PATH "Holds PACKAGE/copyright for each bundled work")
file(READ ${PROJECT_SOURCE_DIR}/LICENSE notices)
string(REPEAT = 78 rule)

function(add_notice work notice_file)
  file(READ ${notice_file} notice)
  set(notices "${notices}\n${rule}\nThe page includes parts of ${work}, under this notice:\n\n${notice}" PARENT_SCOPE)
endfunction()

add_notice(Quicksand ${SIDELONG_NOTICES}/fonts-quicksand/copyright)
add_notice(Emscripten ${EMSCRIPTEN_ROOT_PATH}/LICENSE)
add_notice(musl ${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT)
add_notice(qrcodegen ${SIDELONG_SOURCES}/qr-code-generator/Readme.markdown)
foreach(notice_file enet/LICENSE fast-float/LICENSE-MIT fmtlib/LICENSE.rst libcereal/LICENSE libsodium/LICENSE
        libstb/LICENSE libzstd/LICENSE nlohmann-json3/LICENSE.MIT pugixml/LICENSE.md tomlplusplus/LICENSE
        utf8proc/LICENSE.md zlib/LICENSE)
  cmake_path(GET notice_file PARENT_PATH work)
  add_notice(${work} ${SIDELONG_SOURCES}/${notice_file})
endforeach()
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/notices.txt "${notices}")
