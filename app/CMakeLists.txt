find_package(fmt REQUIRED)
find_package(Threads REQUIRED)
find_package(Fontconfig)
# Not by pkg-config, whose flags on Windows take the console away from the commands.
find_package(SDL2 CONFIG REQUIRED)
find_package(CLI11 REQUIRED)

astarlab_part(system FOLDER system USES files LINKS fmt::fmt)
if(Fontconfig_FOUND)
    target_link_libraries(astarlab_system PRIVATE Fontconfig::Fontconfig)
    target_compile_definitions(astarlab_system PRIVATE ASTARLAB_FONTCONFIG)
endif()
astarlab_part(session FOLDER session USES system LINKS fmt::fmt Threads::Threads)
astarlab_part(playback FOLDER playback USES session LINKS fmt::fmt Threads::Threads)
astarlab_part(views FOLDER views USES playback LINKS fmt::fmt stb_library)
astarlab_part(sharing FOLDER sharing USES views LINKS fmt::fmt)
pkg_check_modules(cmark REQUIRED IMPORTED_TARGET libcmark-gfm)
astarlab_part(ui FOLDER ui USES views LINKS fmt::fmt PkgConfig::cmark)
target_link_libraries(astarlab_ui PUBLIC imgui_library)
astarlab_part(workspaces FOLDER workspaces USES ui sharing LINKS fmt::fmt)
astarlab_part(lab FOLDER lab USES workspaces LINKS fmt::fmt)
astarlab_part(platform FOLDER platform USES lab LINKS SDL2::SDL2)
target_compile_definitions(astarlab_platform PUBLIC SDL_MAIN_HANDLED)
astarlab_part(cli FOLDER cli USES platform LINKS fmt::fmt Threads::Threads)

file(GLOB command_line CONFIGURE_DEPENDS command_line/*.cpp)
add_executable(astarlab main.cpp ${command_line})
astarlab_unite(astarlab ${command_line})
target_link_libraries(astarlab PRIVATE astarlab_cli CLI11::CLI11 fmt::fmt)
target_include_directories(astarlab PRIVATE ${ASTARLAB_INTERNAL_HEADERS})
target_compile_definitions(astarlab PRIVATE ASTARLAB_VERSION="${PROJECT_VERSION}")
set_target_properties(astarlab PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
astarlab_warnings(astarlab)
add_dependencies(astarlab astarlab_includes)
astarlab_utf8_program(astarlab)

file(RELATIVE_PATH installed_assets ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/astarlab)
file(RELATIVE_PATH installed_docs ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DOCDIR})
set_property(SOURCE system/folders.cpp PROPERTY COMPILE_DEFINITIONS
    ASTARLAB_INSTALLED_ASSETS="${installed_assets}" ASTARLAB_INSTALLED_DOCS="${installed_docs}"
    ASTARLAB_CHECKOUT="${PROJECT_SOURCE_DIR}")

# These spend their time in other parts, so a quicker build is worth more than quicker code.
if(NOT MSVC AND CMAKE_BUILD_TYPE STREQUAL Release)
    foreach(target astarlab_session astarlab_playback astarlab_ui astarlab_workspaces astarlab_lab
            astarlab_platform astarlab_cli astarlab)
        target_compile_options(${target} PRIVATE -O1)
    endforeach()
    set_property(SOURCE ui/kit/imgui_raster.cpp session/document.cpp session/scene_patch.cpp
        playback/timeline.cpp playback/playhead.cpp PROPERTY COMPILE_OPTIONS -O3)
endif()
