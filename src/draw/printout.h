/* A printout whose pages are handed to different people. A job describes its sections, and draw/paper/ lays them out.
 */
#ifndef DRAW_PRINTOUT_H
#define DRAW_PRINTOUT_H

#include "draw/picture.h"

typedef enum section_kind {
    SECTION_CHART,
    SECTION_LIST,
    SECTION_NOTICE,  /* a list to be read on a wall, in type as large as costs no page */
    SECTION_SIGNING, /* a list whose last column is a box to sign */
    SECTION_CARDS,
} section_kind;

/* The columns of the list that cards are made from. */
enum { CARD_PLACE, CARD_NAME, CARD_REMARK, CARD_COLUMNS };

typedef struct printout_section {
    section_kind kind;

    /* These head each of its pages, under the picture's title. */
    const char *room; /* may be NULL */
    const char *name;
    const char *remark; /* may be NULL */
    bool has_verdict;   /* a reason may say what somebody needs, so it is not for every reader */

    bool may_share_page; /* with the section before it, which is for the same reader */

    /* Of a chart. */
    const panel *chart;
    legend_entry *legend;
    size_t legend_count;

    /* Of any other kind. It has a row at least. */
    picture_list list;
} printout_section;

#endif
