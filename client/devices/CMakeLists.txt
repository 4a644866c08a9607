sidelong_library(devices PUBLIC audio input PRIVATE game_system lib::sfml_audio lib::sdl)
