include(recovery.cmake)
