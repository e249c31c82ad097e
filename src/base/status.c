#include "gridwright/status.h"

enum { EXIT_YES = 0, EXIT_NO = 1, EXIT_BAD_INPUT = 2, EXIT_UNDECIDED = 3, EXIT_TROUBLE = 4 };

int gw_exit_status(gw_status status) {
    switch (status) {
    case GW_OK:
        return EXIT_YES;
    case GW_IMPOSSIBLE:
    case GW_INVALID:
        return EXIT_NO;
    case GW_BAD_INPUT:
        return EXIT_BAD_INPUT;
    case GW_UNDECIDED:
    case GW_CANCELLED:
        return EXIT_UNDECIDED;
    default:
        return EXIT_TROUBLE;
    }
}

const char *gw_version(void) {
    return GW_VERSION;
}
