cmake_minimum_required(VERSION 3.25)
project(termcover VERSION 0.2.0 LANGUAGES C CXX)

set(TERMCOVER_APPS cli CACHE STRING "What to build on the library: any of cli, python and r")
option(TERMCOVER_TESTS "Build the tests and benchmarks" ON)
option(TERMCOVER_WERROR "Treat compiler warnings as errors" ON)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_COMPILE_WARNING_AS_ERROR ${TERMCOVER_WERROR})

# Without fused multiply-add, every vector width gives the same bits, so results match across cluster nodes.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers -ffp-contract=off)
# g++ 12 reports an overlap in std::string concatenation that cannot happen (GCC bug 105329).
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)

add_subdirectory(src)
if(TERMCOVER_TESTS AND cli IN_LIST TERMCOVER_APPS)
  enable_testing()
  add_subdirectory(tests)
endif()
