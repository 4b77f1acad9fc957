cmake_minimum_required(VERSION 3.22)
project(game LANGUAGES CXX)

if(ASTARLAB_URL)
    include(FetchContent)
    FetchContent_Declare(astarlab GIT_REPOSITORY ${ASTARLAB_URL} GIT_TAG main)
    FetchContent_MakeAvailable(astarlab)
else()
    find_package(astarlab REQUIRED)
endif()

add_executable(game main.cpp)
target_link_libraries(game PRIVATE astarlab::search astarlab::path)
