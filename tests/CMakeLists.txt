find_package(GTest REQUIRED)
include(GoogleTest)

file(GLOB sources CONFIGURE_DEPENDS support/*.cpp engine/*.cpp scenes/*.cpp raster/*.cpp app/*.cpp)
add_executable(lull_tests ${sources})
target_link_libraries(lull_tests PRIVATE lull_app GTest::gmock)
target_compile_definitions(lull_tests PRIVATE LULL_INPUTS="${CMAKE_CURRENT_SOURCE_DIR}/inputs")
# Optimising the tests' own code would only make them slower to build.
target_compile_options(lull_tests PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
# Unoptimised unity files have more sections than a plain Windows object file can hold.
target_compile_options(lull_tests PRIVATE $<$<BOOL:${MINGW}>:-Wa,-mbig-obj>)
set_target_properties(lull_tests PROPERTIES UNITY_BUILD_BATCH_SIZE 16)
# This test is optimised, since it looks at billions of pixels.
set_source_files_properties(app/flashing_test.cpp PROPERTIES COMPILE_OPTIONS $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O2>)

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  find_file(LULL_VARIABLE_FONT Inter-roman.var.ttf PATHS /usr/share/fonts/truetype/inter-vf NO_CMAKE_FIND_ROOT_PATH REQUIRED
            DOC "A variable font with the styles Thin, Regular, Medium and Bold")
  find_file(LULL_BITMAP_FONT terminus-normal.otb PATHS /usr/share/fonts/opentype/terminus NO_CMAKE_FIND_ROOT_PATH REQUIRED
            DOC "A font of one bit a pixel, whose largest size is 32")
  target_compile_definitions(lull_tests PRIVATE LULL_VARIABLE_FONT="${LULL_VARIABLE_FONT}"
                                                LULL_BITMAP_FONT="${LULL_BITMAP_FONT}")
endif()

find_program(LULL_PYTHON python3 PATHS /usr/bin NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH DOC "A Python with pytest and Pillow")
# lull_e2e(NAME [LABEL...])
function(lull_e2e name)
  add_test(NAME e2e.${name} COMMAND ${LULL_PYTHON} -B -m pytest -q -p no:cacheprovider ${CMAKE_CURRENT_SOURCE_DIR}/e2e/test_${name}.py)
  set_tests_properties(e2e.${name} PROPERTIES ENVIRONMENT LULL_BUILD=${PROJECT_BINARY_DIR} TIMEOUT 900 LABELS "program;${ARGN}")
endfunction()

add_executable(find_control e2e/find_control.cpp)
target_link_libraries(find_control PRIVATE lull_app)

if(CMAKE_CROSSCOMPILING)
  # One process, since an emulator is slow to start. The long simulations run natively.
  add_test(NAME unit COMMAND lull_tests --gtest_filter=-*Endurance* --gtest_brief=1)
  if(WIN32)
    add_test(NAME wine_fonts COMMAND wine reg import wine_fonts.reg WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/support)
    set_tests_properties(wine_fonts PROPERTIES FIXTURES_SETUP fonts)
    set_tests_properties(unit PROPERTIES FIXTURES_REQUIRED fonts)
    # Wine 8's XInput has a thread that may still run as SDL unloads that library, and then crashes.
    set_tests_properties(unit wine_fonts PROPERTIES ENVIRONMENT
      "WINEPREFIX=${PROJECT_BINARY_DIR}/wine;WINEDEBUG=-all;WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe=;SDL_XINPUT_ENABLED=0;DISPLAY=")
    foreach(name console_reporter is_topmost preview_host turn_display_off)
      add_executable(${name} e2e/${name}.cpp)
    endforeach()
    lull_e2e(windows)
  endif()
  return()
endif()

# The labels: `program` needs the built program, `threads` is worth running under ThreadSanitizer, and
# `plain_build` is what the sanitizers would make too slow, or would disturb.
set(threaded WorkPool.*:Teamwork.*:Typesetter.*:*Cancel*:Slides.*:Albums.*)
gtest_discover_tests(lull_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES TEST_FILTER -*Endurance*:${threaded})
gtest_discover_tests(lull_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES TEST_FILTER ${threaded} PROPERTIES LABELS threads)
add_test(NAME Endurance COMMAND lull_tests --gtest_filter=*Endurance*)
set_tests_properties(Endurance PROPERTIES LABELS plain_build)

find_package(rapidcheck REQUIRED)
add_executable(lull_properties properties/properties_test.cpp properties/saving_test.cpp)
target_link_libraries(lull_properties PRIVATE lull_app rapidcheck GTest::gtest_main)
target_compile_options(lull_properties PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
gtest_discover_tests(lull_properties DISCOVERY_MODE PRE_TEST PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1 max_success=200")

if(NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
  return()
endif()

add_executable(compare_painters e2e/compare_painters.cpp)
target_link_libraries(compare_painters PRIVATE lull_app)
target_compile_definitions(compare_painters PRIVATE LULL_PHOTO="${CMAKE_CURRENT_SOURCE_DIR}/inputs/phone-rotated.jpg")
foreach(name released command_line places images animations export video painters hosts lock_screens wayland privacy script_limits)
  lull_e2e(${name})
endforeach()
foreach(name saver photos video_live window monitors wallpaper locking scripts script_savers)
  lull_e2e(${name} threads)
endforeach()
foreach(name checks compositors desktop display_power install keyboard kiosk limits photo_faults signage survival switch text waking watch package)
  lull_e2e(${name} plain_build)
endforeach()
add_test(NAME soak COMMAND ${LULL_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/tools/soak.py $<TARGET_FILE:lull> 1)
add_test(NAME month COMMAND ${LULL_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/tools/month.py $<TARGET_FILE:lull> 4)
set_tests_properties(soak month PROPERTIES LABELS plain_build)
add_test(NAME settings_reference_is_current
         COMMAND ${CMAKE_COMMAND} -E compare_files ${PROJECT_SOURCE_DIR}/docs/settings.md ${PROJECT_BINARY_DIR}/generated/settings.md)
set_tests_properties(settings_reference_is_current PROPERTIES LABELS program)

add_library(faults MODULE e2e/faults.cpp)
target_link_libraries(faults PRIVATE ${CMAKE_DL_LIBS})

add_library(keep_libraries OBJECT e2e/keep_libraries.cpp)
if(LULL_FUZZERS)
  target_link_libraries(lull PRIVATE keep_libraries)
  target_link_libraries(compare_painters PRIVATE keep_libraries)
  add_subdirectory(fuzz)
else()
  find_package(benchmark REQUIRED)
  add_executable(lull_benchmarks benchmarks/benchmarks.cpp benchmarks/scripts.cpp)
  target_compile_definitions(lull_benchmarks PRIVATE LULL_BENCHMARKS="${CMAKE_CURRENT_SOURCE_DIR}/benchmarks")
  target_link_libraries(lull_benchmarks PRIVATE lull_app benchmark::benchmark)
  add_executable(blank_flip benchmarks/blank_flip.cpp)
  target_link_libraries(blank_flip PRIVATE SDL2::SDL2)
  add_executable(blank_flip_wayland benchmarks/blank_flip_wayland.cpp)
  target_link_libraries(blank_flip_wayland PRIVATE lull_app lull_protocols)
endif()
