sidelong_library(client_app PUBLIC menus_screens udp web PRIVATE embedded forwarding icon render devices report program
                 game_system lib::sdl)
# CLI11 is slow to compile, and runs once.
set_source_files_properties(options.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -O0)
sidelong_program(sidelong client_app game_system)
# On Windows the game opens no console.
set_target_properties(sidelong PROPERTIES WIN32_EXECUTABLE ON)
