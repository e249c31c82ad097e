# The libFuzzer program, with a target for each reader. tests/fuzz/run builds and runs it.
option(GRIDWRIGHT_FUZZ "Build the fuzzers; needs clang" OFF)
add_library(fuzz_readers OBJECT EXCLUDE_FROM_ALL readers.c)
target_link_libraries(fuzz_readers PRIVATE gridwright_internal)
if(GRIDWRIGHT_FUZZ)
    add_executable(fuzz $<TARGET_OBJECTS:fuzz_readers>)
    target_link_libraries(fuzz PRIVATE gridwright_internal)
    target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
endif()
