option(TERMCOVER_FUZZ "Build the fuzzer, which needs clang" OFF)
if(NOT TERMCOVER_FUZZ)
  return()
endif()

file(GLOB loader_sources CONFIGURE_DEPENDS 
  ${PROJECT_SOURCE_DIR}/src/core/*.cpp
  ${PROJECT_SOURCE_DIR}/src/formats/*.cpp
  ${PROJECT_SOURCE_DIR}/src/hits/*.cpp
  ${PROJECT_SOURCE_DIR}/src/scores/*.cpp
  ${PROJECT_SOURCE_DIR}/src/study/*.cpp
  ${PROJECT_SOURCE_DIR}/src/terms/*.cpp
  ${PROJECT_SOURCE_DIR}/src/text/*.cpp)
foreach(package absl fmt pugixml TBB ZLIB)
  find_package(${package} REQUIRED)
endforeach()
find_package(ICU REQUIRED COMPONENTS uc)
add_executable(fuzzer parsers.cpp ${loader_sources} ${PROJECT_SOURCE_DIR}/src/storage/snapshot.cpp)
target_include_directories(fuzzer PRIVATE ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src ..)
target_include_directories(fuzzer SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR})
target_link_libraries(fuzzer PRIVATE
  absl::flat_hash_map fmt::fmt ICU::uc PkgConfig::libzip pugixml::pugixml TBB::tbb ZLIB::ZLIB)
target_compile_definitions(fuzzer PRIVATE _GLIBCXX_ASSERTIONS)
target_compile_options(fuzzer PRIVATE -O1 -gline-tables-only -fsanitize=fuzzer,address)
target_link_options(fuzzer PRIVATE -fsanitize=fuzzer,address)
