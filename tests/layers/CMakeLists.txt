add_test(NAME Layers.TheCoreTouchesNoFileTerminalOrProcess
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/run $<TARGET_FILE:termcover_core> $<TARGET_FILE:termcover_io>)
