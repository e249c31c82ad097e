# A project that uses gridwright: from GRIDWRIGHT_URL if that is set, else as it is installed.
cmake_minimum_required(VERSION 3.18)
project(consumer C)

if(GRIDWRIGHT_URL)
    include(FetchContent)
    FetchContent_Declare(gridwright GIT_REPOSITORY ${GRIDWRIGHT_URL} GIT_TAG ${GRIDWRIGHT_TAG})
    FetchContent_MakeAvailable(gridwright)
else()
    find_package(gridwright 1.0 REQUIRED)
endif()

foreach(example count quilt booking_desk)
    add_executable(${example} ${example}.c)
    target_link_libraries(${example} PRIVATE gridwright::gridwright)
endforeach()
