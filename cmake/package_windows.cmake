# lull.scr, the resources of both programs, and their zip.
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
install(FILES ${LULL_FONT_LICENCE} DESTINATION licences RENAME font.txt OPTIONAL)
if(MINGW)
  install(DIRECTORY ${CMAKE_PREFIX_PATH}/licences DESTINATION . OPTIONAL)
  install(FILES /usr/share/doc/mingw-w64-common/copyright DESTINATION licences RENAME mingw-w64.txt OPTIONAL)
endif()

set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME lull-${PROJECT_VERSION}-windows)
include(CPack)
