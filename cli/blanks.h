/* A text of help leaves a blank wherever it would otherwise repeat a table:
 *
 *     {problems}, {formats}, {endings}    their names, such as "one, two or three"
 *     {seconds}, {megabytes}              the problems' limits, such as "2 for one, 5 for three, else 1" */
#ifndef CLI_BLANKS_H
#define CLI_BLANKS_H

#include "phrase.h"

/* Braces round anything else stay as they are. */
phrase fill_blanks(const char *text);

#endif
