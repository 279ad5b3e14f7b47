cmake_minimum_required(VERSION 3.25)
project(termcover_examples LANGUAGES CXX)

find_package(termcover REQUIRED)
foreach(example cover_example front_example)
  add_executable(${example} ${example}.cpp)
  target_link_libraries(${example} PRIVATE termcover::termcover)
endforeach()
