/* --pieces is a list of NAME[=QUANTITY]. A name is looked for among the drawn pieces, then among the catalogue's pieces
 * and sets, and last is read as a rectangle, such as 2x3.
 *
 * A piece that is named again is added to itself, so "L5,L5" is two of them. But a piece that came in a set gives way
 * to any later one of its shape, so "pentominoes,X5=0" is the other eleven. */
#include "format/tile/pieces.h"

#include "base/number.h"
#include "format/text/quantity.h"
#include "gridwright/options.h"
#include "tile/catalogue.h"

#define DEFAULT_PIECE "L3"

gw_status piece_entry_parse(text_span text, const char *where, uint64_t line, text_span *name, piece_entry *entry,
                            gw_reason *why) {
    bool has_quantity = memchr(text.bytes, '=', text.size) != NULL;
    *entry = (piece_entry){.has_quantity = has_quantity, .least = 1, .most = 1};

    *name = text_trim(text_take_until(&text, '='));
    if (!name->size)
        return FAIL_AT(why, GW_BAD_INPUT, where, line, GW_CODE_PIECES,
                       "a piece has no name; write NAME or NAME=QUANTITY");

    if (has_quantity && !quantity_parse(text, &entry->least, &entry->most))
        return FAIL_AT(why, GW_BAD_INPUT, where, line, GW_CODE_QUANTITY,
                       "'%.*s' is not a quantity for %.*s; write a number, MIN..MAX or any", SPAN_SHOWN(text),
                       SPAN_SHOWN(*name));
    return GW_OK;
}

typedef struct chooser {
    piece_list chosen;
    const piece_list *drawn;
    const tile_stock *stock; /* only for how its pieces may be moved */
    pool *owner;
    catalogue grown[LARGE_SETS]; /* each is empty until a name asks for it */
} chooser;

/* What is left of an entry that has given way: it has no name, and its quantity is 0. */
static const piece_entry withdrawn = {.has_quantity = true};

/* Is `listed`, which is from the catalogue, this shape in some position that the stock allows? */
static bool is_same_piece(const tile_stock *stock, const shape *one, const shape *listed) {
    if (one->area != listed->area)
        return false;

    grid_point cells[CATALOGUE_MOST_CELLS];
    assert(one->area <= COUNT_OF(cells));
    for (shape_motion motion = 0; motion < MOTION_COUNT; motion++) {
        shape moved = shape_moved(one, motion, cells);
        if (stock_allows(stock, motion) && shape_equals(&moved, listed))
            return true;
    }
    return false;
}

static void withdraw_from_sets(chooser *self, const shape *drawn) {
    for (uint32_t i = 0; i < self->chosen.names.count; i++) {
        piece_entry *earlier = &self->chosen.entries[i];
        if (earlier->is_from_set && is_same_piece(self->stock, drawn, &earlier->drawn))
            *earlier = withdrawn;
    }
}

static void add_quantity(piece_entry *entry, const piece_entry *earlier) {
    entry->has_quantity = true;
    entry->least += earlier->least;
    if (entry->most > STOCK_ANY - earlier->most)
        entry->most = STOCK_ANY;
    else
        entry->most += earlier->most;
}

static gw_status choose(chooser *self, piece_entry entry, gw_reason *why) {
    /* A set's piece can meet its like from a set only under its own name, which is replaced below. */
    if (!entry.is_from_set)
        withdraw_from_sets(self, &entry.drawn);

    piece_list *chosen = &self->chosen;
    uint32_t count_before = chosen->names.count;
    uint32_t number;
    TRY(name_index_add(&chosen->names, text_of(entry.name), self->owner, &number, why));
    TRY_GROW(chosen->entries, chosen->capacity, chosen->names.count, self->owner, why);

    bool is_chosen_already = number < count_before && chosen->entries[number].name != NULL;
    if (is_chosen_already && !entry.is_from_set)
        add_quantity(&entry, &chosen->entries[number]);
    chosen->entries[number] = entry;
    return GW_OK;
}

/* A quantity in the list overrides the one in the piece file. */
static gw_status choose_drawn(chooser *self, const piece_entry *in_file, piece_entry entry, gw_reason *why) {
    if (!entry.has_quantity)
        return choose(self, *in_file, why);

    entry.name = in_file->name;
    entry.drawn = in_file->drawn;
    return choose(self, entry, why);
}

static gw_status choose_listed(chooser *self, const named_piece *piece, piece_entry entry, gw_reason *why) {
    grid_point *cells;
    TRY_NEW(cells, CATALOGUE_MOST_CELLS, self->owner, why);

    entry.name = piece->name;
    entry.drawn = catalogue_shape(piece, cells);
    return choose(self, entry, why);
}

/* Chooses the piece of this name, or every piece in the set of this name. */
static gw_status choose_from(chooser *self, catalogue listed, text_span name, piece_entry entry, bool *found,
                             gw_reason *why) {
    for (const named_piece *piece = listed.pieces; piece < listed.pieces + listed.count; piece++) {
        entry.is_from_set = piece->set && text_spans_same(name, text_of(piece->set));
        if (!entry.is_from_set && !text_spans_same(name, text_of(piece->name)))
            continue;

        /* Where pieces may be flipped, a set has only one of two mirror images. */
        if (entry.is_from_set && piece->other_hand && self->stock->flips)
            continue;

        TRY(choose_listed(self, piece, entry, why));
        *found = true;
    }
    return GW_OK;
}

/* A large set's own name starts with its prefix too. */
static gw_status choose_from_catalogue(chooser *self, text_span name, piece_entry entry, bool *found, gw_reason *why) {
    *found = false;
    for (size_t i = 0; i < LARGE_SETS; i++) {
        text_span prefix = text_of(large_sets[i].prefix);
        if (name.size < prefix.size || !text_spans_same((text_span){name.bytes, prefix.size}, prefix))
            continue;

        if (self->grown[i].count == 0)
            TRY(catalogue_grow(&large_sets[i], self->owner, &self->grown[i], why));
        return choose_from(self, self->grown[i], name, entry, found, why);
    }
    return choose_from(self, small_pieces, name, entry, found, why);
}

/* Reads HEIGHTxWIDTH. */
static bool parse_rectangle(const char *text, uint64_t *height, uint64_t *width) {
    if (!take_number(&text, height))
        return false;
    if (*text != 'x' && *text != 'X')
        return false;
    return parse_number(text + 1, width) && *height > 0 && *width > 0;
}

static gw_status choose_rectangle(chooser *self, uint64_t height, uint64_t width, piece_entry entry, gw_reason *why) {
    if (height > SHAPE_MOST_CELLS / width)
        return FAIL(why, GW_BAD_INPUT, GW_CODE_LIMIT,
                    "the piece %.80s is past the limit of %d cells; use a coarser grid", entry.name, SHAPE_MOST_CELLS);

    uint32_t area = (uint32_t)(height * width);
    grid_point *cells;
    TRY_NEW(cells, area, self->owner, why);
    for (uint32_t i = 0; i < area; i++)
        cells[i] = (grid_point){i / (uint32_t)width, i % (uint32_t)width};

    entry.drawn = shape_from_cells(cells, area);
    return choose(self, entry, why);
}

/* The name that the user most likely meant, or NULL. Of a long piece file only the first names are considered. */
static const char *closest_piece_name(const char *typed, const piece_list *drawn) {
    enum { SET_COUNT = 5, MOST_BEFORE_CATALOGUE = 100, MOST_CANDIDATES = 256 };
    const char *candidates[MOST_CANDIDATES] = {"tetrominoes", "pentominoes", "hexominoes", "heptominoes", "octominoes"};
    size_t count = SET_COUNT;

    for (size_t i = 0; i < drawn->names.count && count < MOST_BEFORE_CATALOGUE; i++)
        candidates[count++] = drawn->names.names[i];
    for (size_t i = 0; i < small_pieces.count; i++) {
        assert(count < MOST_CANDIDATES);
        candidates[count++] = small_pieces.pieces[i].name;
    }

    return gw_closest_name(typed, candidates, count);
}

static gw_status refuse_name(const char *typed, const piece_list *drawn, gw_reason *why) {
    reason_set(why, GW_BAD_INPUT, GW_CODE_PIECES, "--pieces has '%.80s', which is no piece; ", typed);

    bool looks_like_file = strpbrk(typed, "./") != NULL;
    if (looks_like_file) {
        reason_append(why, "a file of pieces goes after --piece-file");
        return GW_BAD_INPUT;
    }

    const char *closest = closest_piece_name(typed, drawn);
    if (closest)
        reason_append(why, "did you mean %s? ", closest);
    reason_append(why, "--list-pieces draws them all, and a file of pieces goes after --piece-file");
    return GW_BAD_INPUT;
}

/* `entry` brings the quantity, and gets its name and shape on the way. */
static gw_status choose_named(chooser *self, text_span name, piece_entry entry, gw_reason *why) {
    uint32_t number;
    if (name_index_find(&self->drawn->names, name, &number))
        return choose_drawn(self, &self->drawn->entries[number], entry, why);

    bool is_in_catalogue;
    TRY(choose_from_catalogue(self, name, entry, &is_in_catalogue, why));
    if (is_in_catalogue)
        return GW_OK;

    entry.name = pool_text(self->owner, name.bytes, name.size);
    if (!entry.name)
        return pool_failure(self->owner, why);

    uint64_t height, width;
    if (parse_rectangle(entry.name, &height, &width))
        return choose_rectangle(self, height, width, entry, why);
    return refuse_name(entry.name, self->drawn, why);
}

static gw_status choose_by_list(chooser *self, const char *list, gw_reason *why) {
    text_span rest = text_of(list);
    while (text_trim(rest).size) {
        text_span item = text_take_until(&rest, ',');
        text_span name;
        piece_entry entry;
        TRY(piece_entry_parse(item, "--pieces", 0, &name, &entry, why));
        TRY(choose_named(self, name, entry, why));
    }
    return GW_OK;
}

static gw_status choose_without_list(chooser *self, gw_reason *why) {
    if (!self->drawn->names.count)
        return choose_by_list(self, DEFAULT_PIECE, why);

    for (uint32_t i = 0; i < self->drawn->names.count; i++)
        TRY(choose(self, self->drawn->entries[i], why));
    return GW_OK;
}

static gw_status fill_stock(const piece_list *chosen, pool *owner, tile_stock *stock, gw_reason *why) {
    bool lacks_quantity = false;
    for (uint32_t i = 0; i < chosen->names.count; i++) {
        const piece_entry *entry = &chosen->entries[i];
        TRY(stock_add(stock, entry->name, &entry->drawn, entry->least, entry->most, owner, why));
        if (!entry->has_quantity)
            lacks_quantity = true;
    }
    if (!stock->kind_count)
        return FAIL(why, GW_BAD_INPUT, GW_CODE_PIECES, "there are no pieces; give at least one a quantity above 0");

    /* Among several pieces, one without a quantity is used once. On its own it is used freely. */
    if (stock->kind_count == 1 && lacks_quantity) {
        stock->kinds[0].least = 0;
        stock->kinds[0].most = STOCK_ANY;
    }
    return GW_OK;
}

gw_status pieces_read(const char *list, const piece_list *drawn, pool *owner, tile_stock *stock, gw_reason *why) {
    chooser self = {.drawn = drawn, .stock = stock, .owner = owner};
    if (list)
        TRY(choose_by_list(&self, list, why));
    else
        TRY(choose_without_list(&self, why));

    return fill_stock(&self.chosen, owner, stock, why);
}
