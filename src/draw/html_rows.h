/* The "Row by row" list on a pattern's page, to sew or lay from. */
#ifndef DRAW_HTML_ROWS_H
#define DRAW_HTML_ROWS_H

#include "base/writer.h"
#include "draw/picture.h"

/* The rules that it needs in the page's <style>. */
extern const char html_rows_style[];

gw_status html_write_rows(const picture *drawing, writer *out, gw_reason *why);

#endif
