# The language, warnings and sanitizers of everything that the project compiles.
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_CXX_STANDARD 11)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)

# On Linux, _GNU_SOURCE shows what other systems show unasked. scripts/portability keeps GNU's own calls out.
add_compile_definitions(_GNU_SOURCE _FILE_OFFSET_BITS=64)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wformat=2 -Wvla
                    "$<$<COMPILE_LANGUAGE:C>:-Wstrict-prototypes;-Wmissing-prototypes;-Wno-overlength-strings>"
                    -ffp-contract=off) # fused arithmetic would let answers differ between machines
if(CMAKE_C_COMPILER_ID MATCHES "Clang")
    add_compile_options(-Wno-enum-float-conversion) # our whole constants are enumerators, and some count seconds
endif()
if(GRIDWRIGHT_WERROR)
    add_compile_options(-Werror)
endif()
if(GRIDWRIGHT_SANITIZE)
    add_compile_options(-fsanitize=${GRIDWRIGHT_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer -g)
    add_compile_options(-UNDEBUG) # assertions are for the tests; the released library never aborts
    add_link_options(-fsanitize=${GRIDWRIGHT_SANITIZE})
endif()
if(GRIDWRIGHT_SANITIZE OR GRIDWRIGHT_COVERAGE)
    add_compile_options(-O1) # the tests take too long with less, and the build with more
endif()

# Only the library and the command are counted. Each function has one set of counts, since it is inlined only afterwards.
set(counting_options "")
if(GRIDWRIGHT_COVERAGE)
    set(counting_options --coverage -fno-early-inlining -finline-functions -Dalways_inline=)
    add_link_options(--coverage)

    # Atomic counts are ten times slower, so they are only for the code that several threads of one job run.
    file(GLOB_RECURSE threaded_sources src/base/*.c src/tile/count/*.c src/tile/walk/*.c)
    set_source_files_properties(${threaded_sources} PROPERTIES COMPILE_OPTIONS -fprofile-update=atomic)
endif()

# The C++ library is stdc++ with GCC, but c++ on macOS and FreeBSD.
set(cxx_runtime stdc++)
if("c++" IN_LIST CMAKE_CXX_IMPLICIT_LINK_LIBRARIES)
    set(cxx_runtime c++)
endif()

# The library holds some C++, so a sanitized C program that links it needs that part of Clang's runtime too.
if(GRIDWRIGHT_SANITIZE AND CMAKE_C_COMPILER_ID STREQUAL "Clang")
    add_link_options(-fsanitize-link-c++-runtime -Wno-unused-command-line-argument)
    link_libraries(${cxx_runtime})
endif()
