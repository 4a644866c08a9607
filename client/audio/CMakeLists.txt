find_package(SFML 2.5 REQUIRED COMPONENTS audio)
pkg_check_modules(sound_devices REQUIRED IMPORTED_TARGET openal alsa)
sidelong_library(audio PUBLIC assets frame PRIVATE sfml-audio PkgConfig::sound_devices Threads::Threads)
