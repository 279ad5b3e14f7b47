find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 CONFIG REQUIRED)

file(GLOB module_sources CONFIGURE_DEPENDS *.cpp)
Python_add_library(termcover_python MODULE WITH_SOABI ${module_sources})
set_target_properties(termcover_python PROPERTIES
  OUTPUT_NAME _core CXX_VISIBILITY_PRESET hidden INSTALL_RPATH_USE_LINK_PATH ON)
target_link_libraries(termcover_python PRIVATE termcover::termcover pybind11::headers)
target_include_directories(termcover_python PRIVATE ..)

if(SKBUILD)
  install(TARGETS termcover_python DESTINATION termcover)
  install(DIRECTORY ${PROJECT_SOURCE_DIR}/examples/go DESTINATION termcover/share/termcover/examples
    PATTERN *.py EXCLUDE)
else()
  # With PYTHONPATH=build/python, Python imports the package from the checkout.
  set(package ${PROJECT_BINARY_DIR}/python/termcover)
  set_target_properties(termcover_python PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${package})
  file(MAKE_DIRECTORY ${package})
  file(CREATE_LINK ${PROJECT_BINARY_DIR}/share ${package}/share SYMBOLIC)
  file(GLOB scripts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/termcover termcover/*.py)
  foreach(script IN LISTS scripts)
    file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/termcover/${script} ${package}/${script} SYMBOLIC)
  endforeach()
endif()
