/* `gridwright judge`: build a solution, run it on the suite, shrink what breaks it, and report. */
#include <sched.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "commands.h"
#include "help.h"
#include "inputs.h"
#include "judge/build.h"
#include "judge/descendants.h"
#include "judge/findings.h"
#include "judge/interrupts.h"
#include "judge/shrink.h"
#include "judge/suite.h"
#include "report.h"

/* The solution is one source file, or after "--" all the words of a command. */
enum { PROBLEM_OPERAND, SOLUTION_OPERAND };

enum {
    MOST_SECONDS = 1000 * 1000,
    MOST_MEGABYTES = 1 << 20,
    MOST_WORKERS = 256,
    MOST_INPUT_BYTES = MEGABYTE,
    MOST_OUTPUT_BYTES = 16 * MEGABYTE,
    SANITIZED_TIME_FACTOR = 5,
    SANITIZED_MEMORY_FACTOR = 4,
};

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

static bool names_one_solution(const arguments *given) {
    if (arguments_have_dashes(given))
        return given->before_dashes == SOLUTION_OPERAND && given->operand_count > SOLUTION_OPERAND;
    return given->operand_count == SOLUTION_OPERAND + 1;
}

static gw_status check_usage(const arguments *given, gw_reason *why) {
    if (!names_one_solution(given))
        return REFUSE(why,
                      "give one source file after the problem, or -- and then a command; see gridwright judge --help");
    if (arguments_have_dashes(given) && arguments_has(given, "sanitize"))
        return REFUSE(why, "--sanitize needs a C or C++ source to compile, not a command");

    const char *format = arguments_value(given, "format");
    if (format && strcmp(format, "json") != 0 && strcmp(format, "text") != 0)
        return REFUSE(why, "--format is '%.80s'; for judge it must be text or json", format);
    return GW_OK;
}

/* Leaves `*seconds` alone if the option was not given. */
static gw_status read_time_limit(const arguments *given, double *seconds, gw_reason *why) {
    const char *text = arguments_value(given, "time-limit");
    if (!text)
        return GW_OK;

    char *end;
    double asked = strtod(text, &end);
    bool is_number = end != text && !*end;
    bool is_in_range = asked >= 0 && asked <= MOST_SECONDS;
    if (!is_number || !is_in_range)
        return REFUSE(why, "--time-limit is '%.80s'; it must be seconds, such as 2 or 0.5", text);

    *seconds = asked > 0 ? asked : MOST_SECONDS;
    return GW_OK;
}

static gw_status read_limits(const arguments *given, const gw_problem *problem, run_limits *limits, gw_reason *why) {
    double seconds = problem->seconds;
    uint64_t megabytes = problem->megabytes;
    TRY(read_time_limit(given, &seconds, why));
    TRY(arguments_number(given, "memory-limit", 1, MOST_MEGABYTES, &megabytes, why));

    *limits = (run_limits){
        .seconds = seconds,
        .memory = megabytes * MEGABYTE,
        .stack = megabytes * MEGABYTE,
        .output = MOST_OUTPUT_BYTES,
    };
    if (arguments_has(given, "sanitize")) {
        limits->seconds *= SANITIZED_TIME_FACTOR;
        limits->memory *= SANITIZED_MEMORY_FACTOR;
    }
    return GW_OK;
}

static gw_status read_arguments(judging *self, gw_reason *why) {
    const arguments *given = self->given;
    TRY(arguments_problem(given, PROBLEM_OPERAND, &self->tried.problem, why));
    TRY(check_usage(given, why));
    TRY(read_limits(given, self->tried.problem, &self->tried.limits, why));
    TRY(arguments_number(given, "seed", 0, UINT64_MAX, &self->seed, why));

    self->workers = core_count();
    return arguments_number(given, "threads", 1, MOST_WORKERS, &self->workers, why);
}

static gw_status prepare_to_run(judging *self, gw_reason *why) {
    TRY(runner_open(&self->files, why));
    interrupts_defer();
    descendants_adopt_orphans();

    /* Judges do not mind leaks. */
    setenv("ASAN_OPTIONS", "detect_leaks=0", 0);
    return GW_OK;
}

/* Finds the command that runs the solution, and builds it if need be. */
static gw_status prepare_solution(judging *self, gw_reason *why) {
    const arguments *given = self->given;
    if (arguments_have_dashes(given)) {
        self->tried.words = &given->operands[SOLUTION_OPERAND];
        return GW_OK;
    }

    const char *source = given->operands[SOLUTION_OPERAND];
    bool sanitize = arguments_has(given, "sanitize");
    self->tried.words = self->built.words;
    return build_source(&self->built, source, sanitize, &self->files, &self->found.worst, why);
}

/* Reads as much as fits. No valid input is that long, so the validator refuses one that was cut. */
static gw_status read_input(const char *path, char text[MOST_INPUT_BYTES], size_t *size, gw_reason *why) {
    input_file file;
    gw_status status = input_open(&file, path, false, why);

    *size = 0;
    while (status == GW_OK) {
        ptrdiff_t got = file.source.read(file.source.context, text + *size, MOST_INPUT_BYTES - *size);
        if (got <= 0)
            break;
        *size += (size_t)got;
    }

    input_close(&file);
    return status;
}

static gw_status judge_on_input(judging *self, const char *path, gw_reason *why) {
    static char text[MOST_INPUT_BYTES];
    size_t size;
    TRY(read_input(path, text, &size, why));
    TRY(gw_contest_validate(self->tried.problem, gw_from_bytes(text, size), why));

    trial result;
    TRY(trial_run(&self->tried, &self->files, text, size, &result, why));

    self->found.tests = 1;
    self->found.slowest = result.run.seconds;
    return judgement_keep(&self->found, &result, text, size, &self->files, why);
}

static gw_status judge_on_suite(judging *self, gw_reason *why) {
    TRY(suite_run(&self->tried, self->seed, (unsigned)self->workers, &self->found, why));
    if (self->found.worst.verdict == ACCEPTED)
        return GW_OK;
    return shrink_failure(&self->tried, &self->files, &self->found, why);
}

static gw_status judge(judging *self, gw_reason *why) {
    TRY(read_arguments(self, why));
    TRY(prepare_to_run(self, why));
    TRY(prepare_solution(self, why));
    if (self->found.worst.verdict == COMPILE_ERROR)
        return GW_OK;

    const char *input = arguments_value(self->given, "input");
    if (input)
        return judge_on_input(self, input, why);
    return judge_on_suite(self, why);
}

static int run_judge(const arguments *given) {
    bool as_json = arguments_value_is(given, "format", "json");
    if (!given->operand_count && !as_json) {
        help_usage(given->command, stderr);
        return gw_exit_status(GW_BAD_INPUT);
    }

    judging self = {.given = given, .files = {.input = -1, .output = -1}};
    gw_reason why;
    gw_status status = judge(&self, &why);

    build_remove(&self.built);
    runner_close(&self.files);
    interrupt_obey();

    if (status == GW_OK && as_json)
        status = findings_print_json(given, &self.tried, &self.found, &why);
    else if (status == GW_OK)
        status = findings_print_text(given, &self.tried, &self.found, &why);

    bool is_accepted = self.found.worst.verdict == ACCEPTED;
    judgement_free(&self.found);

    if (status != GW_OK)
        return report(&why, as_json);
    return gw_exit_status(is_accepted ? GW_OK : GW_INVALID);
}

static const gw_option options[] = {
    {
        .name = "time-limit",
        .type = GW_OPTION_SECONDS,
        .placeholder = "S",
        .default_text = "{seconds}",
        .help = "CPU seconds a test; 0 is no limit",
    },
    {
        .name = "memory-limit",
        .type = GW_OPTION_INTEGER,
        .placeholder = "MB",
        .default_text = "{megabytes}",
        .help = "memory, and the size of the stack",
    },
    {
        .name = "sanitize",
        .type = GW_OPTION_FLAG,
        .help = "compile so that bad indices and undefined behaviour stop the program, and allow 5 times the time and "
                "4 times the memory",
    },
    {
        .name = "seed",
        .type = GW_OPTION_INTEGER,
        .placeholder = "N",
        .default_text = "0",
        .help = "other random tests",
    },
    {
        .name = "input",
        .type = GW_OPTION_FILE,
        .placeholder = "FILE",
        .help = "run this one input, instead of the suite",
    },
    {
        .name = "save",
        .type = GW_OPTION_TEXT,
        .placeholder = "DIR",
        .help = "keep the failing input, the output and a right answer there",
    },
    {
        .name = "threads",
        .type = GW_OPTION_INTEGER,
        .placeholder = "N",
        .default_text = "all cores",
        .help = "tests to run at once",
    },
    {
        .name = "format",
        .type = GW_OPTION_TEXT,
        .placeholder = "F",
        .default_text = "text",
        .help = "text or json",
    },
    {0},
};

const command judge_command = {
    .name = "judge",
    .summary = "test your own contest solution, and get the smallest input that breaks it",
    .usage = "judge PROBLEM [options] SOURCE\n"
             "judge PROBLEM [options] -- COMMAND...\n",
    .examples = "gridwright judge abcd mine.cpp\n"
                "gridwright judge lshapes --sanitize --save failing mine.c\n"
                "gridwright judge airline --time-limit 2 -- java Main\n",
    .details = "PROBLEM is {problems}. SOURCE is a .c, .cpp or .py file; C and C++ are compiled with -O2 "
               "-DONLINE_JUDGE. The exit status is 0 if it is accepted, and 1 if not.\n"
               "This is no sandbox: the solution runs as you, with your files and your network. Judge only code that "
               "you trust.\n",
    .options = options,
    .run = run_judge,
};
