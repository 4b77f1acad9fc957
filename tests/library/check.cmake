# Builds the game as its author would, by WAY: install or fetch. The first also runs the installed program.
cmake_minimum_required(VERSION 3.22)

function(run)
    execute_process(COMMAND ${ARGN} WORKING_DIRECTORY ${work} OUTPUT_VARIABLE output COMMAND_ERROR_IS_FATAL ANY)
    set(output "${output}" PARENT_SCOPE)
endfunction()

function(expect_in text part)
    string(FIND "${text}" "${part}" place)
    if(place EQUAL -1)
        message(FATAL_ERROR "'${part}' is not in: ${text}")
    endif()
endfunction()

set(work ${BUILD}/library-${WAY})
file(REMOVE_RECURSE ${work})
file(MAKE_DIRECTORY ${work})

if(WAY STREQUAL install)
    run(${CMAKE_COMMAND} --install ${BUILD} --prefix ${work}/first)
    file(RENAME ${work}/first ${work}/moved)
    set(source -DCMAKE_PREFIX_PATH=${work}/moved)

    run(${work}/moved/bin/astarlab --help)
    expect_in("${output}" "${work}/moved/share/astarlab")
    file(READ ${work}/moved/share/man/man1/astarlab.1 manual)
    string(REGEX MATCHALL "\n  astarlab [a-z-]+ " examples "${output}")
    expect_in("${examples}" solve)
    foreach(example IN LISTS examples)
        string(REGEX REPLACE ".*astarlab ([a-z-]+) " "\\1" command "${example}")
        expect_in("${manual}" "\n.B ${command}\n")
    endforeach()
    run(${work}/moved/bin/astarlab render moved/share/astarlab/scenes/1-detour.json -o picture.png)
else()
    # A repository of its own, so that work that is not yet committed is what is tested.
    file(COPY ${SOURCE}/CMakeLists.txt ${SOURCE}/.cmake ${SOURCE}/core DESTINATION ${work}/repository)
    set(git git -C repository -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false)
    run(${git} init --initial-branch=main)
    run(${git} add --all)
    run(${git} commit --message test)
    set(source -DASTARLAB_URL=file://${work}/repository)
endif()

# With these, asking for any other package is an error.
run(${CMAKE_COMMAND} -S ${SOURCE}/tests/library/game -B game -G ${GENERATOR} ${source} --no-warn-unused-cli
    -DCMAKE_DISABLE_FIND_PACKAGE_PkgConfig=ON -DCMAKE_DISABLE_FIND_PACKAGE_fmt=ON)
run(${CMAKE_COMMAND} --build game --target game)
run(${work}/game/game)
# Two diagonals and two straight steps down, two along the bottom, three diagonals and one straight step up.
expect_in("${output}" "cost 12.07: (0.5, 0.5) (3, 4) (4, 4) (7.5, 0.5)")

file(REMOVE_RECURSE ${work})
