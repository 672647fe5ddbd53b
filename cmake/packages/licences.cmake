# The font and some libraries are inside the program, so their terms go with it.
function(lull_install_licences folder)
  if(LULL_FONT_LICENCE)
    install(FILES ${LULL_FONT_LICENCE} DESTINATION ${folder} RENAME font.txt)
  endif()

  if(LULL_BRINGS_LIBRARIES)
    configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/about-licences.txt.in about-licences.txt @ONLY)
    install(FILES ${PROJECT_BINARY_DIR}/about-licences.txt DESTINATION ${folder} RENAME README.txt)
    install(DIRECTORY ${CMAKE_PREFIX_PATH}/licences/ DESTINATION ${folder})
  else()
    foreach(package libcereal libcli11 libfmt nlohmann-json3 libutfcpp libutf8proc libtomlplusplus)
      install(FILES /usr/share/doc/${package}-dev/copyright DESTINATION ${folder} RENAME ${package}.txt OPTIONAL)
    endforeach()
  endif()

  # So is the code that is made from Wayland's protocols. Each of wlroots' and KDE's holds its own terms.
  if(TARGET lull_protocols)
    install(FILES /usr/share/doc/wayland-protocols/copyright DESTINATION ${folder} RENAME wayland-protocols.txt OPTIONAL)
    install(DIRECTORY ${PROJECT_BINARY_DIR}/protocols/ DESTINATION ${folder}
            FILES_MATCHING PATTERN wlr-*.xml PATTERN idle.xml PATTERN dpms.xml)
  endif()
endfunction()
