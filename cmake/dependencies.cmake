# Everything third-party comes from the system's packages.

# For libraries whose own CMake files are missing on some system, or unusable in a static build.
# Makes the target `name` from a header and the libraries to link, in order.
function(lull_find name header)
  find_path(${name}_INCLUDE_DIR ${header} PATH_SUFFIXES SDL2 freetype2 fribidi harfbuzz lua5.4 utf8cpp utf8cpp/source REQUIRED)
  add_library(${name} INTERFACE IMPORTED)
  target_include_directories(${name} INTERFACE ${${name}_INCLUDE_DIR})
  foreach(library IN LISTS ARGN)
    find_library(${library}_LIBRARY ${library} REQUIRED)
    target_link_libraries(${name} INTERFACE ${${library}_LIBRARY})
  endforeach()
endfunction()

find_package(Threads REQUIRED)
# fmt and toml++ are compiled in, since their shared libraries change from one Debian to the next.
find_package(fmt 9 REQUIRED)
if(fmt_VERSION VERSION_LESS 11 AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU"
   AND (CMAKE_CXX_COMPILER_VERSION VERSION_GREATER 13 OR CMAKE_SYSTEM_PROCESSOR STREQUAL aarch64))
  add_compile_options(-Wno-array-bounds -Wno-stringop-overflow)  # false alarms in fmt's numbers
endif()
find_package(hwy 1.0 REQUIRED)
lull_find(Utf8 utf8.h)
# So is utf8proc, where the system has it as an archive.
find_library(utf8proc_LIBRARY NAMES libutf8proc.a utf8proc NAMES_PER_DIR REQUIRED)
lull_find(Utf8proc utf8proc.h utf8proc)

find_package(SDL2 2.26 REQUIRED)
find_package(CLI11 2.1 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
lull_find(SdlImage SDL_image.h SDL2_image)
lull_find(SdlTtf SDL_ttf.h SDL2_ttf)
lull_find(Freetype ft2build.h freetype)
lull_find(Harfbuzz hb-ft.h harfbuzz)
lull_find(Fribidi fribidi.h fribidi)
lull_find(Png png.h png16 z)
lull_find(Deflate libdeflate.h deflate)
lull_find(Jpeg jpeglib.h jpeg)
lull_find(Gif gif_lib.h gif)
lull_find(Lcms lcms2.h lcms2)
lull_find(Webp webp/demux.h webpdemux webp)
lull_find(Exif libexif/exif-data.h exif)
# Homebrew keeps Lua 5.4 out of its usual folders, which may hold a newer Lua.
if(APPLE)
  find_program(LULL_BREW brew)
  execute_process(COMMAND ${LULL_BREW} --prefix lua@5.4 OUTPUT_VARIABLE keg OUTPUT_STRIP_TRAILING_WHITESPACE)
  list(PREPEND CMAKE_PREFIX_PATH ${keg})
endif()
find_library(lua_LIBRARY NAMES lua5.4 lua-5.4 lua REQUIRED)
lull_find(Lua lua.hpp lua)

lull_find(Toml toml++/toml.h)
lull_find(Cereal cereal/cereal.hpp)

if(UNIX)
  lull_find(Fontconfig fontconfig/fontconfig.h fontconfig)
  lull_find(Tiff tiffio.h tiff)
  lull_find(Heif libheif/heif.h)  # only its header: the library is loaded for the first HEIC or AVIF
  target_compile_definitions(Heif INTERFACE LULL_HEIF_LIBRARY="$<IF:$<PLATFORM_ID:Darwin>,libheif.1.dylib,libheif.so.1>")
endif()

# A static library does not say what it needs.
if(LULL_BRINGS_LIBRARIES)
  target_link_libraries(Freetype INTERFACE Png)
  target_link_libraries(Harfbuzz INTERFACE Freetype)
  target_link_libraries(SdlTtf INTERFACE Freetype)
  target_compile_definitions(Utf8proc INTERFACE UTF8PROC_STATIC)
  target_compile_definitions(Fribidi INTERFACE FRIBIDI_LIB_STATIC)
  if(UNIX)
    lull_find(TiffCodecs tiffio.h deflate jpeg z webp sharpyuv)
    target_link_libraries(Tiff INTERFACE TiffCodecs)
  endif()
endif()

if(UNIX AND NOT APPLE)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(LinuxDesktop REQUIRED IMPORTED_TARGET x11 xext xi xpresent xrandr xres xscrnsaver dbus-1)
  pkg_check_modules(Wayland REQUIRED IMPORTED_TARGET wayland-client wayland-egl xkbcommon)
  # Only their headers: the libraries are loaded when a GPU is to paint, or a desktop's settings matter.
  pkg_check_modules(Gio REQUIRED NO_CMAKE_PATH gio-2.0)  # conda's describes headers that it lacks
  add_library(Gio INTERFACE IMPORTED)
  target_include_directories(Gio INTERFACE ${Gio_INCLUDE_DIRS})
  lull_find(Egl EGL/egl.h)
  lull_find(Gles GLES2/gl2.h)
  include(${CMAKE_CURRENT_LIST_DIR}/wayland_protocols.cmake)
endif()

include(${CMAKE_CURRENT_LIST_DIR}/fonts.cmake)
