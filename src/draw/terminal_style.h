/* Switching a terminal's styles. */
#ifndef DRAW_TERMINAL_STYLE_H
#define DRAW_TERMINAL_STYLE_H

/* A style is switched on by START_STYLE, then its parts with ';' between them, then END_STYLE. */
#define START_STYLE "\033["
#define END_STYLE "m"
#define BOLD "1"
#define UNDERLINED "4"
#define REVERSED "7"
#define INK "38;5;%u"
#define BACKGROUND "48;5;%u"
#define PLAIN_STYLE START_STYLE "0" END_STYLE

#endif
