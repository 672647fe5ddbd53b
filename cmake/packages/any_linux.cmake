# The packages that bring their libraries, and so fit any Linux desktop: a .deb, an .rpm and a tarball.

# Wherever the folder is put, the program finds its two shared libraries. The others are inside it.
set_target_properties(lull PROPERTIES INSTALL_RPATH $ORIGIN/../lib/lull)
foreach(name libSDL2-2.0.so.0 libheif.so.1)
  file(REAL_PATH ${CMAKE_PREFIX_PATH}/lib/${name} library)
  install(FILES ${library} DESTINATION lib/lull RENAME ${name})
  install(CODE "execute_process(COMMAND ${CMAKE_STRIP} \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/lib/lull/${name}\"
                                COMMAND_ERROR_IS_FATAL ANY)")
endforeach()

# These have the same names in Debian, Ubuntu and their relatives. SDL loads some of them only as it runs.
string(JOIN ", " CPACK_DEBIAN_PACKAGE_DEPENDS "libc6 (>= 2.35)" libdbus-1-3 libfontconfig1
  libx11-6 libxcursor1 libxext6 libxfixes3 libxi6 libxrandr2
  "libwayland-client0 (>= 1.20)" libwayland-cursor0 libwayland-egl1 libxkbcommon0 libdecor-0-0
  ${CPACK_DEBIAN_PACKAGE_DEPENDS})
string(APPEND CPACK_DEBIAN_PACKAGE_RECOMMENDS ", libgl1, libgles2, libglib2.0-0")

if(CMAKE_SYSTEM_PROCESSOR STREQUAL aarch64)
  set(CPACK_DEBIAN_PACKAGE_ARCHITECTURE arm64)
  return()
endif()
set(CPACK_DEBIAN_PACKAGE_ARCHITECTURE amd64)

list(APPEND CPACK_GENERATOR TXZ RPM)
set(CPACK_PACKAGE_FILE_NAME lull-${PROJECT_VERSION}-linux-x86_64)

# Fedora and openSUSE give their packages different names, so this asks for the libraries themselves.
# rpmbuild adds those that the program links.
set(CPACK_RPM_FILE_NAME lull-${PROJECT_VERSION}.x86_64.rpm)
set(CPACK_RPM_PACKAGE_ARCHITECTURE x86_64)
set(CPACK_RPM_PACKAGE_DESCRIPTION ${CPACK_PACKAGE_DESCRIPTION})
set(CPACK_RPM_PACKAGE_GROUP Amusements/Toys/Screensavers)
set(CPACK_RPM_PACKAGE_LICENSE "MIT AND OFL-1.1 AND LGPL-2.1-or-later AND LGPL-3.0-or-later AND Apache-2.0 AND BSD-2-Clause AND BSD-3-Clause AND BSL-1.0 AND FTL AND IJG AND libpng-2.0 AND libtiff AND Zlib")
set(CPACK_RPM_PACKAGE_REQUIRES "libXcursor.so.1()(64bit), libXfixes.so.3()(64bit), libwayland-cursor.so.0()(64bit), libdecor-0.so.0()(64bit)")
set(CPACK_RPM_COMPRESSION_TYPE xz)
set(CPACK_PACKAGE_RELOCATABLE OFF)
# The two shared libraries are for Lull alone: no other package may count on them, or be asked for them.
set(CPACK_RPM_SPEC_MORE_DEFINE [[
%define __provides_exclude ^lib
%define __requires_exclude ^libSDL2
%define _build_id_links none
%define _buildhost localhost]])
set(CPACK_RPM_SPEC_INSTALL_POST /bin/true)  # rpmbuild would strip and compress by this machine's rules
# These folders belong to the system.
foreach(folder libexec lib/systemd lib/systemd/user share/applications share/bash-completion
        share/bash-completion/completions share/icons share/icons/hicolor share/icons/hicolor/scalable
        share/icons/hicolor/scalable/apps share/man share/man/man6 share/metainfo
        share/gnome-shell share/gnome-shell/extensions share/plasma share/plasma/wallpapers)
  list(APPEND CPACK_RPM_EXCLUDE_FROM_AUTO_FILELIST_ADDITION /usr/${folder})
endforeach()
