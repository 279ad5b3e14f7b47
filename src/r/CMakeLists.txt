# The compiled part of the R package. src/Makefile builds it when the package is installed.
set(TERMCOVER_RSCRIPT Rscript CACHE STRING "The Rscript of the R that the package is for")
execute_process(
  COMMAND ${TERMCOVER_RSCRIPT} -e "cat(R.home('include'), system.file('include', package = 'cpp11', mustWork = TRUE), sep = ';')"
  OUTPUT_VARIABLE r_headers COMMAND_ERROR_IS_FATAL ANY)

add_library(termcover_r MODULE calls.cpp results.cpp values.cpp)
target_include_directories(termcover_r SYSTEM PRIVATE ${r_headers})
target_link_libraries(termcover_r PRIVATE termcover::termcover)
set_target_properties(termcover_r PROPERTIES OUTPUT_NAME termcover PREFIX "" CXX_VISIBILITY_PRESET hidden)
