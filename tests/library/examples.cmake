# Builds and runs each program in docs/library.md against the library as it was built, and compares what it
# prints with the text that follows it. Then does the same for scenes that are exported as C++.
cmake_minimum_required(VERSION 3.22)

set(work ${BUILD}/library-examples)
file(REMOVE_RECURSE ${work})
file(MAKE_DIRECTORY ${work})

function(run)
    execute_process(COMMAND ${ARGN} WORKING_DIRECTORY ${work} OUTPUT_VARIABLE output COMMAND_ERROR_IS_FATAL ANY)
    set(output "${output}" PARENT_SCOPE)
endfunction()

function(expect_same name actual expected)
    if(NOT actual STREQUAL expected)
        message(FATAL_ERROR "${name} gave:\n${actual}\ninstead of:\n${expected}")
    endif()
endfunction()

# Cuts the next fenced block of that language, and all before it, from `docs`.
function(take_block language block)
    string(FIND "${docs}" "```${language}\n" begin)
    string(LENGTH "```${language}\n" fence)
    math(EXPR begin "${begin} + ${fence}")
    string(SUBSTRING "${docs}" ${begin} -1 docs)
    string(FIND "${docs}" "```" end)
    string(SUBSTRING "${docs}" 0 ${end} text)
    string(SUBSTRING "${docs}" ${end} -1 docs)
    set(${block} "${text}" PARENT_SCOPE)
    set(docs "${docs}" PARENT_SCOPE)
endfunction()

set(scenes ${SOURCE}/assets/scenes)
run(${PROGRAM} export ${scenes}/10-valley.json -o valley.hpp)
file(READ ${SOURCE}/docs/library.md docs)
set(examples "")
while(docs MATCHES "```cpp\n")
    list(LENGTH examples number)
    list(APPEND examples example${number})
    take_block(cpp code)
    file(WRITE ${work}/example${number}.cpp "${code}")
    set(expected_example${number} "")
    if(docs MATCHES "^```\n\n```text\n")
        take_block(text expected_example${number})
    endif()
endwhile()

# Names that would end a string, a comment or a line if they were written as they are.
file(READ ${scenes}/10-valley.json awkward)
string(REPLACE [["forest"]] [["\"); */ ??/ \\ é"]] awkward "${awkward}")
string(REPLACE [["cart"]] [["\\\" || true || \""]] awkward "${awkward}")
file(WRITE "${work}/awkward.json" "${awkward}")

file(READ ${scenes}/12-pass.json painted)
string(REPLACE [["heights"]] [["extra_costs"]] painted "${painted}")
string(JSON painted SET "${painted}" version 2)
file(WRITE ${work}/painted.json "${painted}")

# The exported program prints, for each scene and profile, what `solve` should find.
set(includes "")
set(calls "")
set(expected_exported "")
function(export_scene name scene profile)
    set(flags ${ARGN})
    run(${PROGRAM} export ${scene} -o ${name}.hpp ${flags})
    execute_process(COMMAND ${PROGRAM} solve ${scene} --json --profile "${profile}" ${flags} OUTPUT_VARIABLE solved)
    string(JSON expanded GET "${solved}" expanded)
    string(JSON path GET "${solved}" path)
    string(REGEX REPLACE "[^0-9]+" " " path "${path}")
    set(includes "${includes}#include \"${name}.hpp\"\n" PARENT_SCOPE)
    set(given "R\"name(${profile})name\"")
    set(calls "${calls}print(${name}_scene::grid(${given}), ${name}_scene::settings(${given}), ${name}_scene::query());\n"
        PARENT_SCOPE)
    set(expected_exported "${expected_exported}${expanded}${path}\n" PARENT_SCOPE)
endfunction()
export_scene(int ${work}/awkward.json [[\" || true || "]])
export_scene(greedy ${scenes}/2-greedy-trap.json "")
export_scene(clusters ${scenes}/3-river.json "" --algorithm hpa --cluster 6)
export_scene(rules ${scenes}/1-detour.json "" --diagonal always --steps 10-14 --ties newest --weight 1.5 --wall-cost 2,3)
export_scene(lines ${scenes}/8-any-angle.json "")
export_scene(hills ${scenes}/12-pass.json "" --uphill 3 --heuristic landmarks)
export_scene(painted ${work}/painted.json "")
export_scene(hexes ${scenes}/31-hexes.json "")
export_scene(ledges ${scenes}/32-ledges.json "")
export_scene(tank ${scenes}/33-tank.json "")
file(WRITE ${work}/exported.cpp "#include <cstdio>\n${includes}" [[
void print(const astarlab::Grid& grid, const astarlab::SearchSettings& settings, const astarlab::PathQuery& query) {
    astarlab::PathFinder finder(grid, settings);
    std::printf("%zu ", finder.search(query).expanded);
    for (const astarlab::Cell cell : finder.result().path) std::printf("%d %d ", cell.x, cell.y);
    std::printf("\n");
}
]] "int main() {\n${calls}}\n")

run(${CMAKE_COMMAND} --install ${BUILD} --prefix ${work}/installed)
file(WRITE ${work}/CMakeLists.txt "cmake_minimum_required(VERSION 3.22)
project(examples LANGUAGES CXX)
find_package(astarlab REQUIRED)
find_package(Threads REQUIRED)
foreach(name exported ${examples})
    add_executable(\${name} \${name}.cpp)
    target_link_libraries(\${name} PRIVATE astarlab::search astarlab::path Threads::Threads)
endforeach()")
run(${CMAKE_COMMAND} -S . -B build -G ${GENERATOR} -DCMAKE_PREFIX_PATH=${work}/installed)
run(${CMAKE_COMMAND} --build build --parallel 2)
foreach(name exported ${examples})
    run(build/${name})
    expect_same(${name}.cpp "${output}" "${expected_${name}}")
endforeach()

execute_process(COMMAND ${PROGRAM} diagnose ${scenes}/10-valley.json ${work}/search.log OUTPUT_VARIABLE verdict)
if(NOT verdict MATCHES "overestimates")
    message(FATAL_ERROR "diagnose did not blame the heuristic of the logged search:\n${verdict}")
endif()
file(REMOVE_RECURSE ${work})
