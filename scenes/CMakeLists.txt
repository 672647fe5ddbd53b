# Each folder here is a scene.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(lull_scenes STATIC ${sources})
target_link_libraries(lull_scenes PUBLIC lull_engine)
