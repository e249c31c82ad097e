# The libraries, their headers, and the files by which other builds find them. All follow `cmake --install --prefix`.
include(CMakePackageConfigHelpers)
set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/gridwright")

install(TARGETS gridwright EXPORT gridwright)
install(FILES "${static_library}" DESTINATION ${CMAKE_INSTALL_LIBDIR})
install(DIRECTORY include/gridwright DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT gridwright NAMESPACE gridwright:: FILE gridwright-config.cmake DESTINATION "${package_folder}")
write_basic_package_version_file(gridwright-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES "${PROJECT_BINARY_DIR}/gridwright-config-version.cmake" DESTINATION "${package_folder}")

file(RELATIVE_PATH prefix_from_pkgconfig "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_PREFIX}")
string(REGEX REPLACE "/$" "" prefix_from_pkgconfig "${prefix_from_pkgconfig}")
configure_file(packaging/gridwright.pc.in gridwright.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/gridwright.pc" DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

install(FILES LICENSE NOTICES.md README.md DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY docs examples DESTINATION ${CMAKE_INSTALL_DOCDIR})

# The dependencies' own notices are copied from the system that built them in.
foreach(package libcadical-dev libtommath-dev libjansson-dev libcsv-dev libutf8proc-dev libminizip-dev libexpat1-dev
        libpng-dev zlib1g-dev)
    if(EXISTS /usr/share/doc/${package}/copyright)
        get_filename_component(notice /usr/share/doc/${package}/copyright REALPATH)
        install(FILES "${notice}" DESTINATION ${CMAKE_INSTALL_DOCDIR}/licences RENAME ${package}.txt)
    endif()
endforeach()
