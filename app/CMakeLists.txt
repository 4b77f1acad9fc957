find_package(fmt REQUIRED)
find_package(Threads REQUIRED)
find_package(Fontconfig REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)
pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui)
pkg_check_modules(sdl2 REQUIRED IMPORTED_TARGET sdl2)
find_package(CLI11 REQUIRED)

astarlab_part(system FOLDER system USES formats LINKS fmt::fmt Fontconfig::Fontconfig)
astarlab_part(model FOLDER model USES system LINKS fmt::fmt Threads::Threads)
astarlab_part(tools FOLDER tools USES model)
astarlab_part(canvas FOLDER canvas USES model LINKS fmt::fmt PkgConfig::stb)
astarlab_part(ui FOLDER ui USES tools canvas LINKS fmt::fmt PkgConfig::imgui)
astarlab_part(platform FOLDER platform USES ui LINKS PkgConfig::sdl2)
astarlab_part(cli FOLDER cli USES platform LINKS fmt::fmt)

add_executable(astarlab main.cpp)
target_link_libraries(astarlab PRIVATE astarlab_cli CLI11::CLI11 fmt::fmt)
target_include_directories(astarlab PRIVATE ${ASTARLAB_INTERNAL_HEADERS})
target_compile_definitions(astarlab PRIVATE ASTARLAB_VERSION="${PROJECT_VERSION}")
set_target_properties(astarlab PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
astarlab_warnings(astarlab)
add_dependencies(astarlab astarlab_includes)

set_property(SOURCE system/folders.cpp PROPERTY
    COMPILE_DEFINITIONS ASTARLAB_ASSETS="${PROJECT_SOURCE_DIR}/assets")

# These spend their time in other parts, so a quicker build is worth more than quicker code.
if(NOT MSVC AND CMAKE_BUILD_TYPE STREQUAL Release)
    foreach(target astarlab_model astarlab_tools astarlab_ui astarlab_platform astarlab_cli astarlab)
        target_compile_options(${target} PRIVATE -O1)
    endforeach()
    set_property(SOURCE ui/kit/imgui_raster.cpp model/document.cpp model/scene_patch.cpp model/timeline.cpp model/playhead.cpp
        PROPERTY COMPILE_OPTIONS -O3)
endif()
