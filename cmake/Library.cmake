# The library's objects. The allocator stands apart, so that the tests can link one that fails on demand.
file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/*.c" "${PROJECT_SOURCE_DIR}/src/*.cpp")
set(allocator_source "${PROJECT_SOURCE_DIR}/src/base/heap.c")
list(REMOVE_ITEM library_sources "${allocator_source}")

add_library(gridwright_objects OBJECT ${library_sources})
add_library(gridwright_allocator OBJECT ${allocator_source})
foreach(target gridwright_objects gridwright_allocator)
    target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}/include" "${PROJECT_SOURCE_DIR}/src")
    target_link_libraries(${target} PRIVATE gridwright_dependencies)
endforeach()

# A folder under src/ whose build needs more than compiling, such as embedding files, says so in its build.cmake.
file(GLOB_RECURSE build_steps CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/*/build.cmake")
foreach(step IN LISTS build_steps)
    include("${step}")
endforeach()

# For the project's own programs, with the library's insides within reach.
add_library(gridwright_internal STATIC $<TARGET_OBJECTS:gridwright_objects> $<TARGET_OBJECTS:gridwright_allocator>)
target_include_directories(gridwright_internal INTERFACE "${PROJECT_SOURCE_DIR}/include")
target_link_libraries(gridwright_internal INTERFACE gridwright_dependencies)
set_target_properties(gridwright_internal PROPERTIES LINKER_LANGUAGE CXX)
