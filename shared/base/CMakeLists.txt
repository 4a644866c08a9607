sidelong_library(base PUBLIC fmt::fmt PRIVATE lib::utf8proc)
target_compile_definitions(base PUBLIC SIDELONG_VERSION="${PROJECT_VERSION}")
