find_package(GTest REQUIRED)
include(GoogleTest)

# One test program for each folder that holds *_test.cpp files.
file(GLOB test_sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*_test.cpp)
foreach(source IN LISTS test_sources)
  cmake_path(GET source PARENT_PATH folder)
  set(program ${folder}_tests)
  if(NOT TARGET ${program})
    add_executable(${program})
    target_link_libraries(${program} PRIVATE termcover_internal GTest::gmock_main)
    target_include_directories(${program} PRIVATE .)
    # Test bodies gain nothing from optimisation, and compile twice as fast without it.
    target_compile_options(${program} PRIVATE -O0)
    gtest_discover_tests(${program} DISCOVERY_MODE PRE_TEST)
  endif()
  target_sources(${program} PRIVATE ${source})
endforeach()

file(GLOB folder_scripts CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(script IN LISTS folder_scripts)
  cmake_path(GET script PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
