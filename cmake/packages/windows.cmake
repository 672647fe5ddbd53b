# lull.scr, the resources of both programs, their zip and their installer.
enable_language(RC)
configure_file(assets/windows/lull.rc.in lull.rc @ONLY)

# The same program without a console.
add_executable(lull_saver WIN32 app/main.cpp)
target_link_libraries(lull_saver PRIVATE lull_app)
set_target_properties(lull_saver PROPERTIES OUTPUT_NAME lull SUFFIX .scr PDB_NAME lull_saver ARCHIVE_OUTPUT_NAME lull_saver)

foreach(program lull lull_saver)
  target_sources(${program} PRIVATE ${PROJECT_BINARY_DIR}/lull.rc)
  if(MSVC)
    target_link_options(${program} PRIVATE /ENTRY:mainCRTStartup /MANIFEST:NO)
  else()
    target_link_options(${program} PRIVATE $<$<CONFIG:Release>:-s>)
  endif()
endforeach()

install(TARGETS lull lull_saver DESTINATION .)
install(FILES assets/lua/lull.d.lua DESTINATION .)
install(DIRECTORY assets/scenes/ DESTINATION examples)
install(FILES LICENSE DESTINATION . RENAME LICENSE.txt)
include(${CMAKE_CURRENT_LIST_DIR}/licences.cmake)
lull_install_licences(licences)

set(CPACK_GENERATOR ZIP)
find_program(CPACK_LULL_MAKENSIS makensis DOC "Makes the installer")
if(CPACK_LULL_MAKENSIS)
  install(FILES /usr/share/doc/nsis-common/copyright DESTINATION licences RENAME nsis.txt OPTIONAL)
  set(CPACK_POST_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/make_installer.cmake)
endif()
set(CPACK_PACKAGE_FILE_NAME lull-${PROJECT_VERSION}-windows)
include(CPack)
