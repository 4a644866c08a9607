sidelong_library(game PUBLIC session replay bot import net)
