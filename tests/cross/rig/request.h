/* A job as a user would give it, and asking the library about it by a chosen route. */
#ifndef CROSS_RIG_REQUEST_H
#define CROSS_RIG_REQUEST_H

#include "base/basics.h"
#include "gridwright/gridwright.h"

enum { REQUEST_MOST_FILES = 5, REQUEST_LONGEST_PART = 512 };

typedef struct request_file {
    const char *role, *name;
    gw_buffer text;
} request_file;

/* Start one as {.kind = ...}. */
typedef struct request {
    gw_kind kind;
    gw_buffer options; /* "name=value name ..." */
    request_file files[REQUEST_MOST_FILES];
    size_t file_count;
} request;

/* Returns the file's text, to append to. */
gw_buffer *request_add_file(request *self, const char *role, const char *name);
void request_free(request *self);

void append(gw_buffer *text, const char *format, ...) PRINTF_LIKE(2, 3);

/* Any field may be left out. */
typedef struct question {
    const char *options; /* besides the request's own */
    const char *route;   /* "+name" asks for a method wherever it is sound, and "-name" bars it; the last wins */
    const char *answer;  /* to check, instead of solving */
    gw_format format;
    unsigned most_polls; /* it is cancelled after so many: a limit on work that does not go by the clock */
    bool may_vary;       /* from run to run, so it is left out of the digest */
} question;

typedef struct reply {
    gw_status status;
    gw_reason why;
    const char *output, *warnings, *summary; /* never NULL */
} reply;

/* The reply lasts until the next question. What the question reached is added to the tally. */
const reply *ask(const request *job, question asked);

/* Prints the last question and its reply, with all that it takes to repeat them. */
void print_last_question(void);

#endif
