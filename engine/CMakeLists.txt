file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(lull_engine STATIC ${sources})
target_link_libraries(lull_engine PUBLIC fmt::fmt-header-only Threads::Threads PRIVATE Utf8 Utf8proc)
