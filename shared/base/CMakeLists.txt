pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
sidelong_library(base PUBLIC fmt::fmt PRIVATE PkgConfig::utf8proc)
target_compile_definitions(base PUBLIC SIDELONG_VERSION="${PROJECT_VERSION}")
