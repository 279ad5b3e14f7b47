if(NOT TERMCOVER_LAYER_CHECK)
  return()
endif()
# All of the core as a shared module, with no io and no undefined symbol. It links only if the core stands alone
# and is position-independent.
add_library(core_alone MODULE $<TARGET_OBJECTS:termcover_core>)
set_target_properties(core_alone PROPERTIES LINKER_LANGUAGE CXX)
get_target_property(core_dependencies termcover_core LINK_LIBRARIES)
target_link_libraries(core_alone PRIVATE ${core_dependencies})
target_link_options(core_alone PRIVATE LINKER:--no-undefined)

add_test(NAME Layers.TheCoreTouchesNoFileTerminalOrProcess
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/run $<TARGET_FILE:termcover_core> $<TARGET_FILE:termcover_io>)
