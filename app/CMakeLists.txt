# The painters need no SDL.
file(GLOB raster_sources CONFIGURE_DEPENDS paint/*.cpp)
add_library(lull_raster STATIC ${raster_sources})
target_link_libraries(lull_raster PUBLIC lull_engine hwy::hwy)
# These include themselves, once for each instruction set.
set_source_files_properties(paint/blit.cpp paint/quad_blit.cpp paint/weighing.cpp paint/yuv_row.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# No loop uses more than 8 pixels at a time, or vectors whose size is unknown until they run.
target_compile_definitions(lull_raster PUBLIC
  "$<$<COMPILE_LANGUAGE:CXX>:HWY_DISABLED_TARGETS=((HWY_AVX2-1)|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)>")
# Every ARM64 processor has NEON. Left to choose, Highway 1.0 passes it over where AES is missing, as on a Raspberry Pi 4.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "aarch64|arm64|ARM64")
  target_compile_definitions(lull_raster PUBLIC HWY_COMPILE_ONLY_STATIC)
endif()

include(${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
set(asset_folder ${PROJECT_SOURCE_DIR}/assets)
file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE ${asset_folder} ${asset_folder}/art/*.svg ${asset_folder}/presets/*.toml
     ${asset_folder}/scenes/*.lua ${asset_folder}/lua/* ${asset_folder}/linux/*.desktop)
if(NOT WIN32 AND NOT APPLE)
  file(GLOB_RECURSE plug_ins CONFIGURE_DEPENDS RELATIVE ${asset_folder} ${asset_folder}/linux/gnome-shell/* ${asset_folder}/linux/plasma/*)
endif()
foreach(name IN LISTS names plug_ins)
  list(APPEND assets ${name} ${asset_folder}/${name})
endforeach()
lull_embed(lull_assets ${assets} font/bold ${LULL_FONT} font/regular ${LULL_TEXT_FONT})

add_library(lull_libraries INTERFACE)
target_compile_definitions(lull_libraries INTERFACE LULL_VERSION="${PROJECT_VERSION}" SDL_MAIN_HANDLED)
target_link_libraries(lull_libraries INTERFACE
  lull_scenes lull_raster lull_assets SdlImage SdlTtf SDL2::SDL2 CLI11::CLI11 nlohmann_json::nlohmann_json Toml Cereal
  Harfbuzz Freetype Fribidi Utf8proc Deflate Png Jpeg Gif Webp Lcms Exif Lua)
add_library(lull_app STATIC)
target_link_libraries(lull_app PUBLIC lull_libraries)

# lull_part(NAME [SMALL] PATTERN...) adds sources to lull_app. A unity build compiles each part as one
# file. A SMALL part has no hot loop, so it is optimised for size, which is also quicker to compile.
function(lull_part name)
  cmake_parse_arguments(PARSE_ARGV 1 part SMALL "" "")
  file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${part_UNPARSED_ARGUMENTS})
  add_library(lull_${name} OBJECT ${sources})
  target_link_libraries(lull_${name} PRIVATE lull_libraries)
  if(part_SMALL AND NOT MSVC)
    target_compile_options(lull_${name} PRIVATE $<$<CONFIG:Release>:-Os>)
  endif()
  target_sources(lull_app PRIVATE $<TARGET_OBJECTS:lull_${name}>)
endfunction()

lull_part(pictures art/*.cpp art/image/*.cpp art/text/*.cpp export/*.cpp)
lull_part(library art/library/*.cpp art/video/*.cpp)
lull_part(script script/*.cpp)
lull_part(cli SMALL cli/*.cpp)
lull_part(config SMALL base/*.cpp config/*.cpp desktop/*.cpp switches/*.cpp)
lull_part(overlay SMALL overlay/*.cpp)
lull_part(run SMALL backend/sdl/*.cpp composition/*.cpp run/*.cpp)

# System headers define macros that must not reach the other parts.
if(WIN32)
  lull_part(system SMALL os/windows/*.cpp art/image/windows/*.cpp desktop/windows/*.cpp backend/open/sdl_only.cpp)
  target_link_libraries(lull_libraries INTERFACE dwmapi ole32 powrprof shell32 uuid windowscodecs)
  target_compile_options(lull_system PRIVATE $<$<BOOL:${MINGW}>:-Wno-non-virtual-dtor>)  # COM's interfaces have none
elseif(APPLE)
  lull_part(system SMALL os/posix/*.cpp desktop/mac/*.cpp backend/open/sdl_only.cpp)
  set_target_properties(lull_system PROPERTIES UNITY_BUILD OFF)
  target_link_libraries(lull_libraries INTERFACE Fontconfig "-framework CoreFoundation" "-framework CoreGraphics")
else()
  lull_part(system SMALL os/posix/*.cpp desktop/linux/methods/*.cpp)
  lull_part(desktop SMALL desktop/linux/*.cpp)
  lull_part(wayland SMALL backend/wayland/*.cpp backend/open/sdl_or_wayland.cpp)
  target_link_libraries(lull_libraries INTERFACE Fontconfig PkgConfig::LinuxDesktop lull_protocols Egl Gles Gio)
  target_compile_definitions(lull_libraries INTERFACE LULL_SAVER_FOLDER="${CMAKE_INSTALL_LIBEXECDIR}/xscreensaver")
  # Wayland's listeners grow with each release, by events that our versions never get.
  target_compile_options(lull_wayland PRIVATE -Wno-missing-field-initializers)
endif()
if(NOT WIN32)
  file(GLOB decoders CONFIGURE_DEPENDS art/image/posix/*.cpp)
  target_sources(lull_pictures PRIVATE ${decoders})
  target_link_libraries(lull_libraries INTERFACE Tiff Heif ${CMAKE_DL_LIBS})
endif()

add_executable(lull main.cpp)
target_link_libraries(lull PRIVATE lull_app)
