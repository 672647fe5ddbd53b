# The CPU painter needs no SDL, so it can be built and tested for any processor.
set(raster_sources paint/blit_plain.cpp paint/blit_vector.cpp paint/cpu_painter.cpp paint/damage.cpp
                   paint/quad_mesh.cpp paint/quad_pixels.cpp)
add_library(lull_raster STATIC ${raster_sources})
target_link_libraries(lull_raster PUBLIC lull_engine hwy::hwy)
set_target_properties(lull_raster PROPERTIES UNITY_BUILD OFF)  # blit_vector.cpp includes itself

if(NOT LULL_APP)
  return()
endif()

include(${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
set(asset_folder ${PROJECT_SOURCE_DIR}/assets)
file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE ${asset_folder} ${asset_folder}/art/*.svg ${asset_folder}/presets/*.toml
     ${asset_folder}/scenes/*.lua ${asset_folder}/lua/*)
foreach(name IN LISTS names)
  list(APPEND assets ${name} ${asset_folder}/${name})
endforeach()
lull_embed(lull_assets ${assets} font/bold ${LULL_FONT} font/regular ${LULL_TEXT_FONT})

set(backend_choice backend/open/sdl_only.cpp)
if(WIN32)
  set(platform_folders os/windows desktop/windows)
  set(platform_libraries dwmapi ole32 powrprof shell32 uuid)
  # COM's interfaces have no virtual destructors.
  set_source_files_properties(os/windows/fonts.cpp PROPERTIES COMPILE_OPTIONS $<$<BOOL:${MINGW}>:-Wno-non-virtual-dtor>)
elseif(APPLE)
  set(platform_folders os/posix desktop/mac)
  set(platform_libraries Fontconfig "-framework CoreFoundation" "-framework CoreGraphics")
else()
  set(platform_folders os/posix desktop/linux desktop/linux/methods desktop/wayland backend/wayland)
  set(platform_libraries Fontconfig PkgConfig::LinuxDesktop lull_protocols Egl Gles Gio ${CMAKE_DL_LIBS})
  set(backend_choice backend/open/sdl_or_wayland.cpp)
  # Wayland's listeners grow with each release, by events that our versions never get.
  file(GLOB listening_sources backend/wayland/*.cpp)
  set_source_files_properties(${listening_sources} PROPERTIES COMPILE_OPTIONS -Wno-missing-field-initializers)
endif()
list(TRANSFORM platform_folders APPEND /*.cpp)
file(GLOB platform_sources CONFIGURE_DEPENDS ${platform_folders})
# System headers define macros that must not leak into other files.
set_source_files_properties(${platform_sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

set(folders art art/image art/text backend/sdl base cli composition config desktop export os overlay paint run script
            switches)
list(TRANSFORM folders APPEND /*.cpp)
file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folders})
list(REMOVE_ITEM sources ${raster_sources})
add_library(lull_app STATIC ${sources} ${platform_sources} ${backend_choice})
target_compile_definitions(lull_app PUBLIC LULL_VERSION="${PROJECT_VERSION}" SDL_MAIN_HANDLED)
target_link_libraries(lull_app
  PUBLIC lull_scenes lull_raster SdlImage SdlTtf SDL2::SDL2
  PRIVATE lull_assets CLI11::CLI11 nlohmann_json::nlohmann_json Toml ${platform_libraries}
          Harfbuzz Freetype Fribidi Utf8proc Png Jpeg Gif Webp Lcms Exif Lua)

add_executable(lull main.cpp)
target_link_libraries(lull PRIVATE lull_app)
