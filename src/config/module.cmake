target_link_libraries(termcover PRIVATE absl::strings)
