# Warnings and code generation for all of our targets.
include_directories(${PROJECT_SOURCE_DIR})

if(MSVC)
  add_compile_options(/W4 /utf-8 /permissive- /Zc:preprocessor /Zc:__cplusplus /fp:precise $<$<BOOL:${LULL_WERROR}>:/WX>)
  add_compile_definitions(_CRT_SECURE_NO_WARNINGS)
else()
  # Fused multiply-adds round differently, which would give a seed another run on ARM.
  add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-ffp-contract=off;-Wall;-Wextra;-Wpedantic;-Wshadow>"
                      "$<$<COMPILE_LANGUAGE:CXX>:-Wconversion;-Wno-sign-conversion;-Wnon-virtual-dtor>"
                      "$<$<AND:$<COMPILE_LANGUAGE:CXX>,$<BOOL:${LULL_WERROR}>>:-Werror>")
endif()

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wno-restrict>)  # false alarms in std::string (GCC bug 105329)
endif()

# GCC stops inlining once a file has grown by 40%. In a unity file that can come before the hot loops.
add_compile_options($<$<COMPILE_LANG_AND_ID:CXX,GNU>:--param=inline-unit-growth=100>)

# musl gives a thread 128 KB of stack unless the program asks for more. Scripts and decoders need more.
add_link_options($<$<PLATFORM_ID:Linux>:LINKER:-z,stack-size=8388608>)

if(WIN32)
  add_compile_definitions(UNICODE _UNICODE NOMINMAX WIN32_LEAN_AND_MEAN)
endif()
