find_package(GTest REQUIRED)
find_package(fmt REQUIRED)
include(GoogleTest)

# Building the tests takes longer than running them, so they are built without optimisation. The
# reference searches are the exception.
function(astarlab_test_program name)
    file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
    add_executable(${name}_tests ${sources})
    target_link_libraries(${name}_tests PRIVATE test_support GTest::gtest_main ${ARGN})
    target_compile_options(${name}_tests PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O0>)
    gtest_discover_tests(${name}_tests TEST_PREFIX ${name}. DISCOVERY_MODE PRE_TEST
        PROPERTIES TIMEOUT 300)
endfunction()

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support})
target_include_directories(test_support PUBLIC . ${ASTARLAB_INTERNAL_HEADERS})
target_link_libraries(test_support PUBLIC astarlab_formats fmt::fmt)

astarlab_test_program(core)
