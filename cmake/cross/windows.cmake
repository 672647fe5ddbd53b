# Cross-compiles for 64-bit Windows with MinGW-w64. Tests run under Wine.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
set(CMAKE_CROSSCOMPILING_EMULATOR wine)
set(CMAKE_EXE_LINKER_FLAGS_INIT -static)
# GCC spills AVX registers with aligned moves, but Windows aligns the stack to 16 bytes only.
set(CMAKE_CXX_FLAGS_INIT -Wa,-muse-unaligned-vector-move)
include(${CMAKE_CURRENT_LIST_DIR}/search_only_prefix.cmake)
