find_package(hwy CONFIG REQUIRED)
target_link_libraries(termcover PRIVATE absl::strings hwy::hwy hwy::hwy_contrib)
