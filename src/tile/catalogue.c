#include "tile/catalogue.h"

#define FOUR "tetrominoes"
#define FIVE "pentominoes"
#define SIX "hexominoes"

/* Each is drawn as its letter reads. Hexominoes have no agreed letters, so they are numbered, flattest first. */
static const named_piece pieces[] = {
    {"monomino", "#", NULL, false},         {"domino", "##", NULL, false},
    {"I3", "#/#/#", NULL, false},           {"L3", "#/##", NULL, false},
    {"I4", "#/#/#/#", FOUR, false},         {"O4", "##/##", FOUR, false},
    {"T4", "###/.#", FOUR, false},          {"S4", ".##/##", FOUR, false},
    {"Z4", "##/.##", FOUR, true},           {"L4", "#/#/##", FOUR, false},
    {"J4", ".#/.#/##", FOUR, true},         {"F5", ".##/##/.#", FIVE, false},
    {"F5m", "##/.##/.#", FIVE, true},       {"I5", "#/#/#/#/#", FIVE, false},
    {"L5", "#/#/#/##", FIVE, false},        {"L5m", ".#/.#/.#/##", FIVE, true},
    {"N5", ".#/.#/##/#", FIVE, false},      {"N5m", "#/#/##/.#", FIVE, true},
    {"P5", "##/##/#", FIVE, false},         {"P5m", "##/##/.#", FIVE, true},
    {"T5", "###/.#/.#", FIVE, false},       {"U5", "#.#/###", FIVE, false},
    {"V5", "#/#/###", FIVE, false},         {"W5", "#/##/.##", FIVE, false},
    {"X5", ".#/###/.#", FIVE, false},       {"Y5", ".#/##/.#/.#", FIVE, false},
    {"Y5m", "#/##/#/#", FIVE, true},        {"Z5", "##/.#/.##", FIVE, false},
    {"Z5m", ".##/.#/##", FIVE, true},       {"hex1", "######", SIX, false},
    {"hex2", "#####/#", SIX, false},        {"hex2m", "#####/....#", SIX, true},
    {"hex3", "#####/.#", SIX, false},       {"hex3m", "#####/...#", SIX, true},
    {"hex4", "#####/..#", SIX, false},      {"hex5", "####/...##", SIX, false},
    {"hex5m", ".####/##", SIX, true},       {"hex6", "###/..###", SIX, false},
    {"hex6m", "..###/###", SIX, true},      {"hex7", "####/##", SIX, false},
    {"hex7m", "####/..##", SIX, true},      {"hex8", "####/#.#", SIX, false},
    {"hex8m", "####/.#.#", SIX, true},      {"hex9", "####/#..#", SIX, false},
    {"hex10", "####/.##", SIX, false},      {"hex11", "###/#.##", SIX, false},
    {"hex11m", ".###/##.#", SIX, true},     {"hex12", "###/.###", SIX, false},
    {"hex12m", ".###/###", SIX, true},      {"hex13", "###/###", SIX, false},
    {"hex14", "####/#/#", SIX, false},      {"hex14m", "####/...#/...#", SIX, true},
    {"hex15", "####/.#/.#", SIX, false},    {"hex15m", "####/..#/..#", SIX, true},
    {"hex16", "###/..##/..#", SIX, false},  {"hex16m", ".###/##/.#", SIX, true},
    {"hex17", "###/..##/...#", SIX, false}, {"hex17m", ".###/##/#", SIX, true},
    {"hex18", "###/..#/..##", SIX, false},  {"hex18m", ".###/.#/##", SIX, true},
    {"hex19", "##/.###/.#", SIX, false},    {"hex19m", "..##/###/..#", SIX, true},
    {"hex20", "##/.###/..#", SIX, false},   {"hex20m", "..##/###/.#", SIX, true},
    {"hex21", "##/.###/...#", SIX, false},  {"hex21m", "..##/###/#", SIX, true},
    {"hex22", "##/.##/..##", SIX, false},   {"hex22m", "..##/.##/##", SIX, true},
    {"hex23", "#/####/#", SIX, false},      {"hex24", "#/####/.#", SIX, false},
    {"hex24m", "...#/####/..#", SIX, true}, {"hex25", "#/####/..#", SIX, false},
    {"hex25m", "...#/####/.#", SIX, true},  {"hex26", "#/####/...#", SIX, false},
    {"hex26m", "...#/####/#", SIX, true},   {"hex27", ".#/####/.#", SIX, false},
    {"hex28", ".#/####/..#", SIX, false},   {"hex28m", "..#/####/.#", SIX, true},
    {"hex29", "###/##/#", SIX, false},      {"hex30", "###/##/.#", SIX, false},
    {"hex30m", "###/.##/.#", SIX, true},    {"hex31", "###/#.#/#", SIX, false},
    {"hex31m", "###/#.#/..#", SIX, true},   {"hex32", "###/.#/##", SIX, false},
    {"hex32m", "###/.#/.##", SIX, true},    {"hex33", "##/###/.#", SIX, false},
    {"hex34", "##/###/..#", SIX, false},    {"hex34m", ".##/###/#", SIX, true},
    {"hex35", "##/.##/##", SIX, false},
};

const named_piece *catalogue_piece(size_t index) {
    return index < COUNT_OF(pieces) ? &pieces[index] : NULL;
}

shape catalogue_shape(const named_piece *piece, grid_point room[CATALOGUE_MOST_CELLS]) {
    grid_point at = {0, 0};
    uint32_t area = 0;
    for (const char *mark = piece->drawing; *mark; mark++) {
        if (*mark == '#')
            room[area++] = at;
        at = *mark == '/' ? (grid_point){at.row + 1, 0} : (grid_point){at.row, at.column + 1};
    }
    return shape_from_cells(room, area);
}
