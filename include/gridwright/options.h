/* The table of options, for programs that build their own help or forms from it. */
#ifndef GRIDWRIGHT_OPTIONS_H
#define GRIDWRIGHT_OPTIONS_H

#include "job.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef enum gw_option_type {
    GW_OPTION_FLAG = 0,
    GW_OPTION_INTEGER = 1,
    GW_OPTION_SECONDS = 2,
    GW_OPTION_TEXT = 3,
    GW_OPTION_LIST = 4, /* text with commas between its entries */
    GW_OPTION_FILE = 5  /* given by gw_job_load, not gw_job_set */
} gw_option_type;

/* Later releases may add fields at the end. */
typedef struct gw_option { /* NOLINT(clang-analyzer-optin.performance.Padding): the order of the fields is promised */
    const char *name;
    gw_option_type type;
    const char *placeholder;  /* what stands for the value in help, such as "N"; NULL for a flag */
    const char *default_text; /* the default, in words or as a value; may be NULL */
    const char *help;
    bool repeatable;
    const char *group;   /* a heading for options of like purpose, such as "Rules" */
    const char *summary; /* the help in a few words, to follow the name on one line */
} gw_option;

/* The options of one kind of job, from index 0; NULL past the last. They come group by group, and every kind has
 * the same groups in the same order. */
GW_API const gw_option *gw_option_at(gw_kind kind, size_t index);

/* By name, in either spelling of "colours" and "labelled"; NULL if this kind of job has no such option. */
GW_API const gw_option *gw_option_named(gw_kind kind, const char *name);

/* The one of `names` that `typed` is most likely a slip for, or NULL if none is close. */
GW_API const char *gw_closest_name(const char *typed, const char *const *names, size_t count);

#ifdef __cplusplus
}
#endif

#endif
