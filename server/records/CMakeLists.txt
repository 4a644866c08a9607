sidelong_library(records PUBLIC protocol PRIVATE SQLite::SQLite3 Threads::Threads)
