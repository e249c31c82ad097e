/* An input validator in the Kattis protocol: exits with 42 if standard input is a valid input, else with 43. */
#include "problem.h"

int main(void) {
    gw_reason why;
    reader input = reader_open("the input", gw_from_file(stdin));
    reader_fill(&input, SIZE_MAX);
    scanner given = scan_start(&input, GW_BAD_INPUT, true);
    bool is_valid = reader_status(&input, &why) == GW_OK && RULES.validate(&given, &why) == GW_OK;
    if (!is_valid)
        fprintf(stderr, "%s\n", why.message);
    reader_close(&input);
    return is_valid ? 42 : 43;
}
