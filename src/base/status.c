#include "gridwright/status.h"

int gw_exit_status(gw_status status) {
    switch (status) {
    case GW_OK:
        return 0;
    case GW_IMPOSSIBLE:
    case GW_INVALID:
        return 1;
    case GW_BAD_INPUT:
        return 2;
    case GW_UNDECIDED:
    case GW_CANCELLED:
        return 3;
    default:
        return 4;
    }
}

const char *gw_version(void) {
    return GW_VERSION;
}
