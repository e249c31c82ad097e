/* Lettering a tiling. A piece that is the only one of its kind goes first, and takes its own letter, or one that no
 * other piece has. The rest take the first letter that none of their neighbours has so far. */
#include <string.h>

#include "grid/neighbours.h"
#include "tile/answer.h"

/* Bit k is the k-th of A to Z, then a to z. */
typedef uint64_t letter_set;
enum { CAPITAL_COUNT = 26, LETTER_COUNT = 52 };

static const letter_set all_capitals = ((letter_set)1 << CAPITAL_COUNT) - 1;
static const letter_set all_letters = ((letter_set)1 << LETTER_COUNT) - 1;

/* The set of just this letter. The marks that are not letters all come before 'A', and give the empty set. */
static letter_set set_of(char mark) {
    if (mark < 'A')
        return 0;

    int index = mark < 'a' ? mark - 'A' : mark - 'a' + CAPITAL_COUNT;
    return (letter_set)1 << index;
}

static char letter_at(int index) {
    return (char)(index < CAPITAL_COUNT ? 'A' + index : 'a' + index - CAPITAL_COUNT);
}

/* The letters that touch a piece which has none yet itself. */
static letter_set letters_beside(const tile_answer *self, tile_piece piece) {
    const tile_problem *problem = self->problem;
    const shape *form = &problem->stock.forms[piece.form].shape;
    size_t size = tile_map_size(problem);
    uint32_t width = problem->width;
    uint32_t left = piece.cell % width - form->cells[0].column;
    letter_set beside = 0;

    for (uint32_t i = 0; i < form->area; i++) {
        size_t cell = tile_piece_cell(problem, piece, i);
        uint32_t column = left + form->cells[i].column;

#pragma GCC unroll 4
        for (grid_side side = 0; side < SQUARE_SIDES; side++) {
            /* A step back from the first cell or column wraps round, and so is out of range too. */
            size_t next_cell = cell + (size_t)square_offset(side, width);
            uint32_t next_column = column + (uint32_t)square_steps[side].across;
            bool is_inside = square_steps[side].across ? next_column < width : next_cell < size;
            if (is_inside)
                beside |= set_of(self->letters[next_cell]);
        }
    }
    return beside;
}

/* Paints the piece in the first of `choices`, and returns the set of that one letter. */
static letter_set paint(tile_answer *self, tile_piece piece, letter_set choices) {
    assert(choices);
    int index = __builtin_ctzll(choices);
    char letter = letter_at(index);

    /* These are copied out, since the compiler must assume that a store to a byte could change them. */
    const shape form = self->problem->stock.forms[piece.form].shape;
    const size_t width = self->problem->width;
    char *corner = self->letters + piece.cell - form.cells[0].column;

    for (uint32_t i = 0; i < form.area; i++)
        corner[form.cells[i].row * width + form.cells[i].column] = letter;
    return (letter_set)1 << index;
}

static uint32_t kind_of(const tile_answer *self, tile_piece piece) {
    return self->problem->stock.forms[piece.form].kind;
}

static void count_uses(tile_answer *self, tiling laid) {
    memset(self->uses, 0, self->problem->stock.kind_count * sizeof *self->uses);
    for (size_t i = 0; i < laid.count; i++)
        self->uses[kind_of(self, laid.pieces[i])]++;
}

/* Gives each piece that is the only one of its kind its own letter, if it has one and no neighbour has taken it.
 * Returns the letters that it gave out. */
static letter_set letter_named_pieces(tile_answer *self, tiling laid) {
    const tile_stock *stock = &self->problem->stock;
    letter_set given = 0;

    for (size_t i = 0; i < laid.count; i++) {
        tile_piece piece = laid.pieces[i];
        uint32_t kind = kind_of(self, piece);
        if (self->uses[kind] != 1)
            continue;

        letter_set own = set_of(stock->kinds[kind].letter);
        bool may_be_taken = self->problem->laid_count > 0 || (own & given);
        if (may_be_taken)
            own &= ~letters_beside(self, piece);
        if (own)
            given |= paint(self, piece, own);
    }
    return given;
}

/* A piece prefers a capital that is not `reserved`; the only one of its kind prefers a capital that is quite unused. */
static gw_status letter_other_pieces(tile_answer *self, tiling laid, letter_set reserved, gw_reason *why) {
    letter_set given = reserved;

    for (size_t i = 0; i < laid.count; i++) {
        tile_piece piece = laid.pieces[i];
        if (self->letters[piece.cell] != TILE_FREE)
            continue;

        letter_set allowed = all_letters & ~letters_beside(self, piece);
        if (!allowed)
            return FAIL(why, GW_BAD_INPUT, GW_CODE_LIMIT,
                        "one piece touches pieces of all 52 letters; draw those already laid with fewer letters");

        bool is_only_one = self->uses[kind_of(self, piece)] == 1;
        letter_set avoided = is_only_one ? given : reserved;
        letter_set preferred = allowed & all_capitals & ~avoided;
        given |= paint(self, piece, preferred ? preferred : allowed);
    }
    return GW_OK;
}

gw_status tile_answer_letter(tile_answer *self, tiling laid, gw_reason *why) {
    memcpy(self->letters, self->problem->map, tile_map_size(self->problem));
    count_uses(self, laid);

    letter_set reserved = letter_named_pieces(self, laid);
    return letter_other_pieces(self, laid, reserved, why);
}
