# CPack counts each link to the program as a copy of it. This corrects the size that the .deb states.
if(NOT CPACK_GENERATOR STREQUAL DEB)
  return()
endif()
set(unpacked ${CPACK_TOPLEVEL_DIRECTORY}/unpacked)
execute_process(COMMAND dpkg-deb --raw-extract ${CPACK_PACKAGE_FILES} ${unpacked} COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND du -sk ${unpacked}/usr OUTPUT_VARIABLE usage COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCH "^[0-9]+" size "${usage}")
file(READ ${unpacked}/DEBIAN/control control)
string(REGEX REPLACE "Installed-Size: [0-9]+" "Installed-Size: ${size}" control "${control}")
file(WRITE ${unpacked}/DEBIAN/control "${control}")
execute_process(COMMAND dpkg-deb --root-owner-group --build ${unpacked} ${CPACK_PACKAGE_FILES}
                OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
