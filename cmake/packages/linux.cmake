# What `cmake --install` and the Linux packages hold.

set(generated ${PROJECT_BINARY_DIR}/generated)
file(GLOB generator_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/app/generate/*.cpp)
add_executable(lull_generate ${generator_sources})
target_link_libraries(lull_generate PRIVATE lull_app)
add_custom_command(TARGET lull_generate POST_BUILD
                   COMMAND ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:lull_generate> ${generated} VERBATIM)

add_dependencies(lull lull_generate)  # so that a build of the program alone can be installed

install(TARGETS lull)
install(DIRECTORY ${generated}/share/ TYPE DATA)
install(FILES assets/linux/org.lull.Lull.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES assets/linux/org.lull.Lull.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES assets/lua/lull.d.lua DESTINATION ${CMAKE_INSTALL_DATADIR}/lull)
install(DIRECTORY assets/scenes/ DESTINATION ${CMAKE_INSTALL_DATADIR}/lull/examples)
install(FILES assets/linux/lull.service DESTINATION lib/systemd/user)
install(FILES assets/art/icon.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps RENAME lull.svg)

# Screensaver hosts run only what is in their own folder, and tell savers apart by name. So the saved
# look and each scene get a link there.
file(GLOB launchers CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/scenes ${PROJECT_SOURCE_DIR}/scenes/*/scene.hpp)
file(GLOB scripts CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/assets/scenes ${PROJECT_SOURCE_DIR}/assets/scenes/*/scene.lua)
list(APPEND launchers ${scripts})
list(TRANSFORM launchers REPLACE "(.*)/scene\\..*" "lull-\\1")
foreach(launcher lull ${launchers})
  file(CREATE_LINK ../../${CMAKE_INSTALL_BINDIR}/lull ${PROJECT_BINARY_DIR}/launcher-${launcher} SYMBOLIC)
  install(FILES ${PROJECT_BINARY_DIR}/launcher-${launcher} DESTINATION ${CMAKE_INSTALL_LIBEXECDIR}/xscreensaver RENAME ${launcher})
endforeach()

# The plug-ins for GNOME and KDE. Each starts the program through a link in its own folder.
foreach(folder gnome-shell/extensions/lull@lull.org plasma/wallpapers/org.lull.wallpaper)
  install(DIRECTORY assets/linux/${folder}/ DESTINATION ${CMAKE_INSTALL_DATADIR}/${folder})
  file(CREATE_LINK ../../../../${CMAKE_INSTALL_BINDIR}/lull ${PROJECT_BINARY_DIR}/plug-in-link SYMBOLIC)
  install(FILES ${PROJECT_BINARY_DIR}/plug-in-link DESTINATION ${CMAKE_INSTALL_DATADIR}/${folder} RENAME lull)
endforeach()

set(documents ${CMAKE_INSTALL_DATADIR}/doc/lull)
install(FILES LICENSE DESTINATION ${documents} RENAME copyright)
install(FILES README.md CHANGELOG.md DESTINATION ${documents})
install(DIRECTORY docs DESTINATION ${documents} PATTERN pictures EXCLUDE)
include(${CMAKE_CURRENT_LIST_DIR}/licences.cmake)
lull_install_licences(${documents}/licences)

set(CPACK_PACKAGE_NAME lull)
set(CPACK_PACKAGE_CONTACT "The Lull developers")
set(CPACK_PACKAGE_VENDOR ${CPACK_PACKAGE_CONTACT})
set(CPACK_PACKAGE_DESCRIPTION "Your photos, code rain, a bouncing badge, a space shooter, a flip clock and scenes in Lua:\nin a window, as a screensaver, as a kiosk or as a live wallpaper.")
set(CPACK_STRIP_FILES ON)
set(CPACK_POST_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/installed_size.cmake)

set(CPACK_GENERATOR DEB)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION x11)
# Without a libdecor plugin, a window on GNOME has no title bar.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libdecor-0-plugin-1-cairo | libdecor-0-plugin-1")
# For the GPU painter on Wayland, and for every script and emoji.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libegl1, fonts-noto-core, fonts-noto-cjk, fonts-noto-color-emoji")
# The plug-in for Plasma needs the last of these. If it were recommended, every desktop would get Qt.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "ffmpeg, xscreensaver, qml6-module-qtwayland-compositor")

if(LULL_BRINGS_LIBRARIES)
  include(${CMAKE_CURRENT_LIST_DIR}/any_linux.cmake)
else()
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  string(APPEND CPACK_DEBIAN_PACKAGE_RECOMMENDS ", libheif1")
  install(CODE [[
    if(NOT CMAKE_INSTALL_PREFIX STREQUAL /usr)
      message(NOTICE "XScreenSaver, MATE and Xfce look for savers only under /usr, so they will not list "
                     "this Lull. For them, install the package, or add --prefix /usr.")
    endif()
  ]])
endif()
include(CPack)
