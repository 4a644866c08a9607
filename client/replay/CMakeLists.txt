sidelong_library(replay PUBLIC frame PRIVATE Threads::Threads)
