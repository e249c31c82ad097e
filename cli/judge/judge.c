/* `gridwright judge`: build a solution, run it on the suite, shrink what breaks it, and report. */
#include <sched.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "commands.h"
#include "help.h"
#include "inputs.h"
#include "judge/build.h"
#include "judge/findings.h"
#include "report.h"

enum { OUTPUT_LIMIT_BYTES = 16 << 20, SANITIZED_SLOWNESS = 5, SANITIZED_BULK = 4, MOST_INPUT_BYTES = 1 << 20 };

typedef struct judging {
    const arguments *given;
    solution tried;
    uint64_t seed, workers;
    build built;
    runner files;
    judgement found;
} judging;

static uint64_t core_count(void) {
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return (uint64_t)CPU_COUNT(&allowed);
#endif
    return (uint64_t)sysconf(_SC_NPROCESSORS_ONLN);
}

static gw_status read_options(judging *self, gw_reason *why) {
    const arguments *given = self->given;
    const char *seconds = arguments_value(given, "time-limit"), *format = arguments_value(given, "format");
    bool has_command = given->before_dashes != SIZE_MAX, sanitize = arguments_has(given, "sanitize");
    char *end = "";
    TRY(arguments_problem(given, 0, &self->tried.problem, why));
    if (has_command ? given->before_dashes != 1 || given->operand_count < 2 : given->operand_count != 2)
        return REFUSE(why,
                      "give one source file after the problem, or -- and then a command; see gridwright judge --help");
    if (has_command && sanitize)
        return REFUSE(why, "--sanitize needs a C or C++ source to compile, not a command");
    if (format && strcmp(format, "json") != 0 && strcmp(format, "text") != 0)
        return REFUSE(why, "--format is '%.80s'; for judge it must be text or json", format);
    uint64_t megabytes = self->tried.problem->megabytes;
    double limit = seconds ? strtod(seconds, &end) : self->tried.problem->seconds;
    if (seconds && (*end || end == seconds || !(limit >= 0 && limit <= 1e6)))
        return REFUSE(why, "--time-limit is '%.80s'; it must be seconds, such as 2 or 0.5", seconds);
    self->workers = core_count();
    TRY(arguments_number(given, "memory-limit", 1, 1 << 20, &megabytes, why));
    TRY(arguments_number(given, "seed", 0, UINT64_MAX, &self->seed, why));
    TRY(arguments_number(given, "threads", 1, 256, &self->workers, why));
    self->tried.limits =
        (run_limits){(limit > 0 ? limit : 1e6) * (sanitize ? SANITIZED_SLOWNESS : 1),
                     (megabytes << 20) * (sanitize ? SANITIZED_BULK : 1), megabytes << 20, OUTPUT_LIMIT_BYTES};
    self->tried.words = has_command ? given->operands + 1 : self->built.words;
    return GW_OK;
}

static gw_status judge_one(judging *self, const char *path, gw_reason *why) {
    static char text[MOST_INPUT_BYTES];
    input_file file;
    size_t size = 0;
    trial result;
    gw_status status = input_open(&file, path, false, why);
    for (ptrdiff_t got;
         status == GW_OK && (got = file.source.read(file.source.context, text + size, sizeof text - size)) > 0;)
        size += (size_t)got;
    input_close(&file);
    TRY(status);
    TRY(gw_contest_validate(self->tried.problem, gw_from_bytes(text, size), why));
    TRY(trial_run(&self->tried, &self->files, text, size, &result, why));
    self->found.tests = 1;
    self->found.slowest = result.run.seconds;
    return judgement_keep(&self->found, &result, text, size, &self->files, why);
}

static gw_status judge(judging *self, gw_reason *why) {
    const arguments *given = self->given;
    judgement *found = &self->found;
    TRY(read_options(self, why));
    TRY(runner_open(&self->files, why));
    runner_catch_signals();
    setenv("ASAN_OPTIONS", "detect_leaks=0", 0); /* judges do not mind leaks */
    if (self->tried.words == self->built.words)
        TRY(build_source(&self->built, given->operands[1], arguments_has(given, "sanitize"), &self->files,
                         &found->worst, why));
    if (found->worst.verdict == COMPILE_ERROR)
        return GW_OK;
    if (arguments_has(given, "input"))
        return judge_one(self, arguments_value(given, "input"), why);
    TRY(judge_suite(&self->tried, self->seed, (unsigned)self->workers, found, why));
    found->first_size = found->input.size;
    return found->worst.verdict == ACCEPTED ? GW_OK : judge_shrink(&self->tried, &self->files, found, why);
}

static int run_judge(const arguments *given) {
    const char *format = arguments_value(given, "format");
    bool as_json = format && strcmp(format, "json") == 0;
    judging self = {.given = given, .files = {-1, -1}};
    gw_reason why;
    if (!given->operand_count && !as_json) {
        help_usage(given->command, stderr);
        return 2;
    }
    gw_status status = judge(&self, &why);
    build_remove(&self.built);
    runner_close(&self.files);
    runner_obey_signal();
    if (status == GW_OK)
        status = findings_report(given, &self.tried, &self.found, as_json, &why);
    gw_buffer_free(&self.found.input);
    gw_buffer_free(&self.found.output);
    return status == GW_OK ? self.found.worst.verdict != ACCEPTED : report(&why, as_json);
}

const command judge_command = {
    .name = "judge",
    .summary = "test your own contest solution, and get the smallest input that breaks it",
    .usage = "judge PROBLEM [options] SOURCE\njudge PROBLEM [options] -- COMMAND...\n",
    .examples = "gridwright judge abcd mine.cpp\n"
                "gridwright judge lshapes --sanitize --save failing mine.c\n"
                "gridwright judge airline --time-limit 2 -- java Main\n",
    .details = "PROBLEM is {problems}. SOURCE is a .c, .cpp or .py file; C and C++ are compiled with -O2 "
               "-DONLINE_JUDGE. The exit status is 0 if it is accepted, and 1 if not.\n"
               "This is no sandbox: the solution runs as you, with your files and your network. Judge only code that "
               "you trust.\n",
    .options =
        (const gw_option[]){
            {"time-limit", GW_OPTION_SECONDS, "S", "{seconds}", "CPU seconds a test; 0 is no limit", false},
            {"memory-limit", GW_OPTION_INTEGER, "MB", "{megabytes}", "memory, and the size of the stack", false},
            {"sanitize", GW_OPTION_FLAG, NULL, NULL,
             "compile so that bad indices and undefined behaviour stop the program, and allow 5 times the time and 4 "
             "times "
             "the memory",
             false},
            {"seed", GW_OPTION_INTEGER, "N", "0", "other random tests", false},
            {"input", GW_OPTION_FILE, "FILE", NULL, "run this one input, instead of the suite", false},
            {"save", GW_OPTION_TEXT, "DIR", NULL, "keep the failing input, the output and a right answer there", false},
            {"threads", GW_OPTION_INTEGER, "N", "all cores", "tests to run at once", false},
            {"format", GW_OPTION_TEXT, "F", "text", "text or json", false},
            {0},
        },
    .run = run_judge,
};
