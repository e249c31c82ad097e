#include "judge/scratch.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "report.h"

gw_status make_scratch_folder(char folder[PATH_MAX], gw_reason *why) {
    const char *place = getenv("TMPDIR");
    if (!place || !*place)
        place = "/tmp";

    snprintf(folder, PATH_MAX, "%s/gridwright-XXXXXX", place);
    if (mkdtemp(folder))
        return GW_OK;

    *folder = '\0';
    return FAIL(why, GW_IO_ERROR, GW_CODE_WRITE, "cannot make a folder in %.300s: %s; set TMPDIR", place,
                strerror(errno));
}
