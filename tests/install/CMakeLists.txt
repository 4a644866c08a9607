set(checks InstalledProgramsRunFromAnywhere ServerOnlyBuildLooksForNoGraphics)
find_program(SIDELONG_SHLIBDEPS dpkg-shlibdeps)
if(SIDELONG_SHLIBDEPS)
  list(APPEND checks PackageNamesWhatItNeeds TarballRunsWithoutTheSystemsLibraries PlayChecksBeforeItInstalls)
endif()

foreach(check IN LISTS checks)
  add_test(NAME Install.${check}
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install_test.sh ${check} ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})
  set_tests_properties(Install.${check} PROPERTIES LABELS install TIMEOUT 600)
endforeach()
