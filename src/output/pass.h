/* Writing a result out. */
#ifndef OUTPUT_PASS_H
#define OUTPUT_PASS_H

#include "draw/render.h"
#include "output/view.h"

/* As gw_result_write_all. */
gw_status pass_write(const view *shown, const gw_output *outputs, size_t count, gw_reason *why);

/* As gw_result_show. */
gw_status pass_show(const view *shown, terminal window, gw_sink sink, gw_reason *why);

#endif
