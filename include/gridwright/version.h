/* The version of these headers. gw_version gives that of the library which is running. */
#ifndef GRIDWRIGHT_VERSION_H
#define GRIDWRIGHT_VERSION_H

#define GW_VERSION_MAJOR 1
#define GW_VERSION_MINOR 0
#define GW_VERSION_PATCH 0
#define GW_VERSION "1.0.0"

/* For the preprocessor: `#if GW_VERSION_AT_LEAST(1, 2, 0)`. */
#define GW_VERSION_AT_LEAST(major, minor, patch)                                                                       \
    (GW_VERSION_MAJOR * 1000000 + GW_VERSION_MINOR * 1000 + GW_VERSION_PATCH >=                                        \
     (major)*1000000 + (minor)*1000 + (patch))

#endif
