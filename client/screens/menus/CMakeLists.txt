sidelong_library(menus_screens PUBLIC play_screens PRIVATE program)
