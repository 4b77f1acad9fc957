# What `cmake --install` and the Debian package hold.
include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/astarlab)
install(TARGETS astarlab_base astarlab_world astarlab_space astarlab_search astarlab_path astarlab_navmesh EXPORT astarlab)
install(DIRECTORY core/include/astarlab TYPE INCLUDE)
# The library needs no other package, so its targets are the whole of its configuration.
install(EXPORT astarlab NAMESPACE astarlab:: FILE astarlabConfig.cmake DESTINATION ${package_folder})
write_basic_package_version_file(astarlabConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/astarlabConfigVersion.cmake DESTINATION ${package_folder})

if(NOT ASTARLAB_APP)
    return()
endif()

install(TARGETS astarlab)
install(DIRECTORY assets/scenes assets/lessons assets/levels assets/programs assets/player
    DESTINATION ${CMAKE_INSTALL_DATADIR}/astarlab)
install(FILES assets/system/astarlab.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES assets/system/astarlab.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES assets/system/astarlab.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES README.md TYPE DOC)
install(DIRECTORY docs TYPE DOC)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "A* Lab developers")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Steps through searches on grids, graphs and navmeshes, audits heuristics,\nfits terrain costs and simulates the units that walk the paths.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-inter, fonts-fork-awesome")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS fonts-wqy-microhei)
include(CPack)
