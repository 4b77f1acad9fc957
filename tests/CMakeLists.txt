find_package(GTest REQUIRED)
include(GoogleTest)
add_subdirectory(library)
if(NOT ASTARLAB_APP)
    return()
endif()

find_package(benchmark REQUIRED)
# Not by its CMake package, which conda-forge does not ship with the headers.
find_path(BOOST_HEADERS boost/graph/astar_search.hpp REQUIRED)
find_package(SDL2 CONFIG REQUIRED)
find_package(GIF REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)

# The sources that a glob finds, less those that compare with Detour if the build has no Recast.
function(astarlab_test_sources variable folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    if(Recast IN_LIST ASTARLAB_LACKS)
        list(FILTER sources EXCLUDE REGEX "/(detour_peer|detour_test|navmesh_bench)\\.cpp$")
    endif()
    set(${variable} ${sources} PARENT_SCOPE)
endfunction()

# Building the tests takes longer than running them, so they are built without optimisation. The
# reference searches are the exception.
function(astarlab_test_program name)
    astarlab_test_sources(sources ${name})
    add_executable(${name}_tests ${sources})
    astarlab_unite(${name}_tests ${sources})
    target_link_libraries(${name}_tests PRIVATE test_support GTest::gtest_main ${ARGN})
    target_compile_options(${name}_tests PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O0>)
    gtest_discover_tests(${name}_tests TEST_PREFIX ${name}. DISCOVERY_MODE PRE_TEST
        PROPERTIES TIMEOUT 300)
endfunction()

astarlab_test_sources(support support)
add_library(test_support STATIC ${support})
astarlab_unite(test_support ${support})
target_include_directories(test_support PUBLIC . ${ASTARLAB_INTERNAL_HEADERS})
find_package(PkgConfig REQUIRED)
pkg_check_modules(packing REQUIRED IMPORTED_TARGET zlib libzstd)
target_link_libraries(test_support PUBLIC astarlab_lab fmt::fmt PRIVATE PkgConfig::packing)
target_include_directories(test_support SYSTEM PRIVATE ${BOOST_HEADERS})
# Boost 1.74 would use std::unary_function, which libc++ has removed.
target_compile_definitions(test_support PRIVATE BOOST_NO_CXX98_FUNCTION_BASE=)
if(Recast IN_LIST ASTARLAB_LACKS)
    message(NOTICE "The tests and benchmarks that compare with Detour are not built, since it is part of Recast.")
else()
    find_library(DETOUR_LIBRARY Detour REQUIRED)
    target_link_libraries(test_support PRIVATE ${DETOUR_LIBRARY})
endif()
target_compile_definitions(test_support INTERFACE
    ASTARLAB_PROGRAM="$<TARGET_FILE:astarlab>" ASTARLAB_SOURCE="${PROJECT_SOURCE_DIR}")

astarlab_test_program(core GIF::GIF)
astarlab_test_program(app astarlab_platform SDL2::SDL2)
foreach(library IN LISTS ASTARLAB_LACKS)
    string(TOLOWER ${library} name)
    target_sources(app_tests PRIVATE without/without_${name}_test.cpp)
endforeach()
astarlab_test_program(cli nlohmann_json::nlohmann_json)
astarlab_test_program(window)
astarlab_test_program(fuzz)
astarlab_test_program(public_data nlohmann_json::nlohmann_json)
target_compile_definitions(public_data_tests PRIVATE ASTARLAB_DATA="${ASTARLAB_DATA}")
# Only these run the program, so the others can be built without it.
foreach(name cli window public_data)
    add_dependencies(${name}_tests astarlab)
endforeach()

add_executable(example_astar ${PROJECT_SOURCE_DIR}/assets/programs/astar.cpp)
target_compile_features(example_astar PRIVATE cxx_std_20)
target_compile_definitions(cli_tests PRIVATE ASTARLAB_EXAMPLE="$<TARGET_FILE:example_astar>")
add_dependencies(cli_tests example_astar)

# The first Python on the path may not be the one for which the system installed Selenium.
find_program(ASTARLAB_PAGE_PYTHON python3 HINTS /usr/bin)
add_custom_target(page_tests DEPENDS astarlab)

if(NOT ASTARLAB_SANITIZE)
    add_test(NAME page.InChromium COMMAND ${ASTARLAB_PAGE_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/page/page_test.py
        $<TARGET_FILE:astarlab> ${PROJECT_SOURCE_DIR}/assets)
    foreach(way install fetch)
        add_test(NAME library.${way} COMMAND ${CMAKE_COMMAND} -DWAY=${way} -DSOURCE=${PROJECT_SOURCE_DIR}
            -DBUILD=${PROJECT_BINARY_DIR} -DGENERATOR=${CMAKE_GENERATOR} -P ${CMAKE_CURRENT_SOURCE_DIR}/library/check.cmake)
    endforeach()
    add_test(NAME library.examples COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:astarlab> -DSOURCE=${PROJECT_SOURCE_DIR}
        -DBUILD=${PROJECT_BINARY_DIR} -DGENERATOR=${CMAKE_GENERATOR} -P ${CMAKE_CURRENT_SOURCE_DIR}/library/examples.cmake)
    # Both install from the one build.
    set_tests_properties(library.install library.examples PROPERTIES RESOURCE_LOCK install)
    # The library that the game fetches is built again, with the same tools.
    set_tests_properties(library.fetch PROPERTIES ENVIRONMENT "CMAKE_TOOLCHAIN_FILE=${CMAKE_TOOLCHAIN_FILE}")
endif()
# So that it is compiled with the rest, and linted.
add_executable(game library/game/main.cpp)
target_link_libraries(game PRIVATE astarlab::search astarlab::path)

# It needs few parts, so it is quick to build.
add_executable(threads_tests threads/threads_test.cpp)
target_include_directories(threads_tests PRIVATE ${ASTARLAB_INTERNAL_HEADERS})
target_link_libraries(threads_tests PRIVATE astarlab_skirmish GTest::gtest_main)
gtest_discover_tests(threads_tests TEST_PREFIX threads. DISCOVERY_MODE PRE_TEST)

add_executable(pictures EXCLUDE_FROM_ALL pictures/pictures.cpp)
target_link_libraries(pictures PRIVATE test_support)

add_executable(fuzzer EXCLUDE_FROM_ALL fuzz/engine/entry.cpp fuzz/readers.cpp support/temp_folder.cpp)
target_include_directories(fuzzer PRIVATE . ${ASTARLAB_INTERNAL_HEADERS})
target_link_libraries(fuzzer PRIVATE astarlab_workspaces)
target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)

astarlab_test_sources(benchmarks bench)
add_executable(benchmarks ${benchmarks})
astarlab_unite(benchmarks ${benchmarks})
target_compile_definitions(benchmarks PRIVATE ASTARLAB_DATA="${ASTARLAB_DATA}")
target_link_libraries(benchmarks PRIVATE test_support benchmark::benchmark_main)

include(${PROJECT_SOURCE_DIR}/.cmake/absent_tests.cmake)
