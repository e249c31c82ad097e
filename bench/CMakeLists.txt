# The benchmark's own programs, built by the target `benchmarks`.
add_executable(time_job EXCLUDE_FROM_ALL time_job.c)
target_link_libraries(time_job PRIVATE gridwright)
add_executable(plain_dlx EXCLUDE_FROM_ALL plain_dlx.c)
add_custom_target(benchmarks DEPENDS time_job plain_dlx)
