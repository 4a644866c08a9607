find_package(SFML 2.5 REQUIRED COMPONENTS graphics window)
pkg_check_modules(xlib REQUIRED IMPORTED_TARGET x11 xrandr)
sidelong_library(client_app PUBLIC menus_screens udp web PRIVATE embedded forwarding icon render devices report program
                 sfml-graphics PkgConfig::xlib)
# Xlib's macros, such as None and Status, would break the files compiled after it.
set_source_files_properties(display.cpp drop_target.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# CLI11 is slow to compile, and runs once.
set_source_files_properties(options.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -O0)
sidelong_program(sidelong client_app)
