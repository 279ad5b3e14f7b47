find_package(PkgConfig REQUIRED)
pkg_check_modules(cairo REQUIRED IMPORTED_TARGET GLOBAL cairo cairo-ft cairo-pdf fontconfig)
find_package(pugixml REQUIRED)
target_link_libraries(${layer} PRIVATE PkgConfig::cairo pugixml::pugixml)
