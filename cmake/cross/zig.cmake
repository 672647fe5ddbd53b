# Compiles for macOS or for Linux with musl, with the headers that zig brings. Nothing can be linked,
# since the libraries in the prefix are for glibc: only their headers serve.
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES LULL_ZIG_TARGET CMAKE_PREFIX_PATH)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
string(REGEX MATCH "^[^-]+" CMAKE_SYSTEM_PROCESSOR ${LULL_ZIG_TARGET})
set(CMAKE_C_COMPILER zig cc -target ${LULL_ZIG_TARGET})
set(CMAKE_CXX_COMPILER zig c++ -target ${LULL_ZIG_TARGET})
include(${CMAKE_CURRENT_LIST_DIR}/search_only_prefix.cmake)

# Linux's headers are searched last, and only for what the target lacks, such as fontconfig's.
set(system ${CMAKE_PREFIX_PATH}/system)
list(APPEND CMAKE_FIND_ROOT_PATH ${system})
set(CMAKE_LIBRARY_PATH /usr/lib/x86_64-linux-gnu)
set(CMAKE_C_FLAGS_INIT "-idirafter ${system}/usr/include")
# This clang rejects fmt 10.1's own format strings unless they are left to be checked as they run.
set(CMAKE_CXX_FLAGS_INIT "${CMAKE_C_FLAGS_INIT} -DFMT_CONSTEVAL=")

if(LULL_ZIG_TARGET MATCHES macos)
  set(CMAKE_SYSTEM_NAME Darwin)
  set(CMAKE_INSTALL_NAME_TOOL true)
  set(LULL_BREW true)
else()
  set(CMAKE_SYSTEM_NAME Linux)
  # The program waits for lull_generate to be linked and run, so those two steps do nothing.
  set(CMAKE_CXX_LINK_EXECUTABLE true)
  set(CMAKE_CROSSCOMPILING_EMULATOR true)
  set(ENV{PKG_CONFIG_SYSROOT_DIR} ${system})
  set(ENV{PKG_CONFIG_LIBDIR} ${system}${CMAKE_LIBRARY_PATH}/pkgconfig:${system}/usr/share/pkgconfig)
  set(PKG_CONFIG_USE_CMAKE_PREFIX_PATH OFF)
endif()
