# Problem packages ship the checkers' own sources, so the library carries them as text.
file(GLOB_RECURSE embedded CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}/problems/*")
list(APPEND embedded include/gridwright/codes.h include/gridwright/io.h include/gridwright/status.h
     src/base/basics.h src/base/codes.c src/base/cpu.h src/base/streams.c src/contest/problem_rules.h)
foreach(pair base/heap base/printable base/reader base/reason contest/scanner contest/airline contest/abcd contest/lshapes)
    list(APPEND embedded src/${pair}.c src/${pair}.h)
endforeach()

set(table "${PROJECT_BINARY_DIR}/embedded_files.c")
list(TRANSFORM embedded PREPEND "${PROJECT_SOURCE_DIR}/" OUTPUT_VARIABLE embedded_paths)
add_custom_command(OUTPUT "${table}" DEPENDS ${embedded_paths} "${PROJECT_SOURCE_DIR}/cmake/Embed.cmake" VERBATIM
                   COMMAND ${CMAKE_COMMAND} "-DFILES=${embedded}" "-DTABLE=${table}" -P cmake/Embed.cmake
                   WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
target_sources(gridwright_objects PRIVATE "${table}")
