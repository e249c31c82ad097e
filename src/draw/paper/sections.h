/* Each kind of section on paper: its style, and its pages. */
#ifndef DRAW_PAPER_SECTIONS_H
#define DRAW_PAPER_SECTIONS_H

#include "draw/paper/page.h"

void chart_write_style(writer *out);
gw_status chart_write_pages(paper *sheets, const printout_section *section, gw_reason *why);

void list_write_style(writer *out);
gw_status list_write_pages(paper *sheets, const printout_section *section, gw_reason *why);

void cards_write_style(writer *out);
void cards_write_pages(paper *sheets, const printout_section *section);

#endif
