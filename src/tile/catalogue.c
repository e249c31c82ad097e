#include "tile/catalogue.h"

static const char tetrominoes[] = "tetrominoes";
static const char pentominoes[] = "pentominoes";
static const char hexominoes[] = "hexominoes";

/* Each is drawn as its letter reads. Hexominoes have no agreed letters, so they are numbered, flattest first. */
static const named_piece pieces[] = {
    {.name = "monomino", .drawing = "#"},
    {.name = "domino", .drawing = "##"},
    {.name = "I3", .drawing = "#/#/#"},
    {.name = "L3", .drawing = "#/##"},

    {.name = "I4", .drawing = "#/#/#/#", .set = tetrominoes},
    {.name = "O4", .drawing = "##/##", .set = tetrominoes},
    {.name = "T4", .drawing = "###/.#", .set = tetrominoes},
    {.name = "S4", .drawing = ".##/##", .set = tetrominoes},
    {.name = "Z4", .drawing = "##/.##", .set = tetrominoes, .other_hand = true},
    {.name = "L4", .drawing = "#/#/##", .set = tetrominoes},
    {.name = "J4", .drawing = ".#/.#/##", .set = tetrominoes, .other_hand = true},

    {.name = "F5", .drawing = ".##/##/.#", .set = pentominoes},
    {.name = "F5m", .drawing = "##/.##/.#", .set = pentominoes, .other_hand = true},
    {.name = "I5", .drawing = "#/#/#/#/#", .set = pentominoes},
    {.name = "L5", .drawing = "#/#/#/##", .set = pentominoes},
    {.name = "L5m", .drawing = ".#/.#/.#/##", .set = pentominoes, .other_hand = true},
    {.name = "N5", .drawing = ".#/.#/##/#", .set = pentominoes},
    {.name = "N5m", .drawing = "#/#/##/.#", .set = pentominoes, .other_hand = true},
    {.name = "P5", .drawing = "##/##/#", .set = pentominoes},
    {.name = "P5m", .drawing = "##/##/.#", .set = pentominoes, .other_hand = true},
    {.name = "T5", .drawing = "###/.#/.#", .set = pentominoes},
    {.name = "U5", .drawing = "#.#/###", .set = pentominoes},
    {.name = "V5", .drawing = "#/#/###", .set = pentominoes},
    {.name = "W5", .drawing = "#/##/.##", .set = pentominoes},
    {.name = "X5", .drawing = ".#/###/.#", .set = pentominoes},
    {.name = "Y5", .drawing = ".#/##/.#/.#", .set = pentominoes},
    {.name = "Y5m", .drawing = "#/##/#/#", .set = pentominoes, .other_hand = true},
    {.name = "Z5", .drawing = "##/.#/.##", .set = pentominoes},
    {.name = "Z5m", .drawing = ".##/.#/##", .set = pentominoes, .other_hand = true},

    {.name = "hex1", .drawing = "######", .set = hexominoes},
    {.name = "hex2", .drawing = "#####/#", .set = hexominoes},
    {.name = "hex2m", .drawing = "#####/....#", .set = hexominoes, .other_hand = true},
    {.name = "hex3", .drawing = "#####/.#", .set = hexominoes},
    {.name = "hex3m", .drawing = "#####/...#", .set = hexominoes, .other_hand = true},
    {.name = "hex4", .drawing = "#####/..#", .set = hexominoes},
    {.name = "hex5", .drawing = "####/...##", .set = hexominoes},
    {.name = "hex5m", .drawing = ".####/##", .set = hexominoes, .other_hand = true},
    {.name = "hex6", .drawing = "###/..###", .set = hexominoes},
    {.name = "hex6m", .drawing = "..###/###", .set = hexominoes, .other_hand = true},
    {.name = "hex7", .drawing = "####/##", .set = hexominoes},
    {.name = "hex7m", .drawing = "####/..##", .set = hexominoes, .other_hand = true},
    {.name = "hex8", .drawing = "####/#.#", .set = hexominoes},
    {.name = "hex8m", .drawing = "####/.#.#", .set = hexominoes, .other_hand = true},
    {.name = "hex9", .drawing = "####/#..#", .set = hexominoes},
    {.name = "hex10", .drawing = "####/.##", .set = hexominoes},
    {.name = "hex11", .drawing = "###/#.##", .set = hexominoes},
    {.name = "hex11m", .drawing = ".###/##.#", .set = hexominoes, .other_hand = true},
    {.name = "hex12", .drawing = "###/.###", .set = hexominoes},
    {.name = "hex12m", .drawing = ".###/###", .set = hexominoes, .other_hand = true},
    {.name = "hex13", .drawing = "###/###", .set = hexominoes},
    {.name = "hex14", .drawing = "####/#/#", .set = hexominoes},
    {.name = "hex14m", .drawing = "####/...#/...#", .set = hexominoes, .other_hand = true},
    {.name = "hex15", .drawing = "####/.#/.#", .set = hexominoes},
    {.name = "hex15m", .drawing = "####/..#/..#", .set = hexominoes, .other_hand = true},
    {.name = "hex16", .drawing = "###/..##/..#", .set = hexominoes},
    {.name = "hex16m", .drawing = ".###/##/.#", .set = hexominoes, .other_hand = true},
    {.name = "hex17", .drawing = "###/..##/...#", .set = hexominoes},
    {.name = "hex17m", .drawing = ".###/##/#", .set = hexominoes, .other_hand = true},
    {.name = "hex18", .drawing = "###/..#/..##", .set = hexominoes},
    {.name = "hex18m", .drawing = ".###/.#/##", .set = hexominoes, .other_hand = true},
    {.name = "hex19", .drawing = "##/.###/.#", .set = hexominoes},
    {.name = "hex19m", .drawing = "..##/###/..#", .set = hexominoes, .other_hand = true},
    {.name = "hex20", .drawing = "##/.###/..#", .set = hexominoes},
    {.name = "hex20m", .drawing = "..##/###/.#", .set = hexominoes, .other_hand = true},
    {.name = "hex21", .drawing = "##/.###/...#", .set = hexominoes},
    {.name = "hex21m", .drawing = "..##/###/#", .set = hexominoes, .other_hand = true},
    {.name = "hex22", .drawing = "##/.##/..##", .set = hexominoes},
    {.name = "hex22m", .drawing = "..##/.##/##", .set = hexominoes, .other_hand = true},
    {.name = "hex23", .drawing = "#/####/#", .set = hexominoes},
    {.name = "hex24", .drawing = "#/####/.#", .set = hexominoes},
    {.name = "hex24m", .drawing = "...#/####/..#", .set = hexominoes, .other_hand = true},
    {.name = "hex25", .drawing = "#/####/..#", .set = hexominoes},
    {.name = "hex25m", .drawing = "...#/####/.#", .set = hexominoes, .other_hand = true},
    {.name = "hex26", .drawing = "#/####/...#", .set = hexominoes},
    {.name = "hex26m", .drawing = "...#/####/#", .set = hexominoes, .other_hand = true},
    {.name = "hex27", .drawing = ".#/####/.#", .set = hexominoes},
    {.name = "hex28", .drawing = ".#/####/..#", .set = hexominoes},
    {.name = "hex28m", .drawing = "..#/####/.#", .set = hexominoes, .other_hand = true},
    {.name = "hex29", .drawing = "###/##/#", .set = hexominoes},
    {.name = "hex30", .drawing = "###/##/.#", .set = hexominoes},
    {.name = "hex30m", .drawing = "###/.##/.#", .set = hexominoes, .other_hand = true},
    {.name = "hex31", .drawing = "###/#.#/#", .set = hexominoes},
    {.name = "hex31m", .drawing = "###/#.#/..#", .set = hexominoes, .other_hand = true},
    {.name = "hex32", .drawing = "###/.#/##", .set = hexominoes},
    {.name = "hex32m", .drawing = "###/.#/.##", .set = hexominoes, .other_hand = true},
    {.name = "hex33", .drawing = "##/###/.#", .set = hexominoes},
    {.name = "hex34", .drawing = "##/###/..#", .set = hexominoes},
    {.name = "hex34m", .drawing = ".##/###/#", .set = hexominoes, .other_hand = true},
    {.name = "hex35", .drawing = "##/.##/##", .set = hexominoes},
};

const catalogue small_pieces = {pieces, COUNT_OF(pieces)};

const large_set large_sets[LARGE_SETS] = {
    {.name = "heptominoes", .prefix = "hep", .area = 7},
    {.name = "octominoes", .prefix = "oct", .area = 8},
};

shape catalogue_shape(const named_piece *piece, grid_point buffer[CATALOGUE_MOST_CELLS]) {
    grid_point at = {0, 0};
    uint32_t area = 0;

    for (const char *mark = piece->drawing; *mark; mark++) {
        if (*mark == '#') {
            assert(area < CATALOGUE_MOST_CELLS);
            buffer[area++] = at;
        }

        if (*mark == '/')
            at = (grid_point){at.row + 1, 0};
        else
            at.column++;
    }
    return shape_from_cells(buffer, area);
}
