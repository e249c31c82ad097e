file(GLOB_RECURSE command_sources CONFIGURE_DEPENDS *.c)

# The judge carries the source of the program that builds Java solutions.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS judge/JavaBuilder.java)
file(READ judge/JavaBuilder.java java_builder HEX)
string(REGEX REPLACE "(..)" "\\\\x\\1" java_builder "${java_builder}")
file(CONFIGURE OUTPUT java_builder.c CONTENT "const char java_builder_source[] = \"@java_builder@\";\n" @ONLY)

add_executable(gridwright_command ${command_sources} "${CMAKE_CURRENT_BINARY_DIR}/java_builder.c")
target_include_directories(gridwright_command PRIVATE .)
target_compile_options(gridwright_command PRIVATE ${counting_options})
target_link_libraries(gridwright_command PRIVATE gridwright_internal)
set_target_properties(gridwright_command PROPERTIES OUTPUT_NAME gridwright LINKER_LANGUAGE CXX
                      RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

# A contest run lasts a millisecond, and loading the C++ library would add half as much again. But a shared CaDiCaL
# loads it anyway, and its exceptions must not cross into a second copy.
if(NOT GRIDWRIGHT_SANITIZE)
    if(GRIDWRIGHT_HAS_STATIC_RUNTIME AND GRIDWRIGHT_cadical_LIBRARY MATCHES "\\.a$")
        target_link_options(gridwright_command PRIVATE -static-libstdc++ -static-libgcc)
    endif()
    if(GRIDWRIGHT_HAS_GC_SECTIONS)
        target_link_options(gridwright_command PRIVATE LINKER:--gc-sections)
    endif()
endif()

set(manual "${PROJECT_BINARY_DIR}/gridwright.1")
set(completion "${PROJECT_BINARY_DIR}/completion/gridwright")
add_custom_command(OUTPUT "${manual}" "${completion}" DEPENDS gridwright_command
                   COMMAND ${CMAKE_COMMAND} -E make_directory "${PROJECT_BINARY_DIR}/completion"
                   COMMAND gridwright_command help --manual > "${manual}"
                   COMMAND gridwright_command help --completion > "${completion}")
add_custom_target(gridwright_manual ALL DEPENDS "${manual}" "${completion}")

install(TARGETS gridwright_command)
install(FILES "${manual}" DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES "${completion}" DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
