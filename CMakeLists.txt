cmake_minimum_required(VERSION 3.25)
project(Lull VERSION 2.90.0 DESCRIPTION "Screensaver and ambient display" LANGUAGES CXX)

option(LULL_TESTS "Build the tests and benchmarks" OFF)
option(LULL_WERROR "Treat warnings as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release)
endif()

include(GNUInstallDirs)
include(cmake/compiler.cmake)
include(cmake/dependencies.cmake)

add_subdirectory(engine)
add_subdirectory(scenes)
add_subdirectory(app)

if(WIN32)
  include(cmake/packages/windows.cmake)
elseif(APPLE)
  include(cmake/packages/mac.cmake)
else()
  include(cmake/packages/linux.cmake)
endif()

if(LULL_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
