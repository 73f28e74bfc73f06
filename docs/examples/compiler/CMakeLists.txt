cmake_minimum_required(VERSION 4.4)
project(MyCompiler LANGUAGES C CXX) # LLVM's package needs C too.

find_package(Clove REQUIRED)

add_executable(my-compiler my-compiler.cpp)
target_link_libraries(my-compiler PRIVATE Clove::Compiler)
