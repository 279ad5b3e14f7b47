find_package(hwy CONFIG REQUIRED)
target_link_libraries(${layer} PRIVATE absl::strings hwy::hwy hwy::hwy_contrib)
