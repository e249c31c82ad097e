# The benchmark's own programs, built by the target `benchmarks`.
add_executable(time_job EXCLUDE_FROM_ALL time_job.c)
target_link_libraries(time_job PRIVATE gridwright)
add_executable(live_cabin EXCLUDE_FROM_ALL live_cabin.c)
target_link_libraries(live_cabin PRIVATE gridwright)
add_executable(plain_dlx EXCLUDE_FROM_ALL plain_dlx.c)
add_executable(count_modulo EXCLUDE_FROM_ALL count_modulo.c)
add_custom_target(benchmarks DEPENDS time_job live_cabin plain_dlx count_modulo)

# The plain array that the dense table is timed against adds with x86-64's own instruction.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    add_executable(baseline_dense EXCLUDE_FROM_ALL baseline_dense.c)
    target_compile_definitions(baseline_dense PRIVATE LIMBS=4)
    target_compile_options(baseline_dense PRIVATE -O2)
    add_dependencies(benchmarks baseline_dense)
endif()
