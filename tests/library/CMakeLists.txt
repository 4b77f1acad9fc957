# These need only the library and GoogleTest, so they can be built with ASTARLAB_APP off, and for another system.
file(GLOB sources CONFIGURE_DEPENDS api/*.cpp)
add_executable(library_tests ${sources} seeded/seeded_test.cpp)
target_link_libraries(library_tests PRIVATE seeded_queries astarlab::navmesh GTest::gtest_main)
target_compile_options(library_tests PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O0>)
gtest_discover_tests(library_tests TEST_PREFIX library. DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
    PROPERTIES TIMEOUT 300)

add_library(seeded_queries STATIC seeded/queries.cpp)
target_include_directories(seeded_queries PRIVATE ${PROJECT_SOURCE_DIR}/core/src)
target_link_libraries(seeded_queries PUBLIC astarlab::navmesh)
astarlab_warnings(seeded_queries)

add_executable(library_answers seeded/answers.cpp)
target_link_libraries(library_answers PRIVATE seeded_queries)
