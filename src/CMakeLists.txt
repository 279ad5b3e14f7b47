# The library has two layers, and each folder is wholly in one of them:
#   core  turns values into values, with no file, terminal or process (every folder that is not named here)
#   io    turns files into tables, and results into files
# The apps stand on both: the program (cli, batch), and the Python and R packages.
set(io_folders formats load publish render run storage)
set(app_folders batch cli package python r)

find_package(absl REQUIRED)
find_package(Boost CONFIG REQUIRED)
find_package(fmt REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc)
find_package(nlohmann_json REQUIRED)
find_package(Pagmo REQUIRED)
find_package(TBB REQUIRED)
find_package(ZLIB REQUIRED)

foreach(name core io)
  add_library(termcover_${name} STATIC)
  add_library(termcover::${name} ALIAS termcover_${name})
  target_compile_features(termcover_${name} PUBLIC cxx_std_20)
  target_include_directories(termcover_${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> PRIVATE .)
  target_link_libraries(termcover_${name} PRIVATE
    absl::flat_hash_map absl::strings Boost::headers fmt::fmt ICU::uc nlohmann_json::nlohmann_json TBB::tbb)
  # The packages link these into shared modules. With hidden symbols the compiler still inlines and calls
  # directly, so position-independent code costs no speed.
  set_target_properties(termcover_${name} PROPERTIES EXPORT_NAME ${name}
    POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
endforeach()
target_link_libraries(termcover_core PRIVATE Pagmo::pagmo)
target_link_libraries(termcover_io PUBLIC termcover_core PRIVATE ZLIB::ZLIB ${CMAKE_DL_LIBS})

add_library(termcover INTERFACE)
add_library(termcover::termcover ALIAS termcover)
target_link_libraries(termcover INTERFACE termcover_io)

# A folder that needs a further library, or a generated file, adds it to ${layer} in its own module.cmake.
file(GLOB library_sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*.cpp */*/*.cpp */module.cmake)
foreach(source IN LISTS library_sources)
  string(REGEX MATCH "^[^/]+" folder ${source})
  if(folder IN_LIST app_folders)
    continue()
  elseif(folder IN_LIST io_folders)
    set(layer termcover_io)
  else()
    set(layer termcover_core)
  endif()
  if(source MATCHES "\\.cmake$")
    include(${source})
  else()
    target_sources(${layer} PRIVATE ${source})
  endif()
endforeach()

# The library with its private headers and dependencies, for the apps, the tests and the benchmarks.
add_library(termcover_internal INTERFACE)
target_link_libraries(termcover_internal INTERFACE termcover)
target_include_directories(termcover_internal INTERFACE .)
foreach(layer termcover_io termcover_core)
  get_target_property(dependencies ${layer} LINK_LIBRARIES)
  target_link_libraries(termcover_internal INTERFACE ${dependencies})
endforeach()

# All of the core as a shared module, with no io and no undefined symbol. It links only if the core stands alone
# and is position-independent.
if(TERMCOVER_TESTS AND cli IN_LIST TERMCOVER_APPS)
  add_library(core_alone MODULE $<TARGET_OBJECTS:termcover_core>)
  set_target_properties(core_alone PROPERTIES LINKER_LANGUAGE CXX)
  get_target_property(core_dependencies termcover_core LINK_LIBRARIES)
  target_link_libraries(core_alone PRIVATE ${core_dependencies})
  target_link_options(core_alone PRIVATE LINKER:--no-undefined)
endif()

foreach(app IN LISTS TERMCOVER_APPS)
  add_subdirectory(${app})
endforeach()
if(cli IN_LIST TERMCOVER_APPS)
  add_subdirectory(package)
endif()
