/* What a terminal shows round a picture's panels: titles and lists. */
#ifndef DRAW_TERMINAL_LISTS_H
#define DRAW_TERMINAL_LISTS_H

#include "draw/render.h"

void terminal_write_title(const char *title, terminal window, writer *out);

/* Those that are meant for a terminal, each after a blank line. */
void terminal_write_lists(const picture *drawing, terminal window, writer *out);

#endif
