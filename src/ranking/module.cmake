find_package(hwy CONFIG REQUIRED)
target_link_libraries(termcover PRIVATE absl::strings hwy::hwy hwy::hwy_contrib)
set_property(SOURCE report/ranking/report.cpp APPEND PROPERTY COMPILE_DEFINITIONS TERMCOVER_VERSION="${PROJECT_VERSION}")
