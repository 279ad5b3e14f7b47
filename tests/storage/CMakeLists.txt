target_compile_definitions(storage_tests PRIVATE STORAGE_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}")
