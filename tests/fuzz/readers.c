/* The variable READER names a target. Its bytes go through the front door as one file of a small job, so that what is
 * read is also solved, checked and written. An answer that fails our own checker counts as a crash. */
#include <stdlib.h>
#include <string.h>

#include "gridwright/gridwright.h"

#define CABIN "  ABC.DE\n1 ---.-- exit\n2 ---.-# accessible:C\n3 ---.-- no-infant:DE\n4 ---.x- class=first:A\n"

static const struct target {
    const char *name;
    gw_kind kind;
    const char *role, *file; /* the role "check" is an answer, and one that starts with '=' an option */
    const char *map, *option, *value;
} targets[] = {
    {"tile-map", GW_TILE, "map", "map.txt", NULL, NULL, NULL},
    {"piece-file", GW_TILE, "piece-file", "pieces.txt", "----\n----\n----\n", "count", NULL},
    {"pieces", GW_TILE, "=pieces", NULL, "----\n----\n---\n", NULL, NULL},
    {"tiling", GW_TILE, "check", "answer.txt", "4 1 1", NULL, NULL},
    {"colour-map", GW_COLOUR, "map", "map.txt", NULL, NULL, NULL},
    {"sheet-map", GW_COLOUR, "map", "map.csv", NULL, "labelled", NULL},
    {"colours", GW_COLOUR, "=colours", NULL, "----\n-A--\n---\n", "apart", "diagonals"},
    {"stock", GW_COLOUR, "stock", "stock.csv", "----\n----\n", NULL, NULL},
    {"roster", GW_COLOUR, "people", "roster.csv", "A1 +left,A2,A3\nB1,x,B3\n", "labelled", NULL},
    {"companies", GW_COLOUR, "people", "roster.csv", "---\n-.-\n", "separate", "with=1"},
    {"parties", GW_COLOUR, "people", "roster.csv", "---\n-.-\n", "together", "with"},
    {"earlier-plan", GW_COLOUR, "from", "plan.csv", "A1 +left,A2,A3\nB1,x,B3\n", "labelled", NULL},
    {"colouring", GW_COLOUR, "check", "answer.txt", "---\n-.-\n", "colours", "red,dark blue,C"},
    {"earlier-grid", GW_COLOUR, "from", "layout.txt", "---\n-.-\n", "colours", "red,dark blue,C"},
    {"max-run", GW_COLOUR, "=max-run", NULL, "----\n-A--\n---\n", "layout", "brick"},
    {"workbook-map", GW_COLOUR, "map", "map.xlsx", NULL, NULL, NULL},
    {"all-sheets", GW_COLOUR, "map", "rooms.xlsx", NULL, "all-sheets", NULL},
    {"encoded", GW_COLOUR, "people", "roster.csv", "---\n---\n", "encoding", "windows-1258"},
    {"column", GW_COLOUR, "people", "roster.csv", "---\n---\n", "column", "name=who"},
    {"cabin", GW_SEAT, "map", "cabin.txt", NULL, NULL, NULL},
    {"seat-map", GW_SEAT, "map", "seats.json", NULL, "passengers", "2"},
    {"bookings", GW_SEAT, "bookings", "bookings.csv", CABIN, "date", "2027-07-01"},
    {"workbook", GW_SEAT, "bookings", "bookings.xlsx", CABIN, "date", "2027-07-01"},
    {"seating", GW_SEAT, "check", "seats.csv", CABIN, NULL, NULL},
    {"earlier-seats", GW_SEAT, "from", "seats.csv", CABIN, "best-effort", "true"},
};

static bool drop(void *left, const void *bytes, size_t size) {
    (void)bytes;
    return (*(long *)left -= (long)size) > 0;
}

static bool is_brief(void *context, const gw_progress *progress) {
    (void)context;
    return progress->seconds < 0.05;
}

static gw_status run(const struct target *target, gw_job *job, gw_source bytes, gw_result **result, gw_reason *why) {
    gw_job_watch(job, is_brief, NULL);
    gw_job_set(job, "threads", "1", why);
    gw_job_set(job, "memory-limit", "200", why);
    if (target->map)
        gw_job_load(job, "map", "map", gw_from_text(target->map), why);
    if (target->option)
        gw_job_set(job, target->option, target->value, why);
    if (strcmp(target->name, "earlier-plan") == 0)
        gw_job_load(job, "people", "roster.csv", gw_from_text("name,id,needs\nAnn,1,\nAnn,,\nBo,03,left\n"), why);
    if (strcmp(target->role, "check") == 0)
        return gw_check(job, target->file, bytes, result, why);
    char *text = strndup(bytes.bytes, bytes.size);
    gw_status status = *target->role == '=' ? gw_job_set(job, target->role + 1, text, why)
                                            : gw_job_load(job, target->role, target->file, bytes, why);
    free(text);
    return status == GW_OK ? gw_solve(job, result, why) : status;
}

/* A map may be a contest input, which is then also worked step by step. */
static void explain(gw_kind kind, gw_source bytes) {
    for (size_t i = 0; gw_problem_at(i); i++)
        if (gw_problem_at(i)->kind == kind)
            gw_contest_explain(gw_problem_at(i), bytes, GW_TEXT, gw_to_function(drop, &(long){1 << 20}), NULL);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    const char *name = getenv("READER");
    const struct target *target = targets;
    while (target < targets + sizeof targets / sizeof *targets && (!name || strcmp(name, target->name) != 0))
        target++;
    gw_job *job;
    gw_result *result = NULL;
    gw_reason why;
    if (target == targets + sizeof targets / sizeof *targets || gw_job_new(target->kind, &job) != GW_OK)
        abort();
    if (run(target, job, gw_from_bytes(bytes, size), &result, &why) == GW_INTERNAL_ERROR) {
        fputs(why.message, stderr);
        abort();
    }
    for (gw_format format = GW_TEXT; result && format <= GW_HTML && gw_result_size(result, 1).row < 200; format++)
        gw_result_write(result, format, gw_to_function(drop, &(long){1 << 20}), NULL);
    gw_result_free(result);
    gw_job_free(job);

    if (strcmp(target->role, "map") == 0)
        explain(target->kind, gw_from_bytes(bytes, size));
    return 0;
}
