find_package(CLI11 REQUIRED)
find_package(spdlog REQUIRED)

set(version_source ${CMAKE_CURRENT_BINARY_DIR}/version.cpp)
add_custom_target(termcover_version
  COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DVERSION=${PROJECT_VERSION} -DOUTPUT=${version_source}
          -P ${CMAKE_CURRENT_SOURCE_DIR}/version.cmake
  BYPRODUCTS ${version_source} VERBATIM)

file(GLOB program_sources CONFIGURE_DEPENDS *.cpp ../batch/*.cpp)
add_executable(termcover_program ${program_sources} ${version_source})
set_target_properties(termcover_program PROPERTIES
  OUTPUT_NAME termcover RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
# The shared pagmo sets up all of its algorithms at load time, which takes two thirds of the program's start.
find_library(PAGMO_ARCHIVE libpagmo.a)
if(PAGMO_ARCHIVE)
  target_link_libraries(termcover_program PRIVATE termcover_io termcover_core ${PAGMO_ARCHIVE})
endif()
target_link_options(termcover_program PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--as-needed>)
target_link_libraries(termcover_program PRIVATE termcover_internal CLI11::CLI11 spdlog::spdlog)
# The argument parser compiles slowly. -O0 will not do: the linker would use its std::string code everywhere.
set_source_files_properties(main.cpp PROPERTIES COMPILE_OPTIONS -O1)

# `termcover init` writes these two files.
set(starters ${PROJECT_SOURCE_DIR}/configs/starter.json ${PROJECT_SOURCE_DIR}/configs/batch.json)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${starters})
file(READ ${PROJECT_SOURCE_DIR}/configs/starter.json run_starter)
file(READ ${PROJECT_SOURCE_DIR}/configs/batch.json batch_starter)
file(CONFIGURE OUTPUT starters.inc @ONLY CONTENT [[
constexpr const char* run_starter = R"json(@run_starter@)json";
constexpr const char* batch_starter = R"json(@batch_starter@)json";
]])
target_include_directories(termcover_program PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
