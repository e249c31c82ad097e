# The libraries, their headers, and the files by which other builds find them. All follow `cmake --install --prefix`.
include(CMakePackageConfigHelpers)
set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/gridwright")

install(TARGETS gridwright EXPORT gridwright)
install(FILES "${static_library}" DESTINATION ${CMAKE_INSTALL_LIBDIR})
install(DIRECTORY include/gridwright DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT gridwright NAMESPACE gridwright:: FILE gridwright-config.cmake DESTINATION "${package_folder}")
write_basic_package_version_file(gridwright-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES "${PROJECT_BINARY_DIR}/gridwright-config-version.cmake" DESTINATION "${package_folder}")

# What a program needs beside libgridwright.a. A library in a folder that the linker does not search brings its -L.
set(private_flags "")
foreach(name IN LISTS dependency_names)
    get_filename_component(folder "${GRIDWRIGHT_${name}_LIBRARY}" DIRECTORY)
    if(NOT folder IN_LIST CMAKE_C_IMPLICIT_LINK_DIRECTORIES)
        list(APPEND private_flags "-L${folder}")
    endif()
    list(APPEND private_flags -l${name})
endforeach()
if(NOT Iconv_IS_BUILT_IN)
    list(APPEND private_flags -liconv)
endif()
list(JOIN private_flags " " private_flags)

file(RELATIVE_PATH prefix_from_pkgconfig "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_PREFIX}")
string(REGEX REPLACE "/$" "" prefix_from_pkgconfig "${prefix_from_pkgconfig}")
configure_file(packaging/gridwright.pc.in gridwright.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/gridwright.pc" DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

# `make web` builds the page without CMake, and perhaps later, so it is looked for only when installing.
set(page "${PROJECT_BINARY_DIR}/web/index.html")
set(page_folder "${CMAKE_INSTALL_DATADIR}/gridwright")
if(NOT IS_ABSOLUTE "${page_folder}")
    set(page_folder "\${CMAKE_INSTALL_PREFIX}/${page_folder}")
endif()
install(CODE "if(EXISTS \"${page}\")
    file(INSTALL \"${page}\" DESTINATION \"${page_folder}\")
endif()")

install(FILES LICENSE NOTICES.md README.md DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY docs examples DESTINATION ${CMAKE_INSTALL_DOCDIR})

# The dependencies' own notices are copied from the system that built them in.
foreach(package libcadical-dev libtommath-dev libjansson-dev libcsv-dev libutf8proc-dev libminizip-dev libexpat1-dev
        libpng-dev zlib1g-dev)
    set(notice /usr/share/doc/${package}/copyright)
    if(package STREQUAL "libcadical-dev" AND CADICAL_ROOT)
        set(notice "${cadical_root}/LICENSE")
    endif()

    if(EXISTS "${notice}")
        get_filename_component(notice "${notice}" REALPATH)
        install(FILES "${notice}" DESTINATION ${CMAKE_INSTALL_DOCDIR}/licences RENAME ${package}.txt)
    endif()
endforeach()
