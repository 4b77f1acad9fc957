if(MINGW AND (ASTARLAB_APP OR ASTARLAB_TESTS))
    enable_language(RC)
endif()

# The code takes all text to be UTF-8. On Windows, a program's arguments, its environment and the narrow names
# of files are in a local code page unless its manifest asks for UTF-8.
function(astarlab_utf8_program target)
    set(manifest ${PROJECT_SOURCE_DIR}/assets/system/utf8.manifest)
    if(MINGW)
        # Resource 1 of type 24 is the program's manifest.
        file(CONFIGURE OUTPUT utf8.rc CONTENT "1 24 \"${manifest}\"\n")
        target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/utf8.rc)
    elseif(WIN32)
        target_sources(${target} PRIVATE ${manifest})
    endif()
endfunction()
