sidelong_library(host PUBLIC protocol net bot records PRIVATE lib::sodium Threads::Threads)
