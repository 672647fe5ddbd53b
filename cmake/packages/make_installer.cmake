# CPack runs this after it has made the zip. It makes the installer from the same files.
set(folder ${CPACK_TEMPORARY_DIRECTORY})

# The uninstaller deletes these by name, so that nothing of the user's goes with them.
file(GLOB_RECURSE paths LIST_DIRECTORIES ON RELATIVE ${folder} ${folder}/*)
list(REVERSE paths)  # a folder after what it holds
foreach(path IN LISTS paths)
  string(REPLACE / \\ windows_path ${path})
  if(IS_DIRECTORY ${folder}/${path})
    string(APPEND deletions "RMDir \"$INSTDIR\\${windows_path}\"\n")
  else()
    string(APPEND deletions "Delete \"$INSTDIR\\${windows_path}\"\n")
  endif()
endforeach()
file(WRITE ${CPACK_TOPLEVEL_DIRECTORY}/deletions.nsh "${deletions}")

execute_process(COMMAND ${CPACK_LULL_MAKENSIS} -V2 -WX -DVERSION=${CPACK_PACKAGE_VERSION} -DFILES=${folder}
                        -DDELETIONS=${CPACK_TOPLEVEL_DIRECTORY}/deletions.nsh
                        -DOUTPUT=${CPACK_PACKAGE_DIRECTORY}/lull-${CPACK_PACKAGE_VERSION}-setup.exe
                        ${CMAKE_CURRENT_LIST_DIR}/installer.nsi
                COMMAND_ERROR_IS_FATAL ANY)
