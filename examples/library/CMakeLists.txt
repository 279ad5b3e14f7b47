cmake_minimum_required(VERSION 3.25)
project(cover_example LANGUAGES CXX)

find_package(termcover REQUIRED)
add_executable(cover_example cover_example.cpp)
target_link_libraries(cover_example PRIVATE termcover::termcover)
