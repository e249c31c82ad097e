/* The version of these headers, and of the library that is running. Every other header includes this one. */
#ifndef GRIDWRIGHT_VERSION_H
#define GRIDWRIGHT_VERSION_H

#define GW_VERSION_MAJOR 1
#define GW_VERSION_MINOR 1
#define GW_VERSION_PATCH 0
#define GW_VERSION "1.1.0"

/* For the preprocessor: `#if GW_VERSION_AT_LEAST(1, 2, 0)`. */
#define GW_VERSION_AT_LEAST(major, minor, patch)                                                                       \
    (GW_VERSION_MAJOR * 1000000 + GW_VERSION_MINOR * 1000 + GW_VERSION_PATCH >=                                        \
     (major)*1000000 + (minor)*1000 + (patch))

/* Marks what the shared library exports. */
#if defined(__GNUC__)
#define GW_API __attribute__((visibility("default")))
#else
#define GW_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* The running library's version, such as "1.1.0". */
GW_API const char *gw_version(void);

#ifdef __cplusplus
}
#endif

#endif
