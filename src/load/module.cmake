set_source_files_properties(${CMAKE_CURRENT_LIST_DIR}/shipped.cpp
  PROPERTIES COMPILE_DEFINITIONS TERMCOVER_PREFIX="${CMAKE_INSTALL_PREFIX}")

# The build folder gets the layout of an installed prefix, so that its programs find the shipped data.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/termcover)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/examples ${PROJECT_BINARY_DIR}/share/termcover/examples SYMBOLIC)
