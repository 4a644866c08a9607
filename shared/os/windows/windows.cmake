target_link_libraries(os PUBLIC ws2_32 iphlpapi winmm)

# Every program, tests included, is linked with these.
configure_file(windows/resources.rc resources.rc @ONLY)
add_library(os_start OBJECT windows/start.cpp ${CMAKE_CURRENT_BINARY_DIR}/resources.rc)
add_dependencies(os os_start)
target_link_libraries(os INTERFACE $<TARGET_OBJECTS:os_start>)
# start.cpp says why.
set(widen _ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_)
target_compile_definitions(os_start PRIVATE widen_utf8=__wrap_${widen})
target_link_options(os INTERFACE -Wl,--wrap=${widen})

add_library(installed_fonts STATIC windows/installed_fonts.cpp)
target_link_libraries(installed_fonts PRIVATE base)
add_library(game_system STATIC windows/game_system.cpp)
target_link_libraries(game_system PRIVATE base lib::sdl)

add_executable(launcher windows/launcher.cpp)
target_link_libraries(launcher PRIVATE os)
set_target_properties(launcher PROPERTIES OUTPUT_NAME sidelong SUFFIX .com
                      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
install(TARGETS launcher DESTINATION ${SIDELONG_BIN_DESTINATION})
