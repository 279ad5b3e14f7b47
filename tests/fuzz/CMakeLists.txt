option(TERMCOVER_FUZZ "Build the fuzzer, which needs clang" OFF)

# Every build knows this target, so that clang-tidy has the flags of its files.
add_executable(fuzzer EXCLUDE_FROM_ALL
  main.cpp input_targets.cpp stored_targets.cpp ${PROJECT_SOURCE_DIR}/src/batch/job_tables.cpp)
target_compile_definitions(fuzzer PRIVATE STORED_RUNS="${PROJECT_SOURCE_DIR}/tests/storage")
target_include_directories(fuzzer PRIVATE ..)
target_link_libraries(fuzzer PRIVATE termcover_internal)

if(TERMCOVER_FUZZ)
  foreach(layer termcover_core termcover_io)
    target_compile_definitions(${layer} PUBLIC _GLIBCXX_ASSERTIONS)
    target_compile_options(${layer} PUBLIC -O1 -gline-tables-only -UNDEBUG -fsanitize=fuzzer-no-link,address)
  endforeach()
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer,address)
endif()
