# What the builds for any Linux desktop have in common. They see an old system's libraries in place of
# this machine's, and bring the rest along.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_C_COMPILER ${CMAKE_SYSTEM_PROCESSOR}-linux-gnu-gcc)
set(CMAKE_CXX_COMPILER ${CMAKE_SYSTEM_PROCESSOR}-linux-gnu-g++)

list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES CMAKE_PREFIX_PATH)
set(CMAKE_SYSROOT ${CMAKE_PREFIX_PATH}/system)
set(ENV{PKG_CONFIG_SYSROOT_DIR} ${CMAKE_SYSROOT})
set(ENV{PKG_CONFIG_LIBDIR} ${CMAKE_SYSROOT}/usr/lib/${CMAKE_SYSTEM_PROCESSOR}-linux-gnu/pkgconfig:${CMAKE_SYSROOT}/usr/share/pkgconfig)
set(PKG_CONFIG_USE_CMAKE_PREFIX_PATH OFF)

# What is linked in stays hidden. Otherwise the system's fontconfig would call our FreeType, and its
# GPU driver our C++ library.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-static-libstdc++ -static-libgcc -Wl,--exclude-libs,ALL,--as-needed,--gc-sections,-z,relro")
set(CMAKE_SHARED_LINKER_FLAGS_INIT ${CMAKE_EXE_LINKER_FLAGS_INIT})
include(${CMAKE_CURRENT_LIST_DIR}/search_only_prefix.cmake)
