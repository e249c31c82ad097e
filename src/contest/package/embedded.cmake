# Problem packages ship the checkers' own sources, so the library carries them as text.
file(GLOB_RECURSE embedded CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}/problems/*")
list(APPEND embedded include/gridwright/codes.h include/gridwright/io.h include/gridwright/status.h
     include/gridwright/version.h
     src/base/basics.h src/base/codes.c src/base/cpu.h src/base/streams.c src/contest/problem_rules.h)
foreach(pair base/heap base/printable base/reader base/reason contest/scanner)
    list(APPEND embedded src/${pair}.c src/${pair}.h)
endforeach()

# Each folder of problems/ has its reader and its checker in src/contest/, under the same name.
file(GLOB statements CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/problems" "${PROJECT_SOURCE_DIR}/problems/*/problem.yaml")
foreach(statement IN LISTS statements)
    get_filename_component(problem "${statement}" DIRECTORY)
    list(APPEND embedded src/contest/${problem}.c src/contest/${problem}.h)
endforeach()

set(embedded_table "${PROJECT_BINARY_DIR}/embedded_files.c")
list(TRANSFORM embedded PREPEND "${PROJECT_SOURCE_DIR}/" OUTPUT_VARIABLE embedded_paths)
add_custom_command(OUTPUT "${embedded_table}" DEPENDS ${embedded_paths} "${PROJECT_SOURCE_DIR}/cmake/Embed.cmake" VERBATIM
                   COMMAND ${CMAKE_COMMAND} "-DFILES=${embedded}" "-DTABLE=${embedded_table}" -P cmake/Embed.cmake
                   WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
