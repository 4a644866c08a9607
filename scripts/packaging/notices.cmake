# Writes `copyright`: our licence, then the notice of each work that we bundle, from its Debian package.

# These libraries are wholly or partly in their headers, so their code is in our programs. So is Boost's, whose
# licence asks for no notice in a binary.
set(bundled libcereal-dev libcli11-dev libfast-float-dev libfmt-dev libspdlog-dev libtomlplusplus-dev
            nlohmann-json3-dev)
if(SIDELONG_CLIENT)
  list(PREPEND bundled fonts-quicksand)
endif()
set(SIDELONG_NOTICES /usr/share/doc CACHE PATH "Holds PACKAGE/copyright for each bundled work")

file(READ ${PROJECT_SOURCE_DIR}/LICENSE notices)
string(REPEAT = 78 rule)
foreach(work IN LISTS bundled)
  set(notice_file ${SIDELONG_NOTICES}/${work}/copyright)
  if(NOT EXISTS ${notice_file})
    message(WARNING "${notice_file} is missing; set SIDELONG_NOTICES before you share this build")
    continue()
  endif()
  file(READ ${notice_file} notice)
  string(APPEND notices "\n${rule}\nSidelong includes parts of ${work}, under this notice:\n\n${notice}")
endforeach()
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/copyright "${notices}")
