#include "format/tile/scene.h"

#include "draw/palette.h"
#include "format/text/letter.h"

enum { MOST_NAMED_KINDS = 40, ASCII_CHARACTERS = 128 };

typedef struct tiling_scene {
    const tile_input *given;
    const tile_answer *answer;
    const char *listed_letters; /* NULL unless it is a contact sheet */
    char *row;
} tiling_scene;

/* The tints are places in the palette. They differ among A to E, and among the twelve letters of the pentominoes. */
static size_t tint_of(char letter) {
    enum { LETTERS = 26, TINT_OF_NO_LETTER = 8 };
    static const uint8_t tints[LETTERS] = {0, 1, 2, 3,  6,  4, 13, 14, 8, 5, 15, 0, 16,  /* A to M */
                                           1, 3, 2, 19, 17, 6, 3,  6,  9, 5, 11, 7, 10}; /* N to Z */

    if (letter >= 'A' && letter <= 'Z')
        return tints[letter - 'A'];
    if (letter >= 'a' && letter <= 'z')
        return LETTERS + (size_t)tints[letter - 'a'];
    return TINT_OF_NO_LETTER;
}

static picture_cell cell_of(char letter) {
    if (letter == TILE_NO_CELL)
        return (picture_cell){.look = LOOK_NOTHING};
    if (letter == TILE_FREE)
        return (picture_cell){.look = LOOK_EMPTY};

    return (picture_cell){
        .fill = palette_distinct(tint_of(letter)),
        .look = LOOK_FILLED,
        .piece = (uint8_t)letter,
        .label = text_of_letter(letter),
    };
}

static const char *letters_of(const panel *part, uint32_t row) {
    const tiling_scene *self = part->source;
    const tile_problem *problem = &self->given->problem;
    if (self->listed_letters)
        return self->listed_letters + part->index * tile_map_size(problem) + (size_t)row * problem->width;

    if (tile_answer_exists(self->answer))
        rows_copy(&self->answer->rows, (grid_span){row, 0, problem->width}, self->row);
    else
        tile_problem_row(problem, row, self->row);
    return self->row;
}

static void fill_row(const panel *part, uint32_t row, picture_cell *cells) {
    const tiling_scene *self = part->source;
    const char *letters = letters_of(part, row);
    picture_cell known[ASCII_CHARACTERS] = {{0}};

    for (uint32_t column = 0; column < part->width; column++) {
        char letter = *text_of_letter(letters[column]);
        picture_cell *cell = &known[(int)letter];
        if (!cell->look)
            *cell = cell_of(letter);
        cells[column] = *cell;
        if (cell->look == LOOK_FILLED)
            continue;

        /* The day's date shows through the calendar. */
        const map_place *place = map_place_at(self->given->region, row, column);
        if (place)
            cells[column] = (picture_cell){.look = LOOK_EMPTY, .label = place->label};
    }
}

/* How often a kind is used. Where that is not known, it is named once. */
static uint64_t uses_of(const tile_answer *answer, uint32_t kind, const picture *drawing) {
    if (!tile_answer_exists(answer) || drawing->reason->status != GW_OK)
        return 1;
    if (tile_answer_is_held(answer))
        return answer->uses[kind];

    const tile_problem *problem = answer->problem;
    return problem->stock.kind_count == 1 ? problem->free_count / problem->stock.kinds[kind].area : 1;
}

static gw_status describe_stock(const tiling_scene *self, picture *drawing, gw_reason *why) {
    const tile_problem *problem = &self->given->problem;
    const tile_stock *stock = &problem->stock;

    const char *pieces = "";
    for (uint32_t k = 0; k < MIN(stock->kind_count, MOST_NAMED_KINDS); k++) {
        uint64_t uses = uses_of(self->answer, k, drawing);
        const char *name = stock->kinds[k].name;
        const char *comma = *pieces ? ", " : "";
        if (uses > 1)
            TRY_PRINT(pieces, drawing->memory, why, "%s%s%" PRIu64 " \xC3\x97 %.40s", pieces, comma, uses, name);
        else if (uses == 1)
            TRY_PRINT(pieces, drawing->memory, why, "%s%s%.40s", pieces, comma, name);
    }

    const char *others = stock->kind_count > MOST_NAMED_KINDS ? " and more" : "";
    TRY_PRINT(drawing->subtitle, drawing->memory, why, "%" PRIu64 " cells: %s%s", problem->free_count, pieces, others);
    return GW_OK;
}

static gw_status add_panels(tiling_scene *self, size_t count, picture *drawing, gw_reason *why) {
    const tile_problem *problem = &self->given->problem;
    TRY_NEW(drawing->panels, count, drawing->memory, why);
    drawing->panel_count = count;

    for (uint32_t i = 0; i < count; i++) {
        panel *part = &drawing->panels[i];
        *part = (panel){
            .height = problem->height,
            .width = problem->width,
            .fill_row = fill_row,
            .source = self,
            .index = i,
        };
        if (drawing->is_contact_sheet)
            TRY_PRINT(part->title, drawing->memory, why, "%" PRIu32, i + 1);
    }
    return GW_OK;
}

gw_status tile_draw(const tile_input *given, const tile_answer *answer, picture *drawing, gw_reason *why) {
    tiling_scene *self;
    TRY_NEW(self, 1, drawing->memory, why);
    *self = (tiling_scene){.given = given, .answer = answer, .listed_letters = drawing->listed_letters};
    TRY_NEW(self->row, given->problem.width, drawing->memory, why);

    drawing->style = STYLE_PIECES;
    drawing->is_contact_sheet = given->question == ASK_LIST && drawing->reason->status == GW_OK;
    size_t count = 1;
    drawing->title = "Tiling";
    if (drawing->is_contact_sheet) {
        count = drawing->listed_count;
        TRY_PRINT(drawing->title, drawing->memory, why, "%zu tiling%s", count, PLURAL(count));
    }

    TRY(add_panels(self, count, drawing, why));
    return describe_stock(self, drawing, why);
}
