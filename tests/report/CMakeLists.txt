target_compile_definitions(report_tests PRIVATE REPORT_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}")
