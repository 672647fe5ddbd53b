# The app bundle.
set_target_properties(lull PROPERTIES
  MACOSX_BUNDLE ON
  MACOSX_BUNDLE_BUNDLE_NAME Lull
  MACOSX_BUNDLE_GUI_IDENTIFIER org.lull.Lull
  MACOSX_BUNDLE_BUNDLE_VERSION ${PROJECT_VERSION}
  MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION})
install(TARGETS lull BUNDLE DESTINATION .)
install(FILES LICENSE DESTINATION lull.app/Contents/Resources)
include(${CMAKE_CURRENT_LIST_DIR}/licences.cmake)
lull_install_licences(lull.app/Contents/Resources/licences)
