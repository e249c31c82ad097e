/* Lettering a tiling. A piece that is the only one of its kind goes first, and takes its own letter, or one that no
 * other piece has. The rest take the first letter that none of their neighbours has so far. */
#include <string.h>

#include "tile/answer.h"

/* Bit k is the k-th of A to Z, then a to z. */
typedef uint64_t letter_set;
enum { CAPITALS = 26, LETTERS = 52 };

static letter_set set_of(char mark) {
    return mark < 'A' ? 0 : (letter_set)1 << (mark < 'a' ? mark - 'A' : mark - 'a' + CAPITALS);
}

static letter_set letters_beside(const tile_answer *self, tile_piece piece) {
    const tile_problem *problem = self->problem;
    const shape *form = &problem->stock.forms[piece.form].shape;
    size_t width = problem->width, size = tile_map_size(problem);
    uint32_t left = piece.cell % problem->width - form->cells[0].column;
    letter_set beside = 0;
    for (uint32_t i = 0; i < form->area; i++) {
        size_t cell = tile_piece_cell(problem, piece, i), column = left + form->cells[i].column;
        beside |= cell >= width ? set_of(self->letters[cell - width]) : 0;
        beside |= cell + width < size ? set_of(self->letters[cell + width]) : 0;
        beside |= column > 0 ? set_of(self->letters[cell - 1]) : 0;
        beside |= column + 1 < width ? set_of(self->letters[cell + 1]) : 0;
    }
    return beside;
}

/* Paints the piece in the first of `choices`, and returns that as a set; or 0 if there is none. */
static letter_set paint(tile_answer *self, tile_piece piece, letter_set choices) {
    if (!choices)
        return 0;
    int k = __builtin_ctzll(choices);
    char letter = (char)(k < CAPITALS ? 'A' + k : 'a' + k - CAPITALS);
    for (uint32_t i = 0, area = self->problem->stock.forms[piece.form].shape.area; i < area; i++)
        self->letters[tile_piece_cell(self->problem, piece, i)] = letter;
    return (letter_set)1 << k;
}

/* Returns the letters that it gave out. */
static letter_set letter_named_pieces(tile_answer *self, tiling laid) {
    const tile_stock *stock = &self->problem->stock;
    letter_set given = 0;
    for (size_t i = 0; i < laid.count; i++) {
        uint32_t kind = stock->forms[laid.pieces[i].form].kind;
        if (self->uses[kind] == 1)
            given |=
                paint(self, laid.pieces[i], set_of(stock->kinds[kind].letter) & ~letters_beside(self, laid.pieces[i]));
    }
    return given;
}

gw_status tile_answer_letter(tile_answer *self, tiling laid, gw_reason *why) {
    const tile_stock *stock = &self->problem->stock;
    const letter_set capitals = ((letter_set)1 << CAPITALS) - 1, all = ((letter_set)1 << LETTERS) - 1;
    memcpy(self->letters, self->problem->map, tile_map_size(self->problem));
    memset(self->uses, 0, stock->kind_count * sizeof *self->uses);
    for (size_t i = 0; i < laid.count; i++)
        self->uses[stock->forms[laid.pieces[i].form].kind]++;
    letter_set reserved = letter_named_pieces(self, laid), given = reserved;
    for (size_t i = 0; i < laid.count; i++) {
        tile_piece piece = laid.pieces[i];
        if (self->letters[piece.cell] != TILE_FREE)
            continue;
        letter_set open = all & ~letters_beside(self, piece);
        letter_set wanted = capitals & ~(self->uses[stock->forms[piece.form].kind] == 1 ? given : reserved);
        if (!open)
            return FAIL(why, GW_BAD_INPUT, GW_CODE_LIMIT,
                        "one piece touches pieces of all 52 letters; draw those already laid with fewer letters");
        given |= paint(self, piece, open & wanted ? open & wanted : open);
    }
    return GW_OK;
}
