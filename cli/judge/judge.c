/* `gridwright judge`: build a solution, run it on the suite, shrink what breaks it, and report. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "commands.h"
#include "help.h"
#include "inputs.h"
#include "judge/descendants.h"
#include "judge/findings.h"
#include "judge/interrupts.h"
#include "judge/machine.h"
#include "judge/startup.h"
#include "judge/status_line.h"
#include "report.h"

/* The solution is one source file, or after "--" all the words of a command. */
enum { PROBLEM_OPERAND, SOLUTION_OPERAND };

enum {
    MOST_SECONDS = 1000 * 1000,
    MOST_MEGABYTES = 1 << 20,
    MOST_WORKERS = 256,
    MOST_INPUT_BYTES = MEGABYTE,
    MOST_OUTPUT_BYTES = 16 * MEGABYTE,
};

/* A solution may be asleep or waiting for so many times its CPU limit, and so many seconds more. */
enum { IDLE_FACTOR = 3, IDLE_GRACE_SECONDS = 2 };

typedef struct judging {
    const arguments *given;
    solution tried;
    examination asked;
    gw_buffer only_input;
    build built;
    runner files;
    judgement found;
    sanitizer_pass sanitized;
} judging;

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

    bool as_json;
    return arguments_text_or_json(given, &as_json, why);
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
        .idle_seconds = IDLE_FACTOR * seconds + IDLE_GRACE_SECONDS,
        .memory = megabytes * MEGABYTE,
        .stack = megabytes * MEGABYTE,
        .output = MOST_OUTPUT_BYTES,
    };
    return GW_OK;
}

/* Reads as much as fits. No valid input is that long, so the validator refuses one that was cut. */
static gw_status read_input(const char *path, gw_buffer *text, gw_reason *why) {
    static char bytes[MOST_INPUT_BYTES];
    *text = (gw_buffer){.bytes = bytes};

    input_file file;
    gw_status status = input_open(&file, path, false, why);
    while (status == GW_OK) {
        ptrdiff_t got = file.source.read(file.source.context, bytes + text->size, sizeof bytes - text->size);
        if (got < 0)
            status = FAIL(why, GW_IO_ERROR, GW_CODE_READ, "%.300s: cannot read it: %s", file.name, strerror(errno));
        if (got <= 0)
            break;
        text->size += (size_t)got;
    }

    input_close(&file);
    return status;
}

static gw_status read_examination(judging *self, gw_reason *why) {
    const arguments *given = self->given;
    uint64_t workers = core_count();
    TRY(arguments_number(given, "threads", 1, MOST_WORKERS, &workers, why));
    TRY(arguments_number(given, "seed", 0, UINT64_MAX, &self->asked.seed, why));
    self->asked.asked_at = wall_seconds();
    self->asked.workers = (unsigned)workers;
    self->asked.needs_all_tests = arguments_has(given, "all-tests");

    const char *path = arguments_value(given, "input");
    if (!path)
        return GW_OK;

    gw_buffer *input = &self->only_input;
    TRY(read_input(path, input, why));
    self->asked.only_input = input;
    return gw_contest_validate(self->tried.problem, gw_from_bytes(input->bytes, input->size), why);
}

static gw_status read_arguments(judging *self, gw_reason *why) {
    const arguments *given = self->given;
    TRY(arguments_problem(given, PROBLEM_OPERAND, &self->tried.problem, why));
    TRY(check_usage(given, why));
    TRY(read_limits(given, self->tried.problem, &self->tried.limits, why));
    return read_examination(self, why);
}

static gw_status prepare_to_run(judging *self, gw_reason *why) {
    TRY(runner_open(&self->files, why));
    interrupts_defer();
    descendants_adopt_orphans();
    return GW_OK;
}

static gw_status prepare_command(judging *self, gw_reason *why) {
    /* It may have been built with the sanitizers, and judges do not mind leaks. */
    setenv("ASAN_OPTIONS", "detect_leaks=0", 0);

    solution *tried = &self->tried;
    tried->words = (const char *const *)&self->given->operands[SOLUTION_OPERAND];
    return startup_of_command(tried->words[0], tried->limits, &self->files, &tried->startup, why);
}

static gw_status prepare_source(judging *self, gw_reason *why) {
    solution *tried = &self->tried;
    tried->source = self->given->operands[SOLUTION_OPERAND];
    tried->is_sanitized = arguments_has(self->given, "sanitize");
    tried->words = self->built.words;

    recipe wanted = {.is_sanitized = tried->is_sanitized, .memory = tried->limits.memory};
    TRY(build_choose_language(tried->source, &wanted.written_in, why));
    if (tried->is_sanitized && !wanted.written_in->sanitizer_flags)
        return REFUSE(why, "--sanitize is for C and C++; drop it");
    if (tried->is_sanitized)
        tried->limits = sanitizers_prepare(tried->limits);

    status_line_show("compiling");
    TRY(build_source(&self->built, tried->source, wanted, &self->files, &self->found.worst, why));
    if (self->found.worst.verdict == COMPILE_ERROR)
        return GW_OK;
    return startup_of_source(self->built.made_by, tried->limits, &self->files, &tried->startup, why);
}

static gw_status judge(judging *self, gw_reason *why) {
    TRY(read_arguments(self, why));
    TRY(prepare_to_run(self, why));
    if (arguments_have_dashes(self->given))
        TRY(prepare_command(self, why));
    else
        TRY(prepare_source(self, why));

    if (self->found.worst.verdict == COMPILE_ERROR)
        return GW_OK;
    TRY(examine(&self->tried, &self->asked, &self->files, &self->found, why));

    recipe made_by = self->built.made_by;
    bool can_be_sanitized = made_by.written_in && made_by.written_in->sanitizer_flags;
    if (!can_be_sanitized || made_by.is_sanitized)
        return GW_OK;
    return sanitizer_pass_run(&self->sanitized, &self->tried, made_by, &self->asked, &self->found, &self->files, why);
}

static gw_status print_findings(const judging *self, bool as_json, gw_reason *why) {
    findings told = {.given = self->given, .tried = &self->tried, .found = &self->found, .sanitized = &self->sanitized};

    const recipe *made_by = &self->built.made_by;
    if (made_by->dialect > 0)
        told.unusual_dialect = made_by->written_in->dialects[made_by->dialect];

    if (as_json)
        return findings_print_json(&told, why);
    return findings_print_text(&told, why);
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

    status_line_clear();
    build_remove(&self.built);
    runner_close(&self.files);
    interrupt_obey();

    if (status == GW_OK)
        status = print_findings(&self, as_json, &why);

    bool is_accepted = self.found.worst.verdict == ACCEPTED;
    judgement_free(&self.found);
    judgement_free(&self.sanitized.found);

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
        .help = "reject C or C++ for a bad index or undefined behaviour, and allow it 5 times the time and "
                "4 times the memory",
    },
    {
        .name = "all-tests",
        .type = GW_OPTION_FLAG,
        .help = "the whole suite, however slowly the solution starts, and under the sanitizers too",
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
                "gridwright judge airline Seats.java\n"
                "gridwright judge abcd --time-limit 2 -- node mine.js\n",
    .details = "PROBLEM is {problems}. SOURCE is a .c, .cpp, .py, .java, .rs or .go file. The exit status is 0 if it "
               "is accepted, and 1 if not.\n"
               "C and C++ are compiled with -O2 -DONLINE_JUDGE, and run again under the sanitizers, whose findings are "
               "warnings. A runtime's start-up is not charged to the solution.\n"
               "This is no sandbox: the solution runs as you, with your files and your network. Judge only code that "
               "you trust.\n",
    .options = options,
    .run = run_judge,
};
