/* What the ending of an output's name asks for. */
#ifndef CLI_ENDINGS_H
#define CLI_ENDINGS_H

#include <gridwright/gridwright.h>

/* An ending that names no format, such as .out, gives text. One that names a format we do not write is refused. */
gw_status ending_to_format(const char *name, gw_format *format, gw_reason *why);

#endif
