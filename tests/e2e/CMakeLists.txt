# Windows play in real time, and software rendering takes every core.
set(test_properties RUN_SERIAL TRUE)
pkg_check_modules(x11 REQUIRED IMPORTED_TARGET x11 xscrnsaver)
sidelong_tests(e2e_tests game keys udp nlohmann_json::nlohmann_json PkgConfig::x11)
# Xlib's macros would break GoogleTest.
set_source_files_properties(drag_source.cpp screen_saver.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
add_dependencies(e2e_tests sidelong sidelong-server sidelong-level)
