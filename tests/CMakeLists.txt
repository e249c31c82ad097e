# A program for each unit/test_*.c and cross/test_*.c, built by the target `tests` and run by run.py.
find_library(GRIDWRIGHT_cmocka_LIBRARY cmocka)
if(NOT GRIDWRIGHT_cmocka_LIBRARY)
    add_custom_target(tests COMMAND ${CMAKE_COMMAND} -E echo "The tests need cmocka (libcmocka-dev)."
                            COMMAND ${CMAKE_COMMAND} -E false)
    return()
endif()

# The library again, with its assertions on, and with support/failing_heap.c as its allocator.
file(GLOB support_sources CONFIGURE_DEPENDS support/*.c cross/*/*.c)
add_library(test_support STATIC EXCLUDE_FROM_ALL ${support_sources} $<TARGET_OBJECTS:${asserting_objects}>)
target_include_directories(test_support PUBLIC . "${PROJECT_SOURCE_DIR}/include" "${PROJECT_SOURCE_DIR}/src")
target_compile_definitions(test_support PUBLIC "EXAMPLES_FOLDER=\"${PROJECT_SOURCE_DIR}/examples\"")
target_link_libraries(test_support PUBLIC gridwright_dependencies ${GRIDWRIGHT_cmocka_LIBRARY})
set_target_properties(test_support PROPERTIES LINKER_LANGUAGE CXX)

add_custom_target(tests)
file(GLOB test_sources CONFIGURE_DEPENDS unit/test_*.c cross/test_*.c)
foreach(source IN LISTS test_sources)
    get_filename_component(name "${source}" NAME_WE)
    add_executable(${name} EXCLUDE_FROM_ALL "${source}")
    target_link_libraries(${name} PRIVATE test_support)
    add_dependencies(tests ${name})
endforeach()

# The examples are built with the tests, so that they are linted and kept true.
file(GLOB example_sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/examples/*/*.c")
foreach(source IN LISTS example_sources)
    get_filename_component(name "${source}" NAME_WE)
    add_executable(example_${name} EXCLUDE_FROM_ALL "${source}")
    target_link_libraries(example_${name} PRIVATE gridwright)
    add_dependencies(tests example_${name})
endforeach()
