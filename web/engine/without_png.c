/* Stands in for src/draw/png.c: a browser has its own PNG encoder, so the page does not carry libpng. */
#include "draw/render.h"

gw_status render_png(const picture *drawing, writer *out, gw_reason *why) {
    (void)drawing, (void)out;
    return FAIL(why, GW_BAD_INPUT, GW_CODE_OPTION, "this build has no PNG; draw the SVG on a canvas");
}
