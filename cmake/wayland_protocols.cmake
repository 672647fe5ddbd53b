# Makes the library lull_protocols, from the system's descriptions of the Wayland protocols.
enable_language(C)
pkg_check_modules(WaylandProtocols REQUIRED wayland-protocols>=1.31)
pkg_get_variable(standard_protocols wayland-protocols pkgdatadir)
find_program(LULL_WAYLAND_SCANNER wayland-scanner REQUIRED)

# Debian has wlroots' protocols only inside the sources of a Rust library.
file(GLOB debian_folders /usr/share/cargo/registry/wayland-protocols*/wlr-protocols)
find_path(LULL_WLR_PROTOCOLS unstable/wlr-layer-shell-unstable-v1.xml
          PATHS ${CMAKE_PREFIX_PATH} ${CMAKE_SYSTEM_PREFIX_PATH} ${debian_folders}
          PATH_SUFFIXES share/wlr-protocols NO_CMAKE_FIND_ROOT_PATH REQUIRED DOC "The folder of the wlr-protocols package")

find_path(LULL_PLASMA_PROTOCOLS idle.xml PATHS ${CMAKE_PREFIX_PATH} ${CMAKE_SYSTEM_PREFIX_PATH}
          PATH_SUFFIXES share/plasma-wayland-protocols NO_CMAKE_FIND_ROOT_PATH REQUIRED
          DOC "The folder of the plasma-wayland-protocols package")

set(folder ${PROJECT_BINARY_DIR}/protocols)
add_library(lull_protocols STATIC)
foreach(description
        ${standard_protocols}/stable/viewporter/viewporter.xml
        ${standard_protocols}/stable/xdg-shell/xdg-shell.xml
        ${standard_protocols}/staging/ext-idle-notify/ext-idle-notify-v1.xml
        ${standard_protocols}/staging/fractional-scale/fractional-scale-v1.xml
        ${standard_protocols}/unstable/idle-inhibit/idle-inhibit-unstable-v1.xml
        ${standard_protocols}/unstable/xdg-output/xdg-output-unstable-v1.xml
        ${LULL_PLASMA_PROTOCOLS}/dpms.xml
        ${LULL_PLASMA_PROTOCOLS}/idle.xml
        ${LULL_WLR_PROTOCOLS}/unstable/wlr-foreign-toplevel-management-unstable-v1.xml
        ${LULL_WLR_PROTOCOLS}/unstable/wlr-layer-shell-unstable-v1.xml
        ${LULL_WLR_PROTOCOLS}/unstable/wlr-output-power-management-unstable-v1.xml
        ${LULL_WLR_PROTOCOLS}/unstable/wlr-virtual-pointer-unstable-v1.xml)
  cmake_path(GET description STEM name)
  # The layer shell names an argument with a keyword of C++.
  file(READ ${description} text)
  string(REPLACE [[name="namespace"]] [[name="purpose"]] text "${text}")
  file(CONFIGURE OUTPUT ${folder}/${name}.xml CONTENT "@text@" @ONLY)
  add_custom_command(OUTPUT ${folder}/${name}.h ${folder}/${name}.c
    COMMAND ${LULL_WAYLAND_SCANNER} client-header ${name}.xml ${name}.h
    COMMAND ${LULL_WAYLAND_SCANNER} private-code ${name}.xml ${name}.c
    DEPENDS ${folder}/${name}.xml WORKING_DIRECTORY ${folder} VERBATIM)
  target_sources(lull_protocols PRIVATE ${folder}/${name}.h ${folder}/${name}.c)
endforeach()
target_include_directories(lull_protocols SYSTEM PUBLIC ${folder})
target_link_libraries(lull_protocols PUBLIC PkgConfig::Wayland)
set_target_properties(lull_protocols PROPERTIES UNITY_BUILD OFF)
