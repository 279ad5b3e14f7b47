target_compile_definitions(search_tests PRIVATE TERMCOVER_EXAMPLES="${PROJECT_SOURCE_DIR}/examples")
