/* The pages of a printout. Lengths are in points.
 *
 * The pages are broken here, and not by the browser, so that each has its heading and can say which page it is. What
 * is put on one fits both papers: A4 is the narrower, and Letter the shorter. */
#ifndef DRAW_PAPER_PAGE_H
#define DRAW_PAPER_PAGE_H

#include "base/writer.h"
#include "draw/printout.h"
#include "draw/typeset.h"

/* Within margins of 12 mm, less a little for rounding. */
enum { PAGE_SHORT_SIDE = 524, PAGE_LONG_SIDE = 718 };

typedef struct paper {
    const picture *drawing;
    writer *out;
    bool has_open_page;
    unsigned height_left; /* on the open page, for a section that may share it */
} paper;

/* Which of its section's pages one is. */
typedef struct page_label {
    size_t index, count;
    bool is_sideways;
} page_label;

/* The style of pages and their headings. */
void page_write_style(writer *out);

/* The size of a section's pages below their heading. */
unsigned page_width(bool is_sideways);
unsigned page_height(const paper *self, const printout_section *section, bool is_sideways);

/* Ends any page that is open, and starts one with its heading. */
void paper_start_page(paper *self, const printout_section *section, page_label label);
void paper_end_page(paper *self);

/* For a section that shares the open page: the height left below its heading, which may be 0; and that heading. */
unsigned page_shared_height(const paper *self, const printout_section *section);
void page_share(paper *self, const printout_section *section);

#endif
