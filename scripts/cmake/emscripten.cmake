# Flags for everything that is compiled to WebAssembly, libraries included.

add_compile_options(-fwasm-exceptions -sSUPPORT_LONGJMP=wasm $<$<COMPILE_LANGUAGE:CXX>:-fexperimental-library>)
add_link_options(-fwasm-exceptions -sSUPPORT_LONGJMP=wasm -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB)
# The download counts for more than the last tenth of speed.
set(CMAKE_C_FLAGS_RELEASE "-Oz -DNDEBUG")
set(CMAKE_CXX_FLAGS_RELEASE "-Os -DNDEBUG")
