#include "protocols.h"

#include <assert.h>
#include <string.h>

#include "contest.h"
#include "inputs.h"
#include "phrase.h"
#include "report.h"

enum { TESTLIB_RIGHT = 0, TESTLIB_WRONG = 1, TESTLIB_MALFORMED = 2, TESTLIB_FAILURE = 3 };
enum { KATTIS_RIGHT = 42, KATTIS_WRONG = 43, KATTIS_FAILURE = 1 };

enum { REPORT_PATH_SIZE = 4096 };

typedef enum finding { FOUND_RIGHT, FOUND_WRONG, FOUND_MALFORMED, FOUND_JURY_FAULT } finding;

static const struct {
    const char *prefix;  /* of the line on standard error */
    const char *outcome; /* in testlib's XML */
    int testlib_status, kattis_status;
} findings[] = {
    [FOUND_RIGHT] = {"ok", "accepted", TESTLIB_RIGHT, KATTIS_RIGHT},
    [FOUND_WRONG] = {"wrong answer", "wrong-answer", TESTLIB_WRONG, KATTIS_WRONG},
    [FOUND_MALFORMED] = {"wrong output format", "presentation-error", TESTLIB_MALFORMED, KATTIS_WRONG},
    [FOUND_JURY_FAULT] = {"FAIL", "fail", TESTLIB_FAILURE, KATTIS_FAILURE},
};

/* What a checker is asked to do, whichever protocol asked. */
typedef struct check_request {
    const char *input, *output;
    const char *answer; /* the jury's, or NULL */
    bool wants_report, wants_xml;
    char report[REPORT_PATH_SIZE];
} check_request;

static bool speaks_kattis(const arguments *given) {
    return arguments_value_is(given, "protocol", "kattis");
}

gw_status protocol_expect_known(const arguments *given, gw_reason *why) {
    const char *protocol = arguments_value(given, "protocol");
    if (protocol && !speaks_kattis(given) && strcmp(protocol, "testlib") != 0)
        return REFUSE(why, "--protocol is '%.80s'; it must be testlib or kattis", protocol);
    return GW_OK;
}

int protocol_failure_status(const arguments *given) {
    return speaks_kattis(given) ? KATTIS_FAILURE : TESTLIB_FAILURE;
}

gw_status protocol_validate(const arguments *given, const gw_problem *problem, int *exit_status, gw_reason *why) {
    gw_status status = gw_contest_validate(problem, gw_from_file(stdin), why);
    if (status == GW_OK) {
        *exit_status = speaks_kattis(given) ? KATTIS_RIGHT : TESTLIB_RIGHT;
        return GW_OK;
    }
    if (status != GW_BAD_INPUT)
        return status;

    fprintf(stderr, "FAIL %s\n", why->message);
    *exit_status = speaks_kattis(given) ? KATTIS_WRONG : TESTLIB_FAILURE;
    return GW_OK;
}

/* Kattis may add the problem's own flags after the three names. They are ignored. */
static gw_status read_kattis_request(char *const *files, size_t count, check_request *request, gw_reason *why) {
    if (count < 3)
        return REFUSE(why, "the checker takes INPUT ANSWER FEEDBACK_DIR, and the output on standard input");

    *request = (check_request){.input = files[0], .output = "-", .answer = files[1], .wants_report = true};
    snprintf(request->report, sizeof request->report, "%s/judgemessage.txt", files[2]);
    return GW_OK;
}

static gw_status read_testlib_request(char *const *files, size_t count, bool wants_xml, check_request *request,
                                      gw_reason *why) {
    if (count < 2 || count > 4)
        return REFUSE(why, "the checker takes INPUT OUTPUT [ANSWER [REPORT [-appes]]]");

    *request = (check_request){.input = files[0], .output = files[1], .wants_xml = wants_xml};
    if (count >= 3)
        request->answer = files[2];
    if (count == 4) {
        request->wants_report = true;
        snprintf(request->report, sizeof request->report, "%s", files[3]);
    }
    return GW_OK;
}

static gw_status read_request(const arguments *given, check_request *request, gw_reason *why) {
    assert(given->operand_count >= FIRST_OWN_OPERAND);
    char *const *files = given->operands + FIRST_OWN_OPERAND;
    size_t count = given->operand_count - FIRST_OWN_OPERAND;

    if (speaks_kattis(given))
        return read_kattis_request(files, count, request, why);
    return read_testlib_request(files, count, arguments_has(given, "appes"), request, why);
}

static finding check_sources(const gw_problem *problem, gw_source input, gw_source output, gw_reason *why) {
    gw_status status = gw_contest_check(problem, input, output, why);
    if (status == GW_OK)
        return FOUND_RIGHT;
    if (status != GW_INVALID)
        return FOUND_JURY_FAULT;
    return gw_reason_code(why) == GW_CODE_MALFORMED ? FOUND_MALFORMED : FOUND_WRONG;
}

static finding check_files(const gw_problem *problem, const char *input_path, const char *output_path, gw_reason *why) {
    input_file input = {0};
    input_file output = {0};

    finding found;
    if (input_open(&input, input_path, true, why) != GW_OK)
        found = FOUND_JURY_FAULT;
    else if (input_open(&output, output_path, false, why) != GW_OK)
        found = FOUND_MALFORMED;
    else
        found = check_sources(problem, input.source, output.source, why);

    input_close(&input);
    input_close(&output);
    return found;
}

/* The jury's answer is checked as any other is, and first, so that no contestant is blamed for a broken test. */
static finding check_answer_and_output(const gw_problem *problem, const check_request *request, gw_reason *fault) {
    if (request->answer && check_files(problem, request->input, request->answer, fault) != FOUND_RIGHT)
        return FOUND_JURY_FAULT;
    return check_files(problem, request->input, request->output, fault);
}

static phrase describe_finding(finding found, const gw_reason *fault) {
    phrase message = {0};
    if (found == FOUND_RIGHT)
        phrase_add(&message, "every rule is kept");
    else if (found == FOUND_JURY_FAULT)
        phrase_add(&message, "the jury's input or answer is wrong: %s", fault->message);
    else
        phrase_add(&message, "%s", fault->message);
    return message;
}

static void write_xml(FILE *file, finding found, const char *message) {
    fprintf(file, "<?xml version=\"1.0\" encoding=\"utf-8\"?><result outcome = \"%s\">", findings[found].outcome);
    for (; *message; message++) {
        if (strchr("<>&\"", *message))
            fprintf(file, "&#%d;", *message);
        else
            fputc(*message, file);
    }
    fputs("</result>\n", file);
}

static bool write_report(const check_request *request, finding found, const char *message) {
    FILE *file = fopen(request->report, "w");
    if (!file)
        return false;

    if (request->wants_xml)
        write_xml(file, found, message);
    else
        fprintf(file, "%s\n", message);

    bool is_written = !ferror(file);
    bool is_closed = fclose(file) == 0;
    return is_written && is_closed;
}

gw_status protocol_check(const arguments *given, const gw_problem *problem, int *exit_status, gw_reason *why) {
    check_request request;
    TRY(read_request(given, &request, why));

    gw_reason fault;
    finding found = check_answer_and_output(problem, &request, &fault);
    phrase message = describe_finding(found, &fault);

    fprintf(stderr, "%s %s\n", findings[found].prefix, message.text);
    *exit_status = speaks_kattis(given) ? findings[found].kattis_status : findings[found].testlib_status;

    if (request.wants_report && !write_report(&request, found, message.text))
        return FAIL(why, GW_IO_ERROR, GW_CODE_WRITE, "cannot write %.300s; check its folder", request.report);
    return GW_OK;
}
