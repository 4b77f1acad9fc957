# These need the standard library alone, so that a game can take just them.
astarlab_part(base FOLDER src/base)
astarlab_part(world FOLDER src/world USES base)
astarlab_part(space FOLDER src/space USES world)
astarlab_part(search FOLDER src/search USES space)
astarlab_part(path FOLDER src/path USES world)
astarlab_part(navmesh FOLDER src/navmesh USES search path)
foreach(part base world space search path navmesh)
    add_library(astarlab::${part} ALIAS astarlab_${part})
    # So that they can go into an engine's plug-in, which is a shared library.
    set_target_properties(astarlab_${part} PROPERTIES EXPORT_NAME ${part} POSITION_INDEPENDENT_CODE ON)
    target_compile_options(astarlab_${part} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
endforeach()
if(NOT ASTARLAB_APP)
    return()
endif()

find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
pkg_check_modules(muparser REQUIRED IMPORTED_TARGET muparser)
astarlab_part(scene FOLDER src/scene USES navmesh LINKS fmt::fmt PkgConfig::muparser)
find_path(FAST_FLOAT_HEADERS fast_float/fast_float.h REQUIRED)
target_include_directories(astarlab_scene SYSTEM PRIVATE ${FAST_FLOAT_HEADERS})

if(Recast IN_LIST ASTARLAB_LACKS)
    astarlab_part(meshing FOLDER src/meshing USES scene LINKS fmt::fmt WITHOUT voxels.cpp partition.cpp tiles.cpp)
else()
    astarlab_part(meshing FOLDER src/meshing USES scene LINKS fmt::fmt ${RECAST_LIBRARY} WITHOUT without_recast.cpp)
    # RecastAlloc.h includes another header by its bare name.
    target_include_directories(astarlab_meshing SYSTEM PRIVATE ${RECAST_HEADERS} ${RECAST_HEADERS}/recastnavigation)
endif()

astarlab_part(analysis FOLDER src/analysis USES meshing LINKS fmt::fmt)
astarlab_part(diagnosis FOLDER src/diagnosis USES analysis LINKS fmt::fmt)
astarlab_part(explain FOLDER src/explain USES diagnosis LINKS fmt::fmt)

astarlab_part(levels FOLDER src/levels USES scene LINKS fmt::fmt)
pkg_check_modules(unpacking REQUIRED IMPORTED_TARGET pugixml zlib libzstd)
# By itself, so that a copy in another prefix is not hidden by one beside the libraries above.
pkg_check_modules(yaml REQUIRED IMPORTED_TARGET yaml-cpp)
find_package(GIF 5.1 REQUIRED)
if(stb IN_LIST ASTARLAB_LACKS)
    pkg_check_modules(images REQUIRED IMPORTED_TARGET libpng libturbojpeg)
    set(codec PkgConfig::images WITHOUT images/stb_codec.cpp)
else()
    set(codec stb_library WITHOUT images/libpng_codec.cpp)
endif()
astarlab_part(formats FOLDER src/formats USES levels explain
    LINKS fmt::fmt nlohmann_json::nlohmann_json PkgConfig::unpacking PkgConfig::yaml GIF::GIF ${codec})

# Not by its CMake package, whose target has a different name in versions 3 and 4.
find_path(UTFCPP_HEADERS utf8.h PATH_SUFFIXES utf8cpp REQUIRED)
target_include_directories(astarlab_scene SYSTEM PRIVATE ${UTFCPP_HEADERS})
target_include_directories(astarlab_formats SYSTEM PRIVATE ${UTFCPP_HEADERS})

find_package(Threads REQUIRED)
astarlab_part(agents FOLDER src/agents USES formats LINKS fmt::fmt Threads::Threads)
astarlab_part(skirmish FOLDER src/skirmish USES agents LINKS fmt::fmt Threads::Threads)

pkg_check_modules(clp REQUIRED IMPORTED_TARGET clp)
astarlab_part(tuning FOLDER src/tuning USES formats LINKS fmt::fmt PkgConfig::clp Threads::Threads)
astarlab_part(files FOLDER src/files USES tuning skirmish LINKS fmt::fmt)
