#include "support/jobs.h"

#include "support/testing.h"

#define AIRLINE "2 3\n...........\n-#-.--#.#--\n...........\n##-.-#-.--#\n...........\n"
#define CLASSROOM "map=@colour/classroom/Room-12.csv labelled people=@colour/classroom/class.csv "

const sample_job sample_jobs[] = {
    {GW_TILE, GW_OK, "", "8 3 4", NULL},
    {GW_TILE, GW_INVALID, "", "2 1 1", ".A\nAB\n"},
    {GW_TILE, GW_OK, "size=13x19 hole=5,5", NULL, NULL},
    {GW_TILE, GW_OK, "map=@tile/floor.txt", NULL, NULL},
    {GW_TILE, GW_OK, "map=@tile/calendar.csv labelled hole=Jan hole=1 pieces=2x3,U5,P5,L5,N5,V5,Y5,Z5", NULL, NULL},
    {GW_TILE, GW_OK, "size=4x6 piece-file=@tile/pieces.txt limit=3", NULL, NULL},
    {GW_TILE, GW_OK, "size=6x6 pieces=domino seed=3", NULL, NULL},
    {GW_TILE, GW_OK, "size=12x12 pieces=domino count", NULL, NULL},
    {GW_TILE, GW_OK, "size=6x6 count distinct", NULL, NULL},
    {GW_TILE, GW_OK, "size=3x20 pieces=pentominoes count part=1/2", NULL, NULL},
    {GW_TILE, GW_OK, "size=10x10 pieces=L3=any,domino=any count threads=1", NULL, NULL},
    {GW_TILE, GW_OK, "pieces=L3=any,domino=1 count", "---.--\n---...\n", NULL},
    {GW_TILE, GW_OK, "size=6x6 pieces=S4 most", NULL, NULL},
    {GW_TILE, GW_OK, "size=9x9 pieces=2x2,3x3,4x4,5x5 partial", NULL, NULL},
    {GW_TILE, GW_IMPOSSIBLE, "size=3x3 pieces=hep87,domino", NULL, NULL},
    {GW_TILE, GW_IMPOSSIBLE, "pieces=S4,I4=1 no-flip", "--.----\n.--\n", NULL},
    {GW_TILE, GW_IMPOSSIBLE, "size=2x2", NULL, NULL},
    {GW_TILE, GW_IMPOSSIBLE, "size=3x3 pieces=L3=1,domino=4", NULL, NULL},
    {GW_TILE, GW_OK, "size=2x3", NULL, "AAB\nABB\n"},
    {GW_COLOUR, GW_OK, "", "2 ABAD", NULL},
    {GW_COLOUR, GW_OK, "", "ABAD\n----\n", NULL},
    {GW_COLOUR, GW_INVALID, "", "2 ABAD", "BCDD"},
    {GW_COLOUR, GW_IMPOSSIBLE, "size=3x3 colours=red,blue apart=within=2", NULL, NULL},
    {GW_COLOUR, GW_OK, "map=@colour/hall.csv labelled people=@colour/roster.csv apart=diagonals", NULL, NULL},
    {GW_COLOUR, GW_OK, CLASSROOM "no-versions separate=apart together=partners print=chart,door,register,cards,summary",
     NULL, NULL},
    {GW_COLOUR, GW_OK,
     CLASSROOM "map=@colour/hall.csv reserve=step-free fewest-rooms from=@colour/classroom/last-term.csv", NULL, NULL},
    {GW_COLOUR, GW_OK, CLASSROOM "map=@colour/hall.csv group-by=set fewest-rooms", NULL, NULL},
    {GW_COLOUR, GW_IMPOSSIBLE, CLASSROOM "no-versions separate=apart=9 best-effort", NULL, NULL},
    {GW_COLOUR, GW_OK, "size=9x14 stock=@colour/quilt.csv apart=dye:sides apart=pattern:line=2", NULL, NULL},
    {GW_COLOUR, GW_OK, "map=@colour/school.xlsx all-sheets labelled", NULL, NULL},
    {GW_COLOUR, GW_OK, "size=4x4 fewest apart=diagonals", NULL, NULL},
    {GW_COLOUR, GW_IMPOSSIBLE, "size=3x3 colours=A=6,B=3 best-effort", NULL, NULL},
    {GW_COLOUR, GW_IMPOSSIBLE, "colours=A=3,B=3", "A--.\n..-.\n..-A\n", NULL},
    {GW_COLOUR, GW_IMPOSSIBLE, "colours=3 apart=row apart=column", "A--\n-A-\n--B\n", NULL},
    {GW_COLOUR, GW_OK, "size=2x2 colours=red,blue", NULL, "red blue\nblue red\n"},
    {GW_COLOUR, GW_OK, "size=2x3 stock=@colour/tiles.csv layout=hexagon max-run=2 spread", NULL, NULL},
    {GW_COLOUR, GW_OK, "size=9x25 colours=9 apart=within=2", NULL, NULL},
    {GW_COLOUR, GW_INVALID, "size=3x3 colours=2 max-run=2", NULL, "ABA\nBAB\nABA\n"},
    {GW_COLOUR, GW_OK,
     "map=@colour/cushion.txt colours=navy,gold,ivory,teal,coral apart=diagonals from=@colour/cushion.csv", NULL, NULL},
    {GW_SEAT, GW_OK, "", AIRLINE, NULL},
    {GW_SEAT, GW_INVALID, "", AIRLINE, "...........\n"},
    {GW_SEAT, GW_OK, "map=@seat/coach.txt bookings=@seat/coach-bookings.csv", NULL, NULL},
    {GW_SEAT, GW_OK, "map=@seat/coach.txt bookings=@seat/coach-bookings.csv as-booked", NULL, NULL},
    {GW_SEAT, GW_OK, "map=@seat/a319.txt from=@../tests/released/files/1.0/seats-coach.csv", NULL, NULL},
    {GW_SEAT, GW_IMPOSSIBLE, "passengers=5 best-effort", "AB\n1 --\n2 --\n", NULL},
    {GW_SEAT, GW_INVALID, "", "AB\n1 -- accessible\n2 --\n", "name,needs,seat\nAnn,WCHR,2B\n"},
    {GW_SEAT, GW_OK, "", "AB\n1 --\n", "name,seat\nAnn,1B\n"},
};
const size_t sample_job_count = COUNT_OF(sample_jobs);

static gw_status set_option(gw_job *job, char *name) {
    char *value = strchr(name, '='), path[512];
    if (value)
        *value++ = '\0';
    if (!value || *value != '@')
        return gw_job_set(job, name, value, NULL);
    snprintf(path, sizeof path, "%s/%s", EXAMPLES_FOLDER, value + 1);
    FILE *file = fopen(path, "rb");
    gw_status status = gw_job_load(job, name, value + 1, gw_from_file(file), NULL);
    if (file)
        fclose(file);
    return status;
}

static gw_status run_job(gw_job *job, const sample_job *sample, unsigned formats, gw_result **result,
                         gw_buffer *output) {
    char options[256], *rest = options;
    snprintf(options, sizeof options, "%s", sample->options);
    for (char *option; *options && (option = strsep(&rest, " "));)
        TRY(set_option(job, option));
    if (sample->map)
        TRY(gw_job_load(job, "map", "map", gw_from_text(sample->map), NULL));
    gw_status status = sample->answer ? gw_check(job, "answer", gw_from_text(sample->answer), result, NULL)
                                      : gw_solve(job, result, NULL);
    for (gw_format format = GW_TEXT; *result && format <= (gw_result_count(*result) ? GW_JSON : GW_PNG); format++)
        if (formats >> format & 1)
            TRY(gw_result_write(*result, format, gw_to_buffer(output), NULL));
    return status;
}

gw_status run_sample(const sample_job *sample, unsigned formats, gw_watch_function *watch, void *context,
                     gw_buffer *output) {
    gw_job *job;
    gw_result *result = NULL;
    gw_buffer dropped = {0};
    TRY(gw_job_new(sample->kind, &job));
    gw_job_watch(job, watch, context);
    gw_status status = run_job(job, sample, formats, &result, output ? output : &dropped);
    gw_job_free(job);
    gw_result_free(result);
    gw_buffer_free(&dropped);
    return status;
}
