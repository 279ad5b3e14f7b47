# Compiles the files in assets/ into the library, so that the program needs no data folder.
file(GLOB asset_files CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/assets/*)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${asset_files})
set(asset_entries "")
foreach(asset_file IN LISTS asset_files)
  cmake_path(GET asset_file FILENAME asset_name)
  file(READ ${asset_file} asset_text)
  string(APPEND asset_entries "{\"${asset_name}\", R\"asset(${asset_text})asset\"},\n")
endforeach()
file(CONFIGURE OUTPUT generated/assets.inc CONTENT "@asset_entries@" @ONLY)
target_include_directories(termcover PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)

set_source_files_properties(${CMAKE_CURRENT_LIST_DIR}/version.cpp
  PROPERTIES COMPILE_DEFINITIONS TERMCOVER_VERSION="${PROJECT_VERSION}")
