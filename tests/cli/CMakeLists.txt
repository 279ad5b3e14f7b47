add_dependencies(cli_tests termcover_program)
target_compile_definitions(cli_tests PRIVATE
  TERMCOVER_PROGRAM="$<TARGET_FILE:termcover_program>" TERMCOVER_SOURCE="${PROJECT_SOURCE_DIR}")
