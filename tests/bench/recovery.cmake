add_executable(recovery_bench recovery.cpp recovery_draws.cpp recovery_methods.cpp)
target_link_libraries(recovery_bench PRIVATE termcover_internal)
target_include_directories(recovery_bench PRIVATE ${PROJECT_SOURCE_DIR}/tests)
