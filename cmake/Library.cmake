# The library's objects. The allocator stands apart, so that the tests can link one that fails on demand.
file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/*.c" "${PROJECT_SOURCE_DIR}/src/*.cpp")
set(allocator_source "${PROJECT_SOURCE_DIR}/src/base/heap.c")
list(REMOVE_ITEM library_sources "${allocator_source}")

include("${PROJECT_SOURCE_DIR}/src/contest/package/embedded.cmake")
list(APPEND library_sources "${embedded_table}")

add_library(gridwright_objects OBJECT ${library_sources})
add_library(gridwright_allocator OBJECT ${allocator_source})
foreach(target gridwright_objects gridwright_allocator)
    target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}/include" "${PROJECT_SOURCE_DIR}/src")
    target_link_libraries(${target} PRIVATE gridwright_dependencies)
    target_compile_options(${target} PRIVATE ${counting_options})
endforeach()

# The test programs always run with assertions. Where the library itself has none, they get a copy that has.
set(asserting_objects gridwright_objects)
if(GRIDWRIGHT_IS_TOP_LEVEL AND NOT GRIDWRIGHT_SANITIZE AND NOT CMAKE_BUILD_TYPE STREQUAL "Debug")
    set(asserting_objects gridwright_asserting)
    add_library(gridwright_asserting OBJECT EXCLUDE_FROM_ALL ${library_sources})
    target_compile_options(gridwright_asserting PRIVATE -UNDEBUG)
    target_include_directories(gridwright_asserting PRIVATE "${PROJECT_SOURCE_DIR}/include" "${PROJECT_SOURCE_DIR}/src")
    target_link_libraries(gridwright_asserting PRIVATE gridwright_dependencies)
    set_target_properties(gridwright_asserting PROPERTIES EXPORT_COMPILE_COMMANDS OFF) # or each file is linted twice
    add_dependencies(gridwright_asserting gridwright_objects) # which makes the one generated source
endif()

# For the project's own programs, with the library's insides within reach.
add_library(gridwright_internal STATIC $<TARGET_OBJECTS:gridwright_objects> $<TARGET_OBJECTS:gridwright_allocator>)
target_include_directories(gridwright_internal INTERFACE "${PROJECT_SOURCE_DIR}/include")
target_link_libraries(gridwright_internal INTERFACE gridwright_dependencies)
set_target_properties(gridwright_internal PROPERTIES LINKER_LANGUAGE CXX)

add_library(gridwright SHARED $<TARGET_OBJECTS:gridwright_objects> $<TARGET_OBJECTS:gridwright_allocator>)
add_library(gridwright::gridwright ALIAS gridwright)
target_include_directories(gridwright INTERFACE "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>"
                                                "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
target_link_libraries(gridwright PRIVATE gridwright_dependencies)
target_link_options(gridwright PRIVATE ${export_options})
set_target_properties(gridwright PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}
                      LINKER_LANGUAGE CXX)

set(static_library "${PROJECT_BINARY_DIR}/libgridwright.a")
if(GRIDWRIGHT_CAN_JOIN_OBJECTS)
    add_custom_command(OUTPUT "${static_library}" DEPENDS gridwright_internal VERBATIM
                       WORKING_DIRECTORY "${PROJECT_BINARY_DIR}"
                       COMMAND ${join_objects} -o gridwright.o $<TARGET_FILE:gridwright_internal>
                       COMMAND ${hide_inner_names} gridwright.o
                       COMMAND ${CMAKE_COMMAND} -E rm -f libgridwright.a
                       COMMAND ${CMAKE_AR} rcs libgridwright.a gridwright.o)
else()
    add_custom_command(OUTPUT "${static_library}" DEPENDS gridwright_internal VERBATIM
                       COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_FILE:gridwright_internal> "${static_library}")
endif()
add_custom_target(gridwright_static ALL DEPENDS "${static_library}")
