sidelong_library(program PUBLIC base bot import $<TARGET_NAME_IF_EXISTS:CLI11::CLI11>)
