# A libFuzzer program for each parser. With clang:
#   CXX=clang++ CC=clang cmake -S . -B build/fuzz -G Ninja -DTERMCOVER_FUZZ=ON && ninja -C build/fuzz fuzzers
#   build/fuzz/tests/fuzz/fuzz_terms -dict=tests/fuzz/words.dict -max_total_time=60
option(TERMCOVER_FUZZ "Build the fuzzers, which need clang" OFF)
if(NOT TERMCOVER_FUZZ)
  return()
endif()

file(GLOB loader_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/input/*.cpp ${PROJECT_SOURCE_DIR}/src/study/*.cpp)
foreach(package absl fmt pugixml TBB ZLIB)
  find_package(${package} REQUIRED)
endforeach()
find_package(ICU REQUIRED COMPONENTS uc)
add_library(fuzzed_loader STATIC ${loader_sources})
target_include_directories(fuzzed_loader PUBLIC ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src ..)
target_include_directories(fuzzed_loader SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR})
target_link_libraries(fuzzed_loader PUBLIC
  absl::flat_hash_map fmt::fmt ICU::uc PkgConfig::libzip pugixml::pugixml TBB::tbb ZLIB::ZLIB)
target_compile_definitions(fuzzed_loader PUBLIC _GLIBCXX_ASSERTIONS)
target_compile_options(fuzzed_loader PUBLIC -O1 -gline-tables-only -fsanitize=fuzzer-no-link,address)
target_link_options(fuzzed_loader PUBLIC -fsanitize=fuzzer,address)

add_custom_target(fuzzers)
foreach(parser table terms obo lists rule scores xlsx)
  add_executable(fuzz_${parser} parsers.cpp)
  target_compile_definitions(fuzz_${parser} PRIVATE FUZZ_PARSER=fuzz_${parser})
  target_link_libraries(fuzz_${parser} PRIVATE fuzzed_loader)
  add_dependencies(fuzzers fuzz_${parser})
endforeach()
