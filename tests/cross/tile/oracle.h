/* Tiling, in the plainest way, with none of the library's code. */
#ifndef CROSS_TILE_ORACLE_H
#define CROSS_TILE_ORACLE_H

#include <stdbool.h>
#include <stdint.h>

enum { MOST_SIDE = 40, MOST_AREA = 40, MOST_KINDS = 14, MOTIONS = 8, ANY = 1 << 20, MOST_TILINGS = 1500 };
enum { FREE = '-', OUTSIDE = '.' };

typedef struct point {
    int row, column;
} point;

typedef struct patch {
    int area;
    point cells[MOST_AREA];
} patch;

typedef struct piece_kind {
    patch forms[MOTIONS]; /* each in reading order, from (0, 0) */
    int form_count, least, most;
} piece_kind;

typedef struct sketch {
    int height, width;
    char marks[MOST_SIDE + 1][MOST_SIDE + 1];
} sketch;

typedef struct puzzle {
    sketch map;
    piece_kind kinds[MOST_KINDS];
    int kind_count;
    bool flips, rotates, partial;
} puzzle;

/* OUTSIDE for a point that is not on it. */
char mark_at(const sketch *drawing, point at);

/* The kind that has this shape as a form, or -1. */
int kind_of(const puzzle *job, const patch *shape);

/* Adds a kind with this shape, and quantities of 0, unless there is one. Returns it, or -1 if the stock is full. */
int add_kind(puzzle *job, const patch *shape);

/* A tiling is known by a hash of its pieces, and its class by the least such hash among its images. */
typedef struct known_tiling {
    uint64_t hash, class_hash;
} known_tiling;

typedef struct tilings {
    bool is_whole; /* false if there are too many, or the search was too long */
    int count, class_count;
    known_tiling all[MOST_TILINGS];
} tilings;

void find_all_tilings(const puzzle *job, tilings *found);

/* The most free cells that a partial tiling can cover, where no piece is owed; or -1 if the search was too long. */
int find_most_covered(const puzzle *job);

/* NULL if there is no such tiling. */
const known_tiling *look_up_tiling(const tilings *found, uint64_t hash);

/* Reads rows up to an empty line or the end, and moves past them. */
sketch take_sketch(const char **text);

/* Is it a right answer? If so, `*hash` is its tiling's. */
bool is_tiling(const puzzle *job, const sketch *answer, uint64_t *hash);

#endif
