include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/termcover)
set(data_folder ${CMAKE_INSTALL_DATADIR}/termcover)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME program)
# The installed program finds libraries outside the system's folders, such as those of a conda environment.
set_target_properties(termcover_program PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS termcover_program)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/configs ${PROJECT_SOURCE_DIR}/examples DESTINATION ${data_folder}
  REGEX "/(results|batch-results|build|\\.snakemake|__pycache__)$" EXCLUDE)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs TYPE DOC)
file(GLOB top_documents ${PROJECT_SOURCE_DIR}/*.md ${PROJECT_SOURCE_DIR}/LICEN[CS]E*)
install(FILES ${top_documents} TYPE DOC)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME library)
install(TARGETS termcover termcover_core termcover_io EXPORT termcoverTargets
  INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/ TYPE INCLUDE)
install(EXPORT termcoverTargets NAMESPACE termcover:: DESTINATION ${package_folder})
write_basic_package_version_file(termcoverConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES termcoverConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/termcoverConfigVersion.cmake
  DESTINATION ${package_folder})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The termcover project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "small, non-redundant sets of enriched annotation terms")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
  "termcover picks one small set of annotation terms that explains the hits of\nall experiments, writes enrichment reports and evaluates rankings.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Only programs that link the library need these.
set(library_packages libabsl-dev libboost-dev libcairo2-dev libfmt-dev libhwy-dev libicu-dev libisal-dev libpagmo-dev libpugixml-dev
  libtbb-dev libzip-dev nlohmann-json3-dev pkgconf zlib1g-dev)
list(JOIN library_packages ", " CPACK_DEBIAN_PACKAGE_SUGGESTS)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS fonts-liberation)
set(CPACK_STRIP_FILES ON)
include(CPack)
