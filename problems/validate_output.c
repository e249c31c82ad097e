/* An output validator in the Kattis protocol. Its arguments are INPUT ANSWER FEEDBACK_DIR, and the output to judge is
 * standard input. It exits with 42 for a right output, 43 for a wrong one, and 1 for the jury's fault. */
#include "problem.h"

static gw_status judge(const char *input_path, FILE *output_file, gw_reason *why) {
    FILE *input_file = fopen(input_path, "rb");
    reader input = reader_open("the input", gw_from_file(input_file));
    reader output = reader_open("the output", gw_from_file(output_file));
    reader_fill(&input, SIZE_MAX);
    scanner given = scan_start(&input, GW_BAD_INPUT, false);
    gw_status status = RULES.check(&given, &output, why);
    if (input.error || output.error)
        status = reader_status(input.error ? &input : &output, why);
    reader_close(&input);
    reader_close(&output);
    if (input_file)
        fclose(input_file);
    return status;
}

int main(int count, char **words) {
    gw_reason why;
    char path[4096];
    if (count < 4) {
        fputs("usage: checker INPUT ANSWER FEEDBACK_DIR < OUTPUT\n", stderr);
        return 1;
    }
    FILE *answer = fopen(words[2], "rb");
    gw_status status = judge(words[1], answer, &why);
    if (answer)
        fclose(answer);
    if (status != GW_OK) {
        fprintf(stderr, "the jury's input or answer is wrong: %s\n", why.message);
        return 1;
    }
    status = judge(words[1], stdin, &why);
    snprintf(path, sizeof path, "%s/judgemessage.txt", words[3]);
    FILE *message = fopen(path, "w");
    if (message) {
        fprintf(message, "%s\n", status == GW_OK ? "right" : why.message);
        fclose(message);
    }
    return status == GW_OK ? 42 : status == GW_INVALID ? 43 : 1;
}
