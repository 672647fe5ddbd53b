cmake_minimum_required(VERSION 3.25)
project(Lull VERSION 2.0.0 DESCRIPTION "Screensaver and ambient display" LANGUAGES CXX)

option(LULL_TESTS "Build the tests and benchmarks" OFF)
option(LULL_APP "Build the program; without it, only the engine and the CPU painter" ON)
option(LULL_WERROR "Treat warnings as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release)
endif()

include(cmake/compiler.cmake)
include(cmake/dependencies.cmake)

add_subdirectory(engine)
add_subdirectory(scenes)
add_subdirectory(app)

if(LULL_APP AND WIN32)
  include(cmake/package_windows.cmake)
elseif(LULL_APP AND APPLE)
  include(cmake/package_mac.cmake)
elseif(LULL_APP)
  include(cmake/package_linux.cmake)
endif()

if(LULL_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
