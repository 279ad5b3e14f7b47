add_test(NAME Names.NoTwoHeadersDefineOneType COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/run)
