set(manual manual)
sidelong_write_notices(${CMAKE_CURRENT_BINARY_DIR}/notices.txt ${source_notices})
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/notices.txt DESTINATION .)

set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME sidelong-${PROJECT_VERSION}-windows)
