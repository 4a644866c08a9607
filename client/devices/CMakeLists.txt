find_package(SFML 2.5 REQUIRED COMPONENTS audio)
pkg_check_modules(sound_devices REQUIRED IMPORTED_TARGET openal alsa)
pkg_check_modules(sdl2 REQUIRED IMPORTED_TARGET GLOBAL sdl2)
sidelong_library(devices PUBLIC audio input PRIVATE sfml-audio PkgConfig::sound_devices PkgConfig::sdl2)
