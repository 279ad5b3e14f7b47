find_package(absl REQUIRED)
find_package(Boost CONFIG REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Pagmo REQUIRED)
find_package(TBB REQUIRED)
find_package(ZLIB REQUIRED)

file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS *.cpp)
list(FILTER library_sources EXCLUDE REGEX "/src/cli/[^/]*$")
add_library(termcover STATIC ${library_sources})
add_library(termcover::termcover ALIAS termcover)
target_compile_features(termcover PUBLIC cxx_std_20)
target_include_directories(termcover PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> PRIVATE .)
target_link_libraries(termcover PRIVATE
  absl::flat_hash_map Boost::headers fmt::fmt nlohmann_json::nlohmann_json Pagmo::pagmo TBB::tbb ZLIB::ZLIB)

# A folder that needs a further library, or a generated file, says so in its own module.cmake.
file(GLOB module_scripts CONFIGURE_DEPENDS */module.cmake)
foreach(script IN LISTS module_scripts)
  include(${script})
endforeach()

# The library with its private headers and dependencies, for the program, the tests and the benchmarks.
add_library(termcover_internal INTERFACE)
get_target_property(library_dependencies termcover LINK_LIBRARIES)
target_link_libraries(termcover_internal INTERFACE termcover ${library_dependencies})
target_include_directories(termcover_internal INTERFACE .)

add_subdirectory(cli)
add_subdirectory(package)
