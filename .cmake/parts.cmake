# astarlab_part(NAME FOLDER dir [USES part...] [LINKS library...] [WITHOUT file...])
#
# Makes the sources in a folder the library astarlab_NAME. Its files may include their own part
# and the parts below it, and the build fails if one includes any other. WITHOUT names the files, within
# the folder, that are for a library which this build does not use.
function(astarlab_part name)
    cmake_parse_arguments(PARSE_ARGV 1 PART "" FOLDER "USES;LINKS;WITHOUT")
    set(target astarlab_${name})
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${PART_FOLDER}/*.cpp ${PART_FOLDER}/*.hpp
        include/astarlab/${name}/*.hpp)
    list(TRANSFORM PART_WITHOUT PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/${PART_FOLDER}/)
    list(REMOVE_ITEM files ${PART_WITHOUT})
    add_library(${target} STATIC ${files})
    target_link_libraries(${target} PRIVATE ${PART_LINKS})
    target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/core/include>
        $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
    target_include_directories(${target} PRIVATE ${ASTARLAB_INTERNAL_HEADERS})
    target_compile_features(${target} PUBLIC cxx_std_20)
    astarlab_warnings(${target})

    set(visible ${name})
    foreach(part IN LISTS PART_USES)
        target_link_libraries(${target} PUBLIC astarlab_${part})
        get_target_property(below astarlab_${part} VISIBLE_PARTS)
        list(APPEND visible ${below})
    endforeach()
    list(REMOVE_DUPLICATES visible)
    set_target_properties(${target} PROPERTIES VISIBLE_PARTS "${visible}")
    astarlab_unite(${target} ${files})

    set(check ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/check_includes.cmake)
    add_custom_command(OUTPUT ${name}.checked
        COMMAND ${CMAKE_COMMAND} "-DFILES=${files}" "-DVISIBLE=${visible}" -P ${check}
        COMMAND ${CMAKE_COMMAND} -E touch ${name}.checked
        DEPENDS ${files} ${check}
        COMMENT "Checking what ${name} includes"
        VERBATIM)
    # A target of its own, since a library with a custom command holds up all that use it.
    add_custom_target(${target}_includes DEPENDS ${name}.checked)
    add_dependencies(astarlab_includes ${target}_includes)
endfunction()

add_custom_target(astarlab_includes ALL)

set(ASTARLAB_INTERNAL_HEADERS ${PROJECT_SOURCE_DIR}/core/src ${PROJECT_SOURCE_DIR}/app)

function(astarlab_warnings target)
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8)
        return()
    endif()
    # Without fused multiply-adds, geometry and generated maps are the same on every processor.
    # Option structs leave fields to their defaults on purpose, and ints index containers.
    target_compile_options(${target} PRIVATE -ffp-contract=off
        -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wold-style-cast -Wnon-virtual-dtor
        -Woverloaded-virtual -Wimplicit-fallthrough -Wformat=2
        -Wno-missing-field-initializers -Wno-sign-conversion
        $<$<BOOL:${ASTARLAB_STRICT}>:-Werror>)
    if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        # GCC 12 sees an overlap in "text" + std::string that is not there.
        target_compile_options(${target} PRIVATE -Wno-restrict)
    endif()
endfunction()

# A cold build is mostly the same headers and templates, compiled again for each file. So the files of a
# folder are compiled as one, and the names that they keep to themselves must differ.
function(astarlab_unite target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${ASTARLAB_UNITY} UNITY_BUILD_MODE GROUP)
    foreach(file IN LISTS ARGN)
        cmake_path(GET file PARENT_PATH folder)
        cmake_path(GET folder FILENAME group)
        set_source_files_properties(${file} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()
