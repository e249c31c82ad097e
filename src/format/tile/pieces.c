#include "format/tile/pieces.h"

#include "base/number.h"
#include "format/text/plain_writer.h"
#include "format/text/quantity.h"
#include "gridwright/options.h"
#include "tile/catalogue.h"

gw_status piece_entry_parse(text_span text, const char *where, uint64_t line, text_span *name, piece_entry *entry,
                            gw_reason *why) {
    *entry = (piece_entry){.has_quantity = memchr(text.bytes, '=', text.size) != NULL};
    *name = text_trim(text_take_until(&text, '='));
    if (!name->size)
        return FAIL_AT(why, GW_BAD_INPUT, where, line, GW_CODE_PIECES,
                       "a piece has no name; write NAME or NAME=QUANTITY");
    if (entry->has_quantity && !quantity_parse(text, &entry->least, &entry->most))
        return FAIL_AT(why, GW_BAD_INPUT, where, line, GW_CODE_QUANTITY,
                       "'%.*s' is not a quantity for %.*s; write a number, MIN..MAX or any", SPAN_SHOWN(text),
                       SPAN_SHOWN(*name));
    return GW_OK;
}

typedef struct chooser {
    piece_entry *entries;
    size_t count, capacity;
    name_index names;
    tile_stock *stock;
    pool *owner;
} chooser;

/* Is `other` this shape, in some position that the stock allows? */
static bool is_same_piece(const tile_stock *stock, const shape *one, const shape *other) {
    grid_point room[CATALOGUE_MOST_CELLS];
    for (shape_motion motion = 0; motion < MOTION_COUNT && one->area == other->area && one->area <= COUNT_OF(room);
         motion++) {
        shape moved = shape_moved(one, motion, room);
        if (stock_allows(stock, motion) && shape_equals(&moved, other))
            return true;
    }
    return false;
}

/* A later entry replaces one of the same name, and one of the same shape that came from a set. */
static gw_status choose(chooser *self, piece_entry entry, gw_reason *why) {
    uint32_t number;
    for (size_t i = 0; i < self->count; i++)
        if (self->entries[i].is_from_set && is_same_piece(self->stock, &entry.drawn, &self->entries[i].drawn))
            self->entries[i] = (piece_entry){.has_quantity = true};
    TRY(name_index_add(&self->names, text_of(entry.name), self->owner, &number, why));
    TRY_GROW(self->entries, self->capacity, self->names.count, self->owner, why);
    const piece_entry *old = number < self->count ? &self->entries[number] : NULL;
    if (old && old->name && !entry.is_from_set) { /* "L5,L5" is two of them */
        entry.least = (old->has_quantity ? old->least : 1) + (entry.has_quantity ? entry.least : 1);
        uint64_t most = old->has_quantity ? old->most : 1, more = entry.has_quantity ? entry.most : 1;
        entry.most = most > STOCK_ANY - more ? STOCK_ANY : most + more;
        entry.has_quantity = true;
    }
    self->entries[number] = entry;
    self->count = self->names.count;
    return GW_OK;
}

static gw_status choose_rectangle(chooser *self, text_span name, piece_entry entry, bool *found, gw_reason *why) {
    uint64_t height, width;
    grid_point *cells;
    const char *rest = entry.name = pool_text(self->owner, name.bytes, name.size);
    if (!rest)
        return pool_failure(self->owner, why);
    *found = take_number(&rest, &height) && (*rest | 0x20) == 'x' && parse_number(rest + 1, &width) && height && width;
    if (!*found)
        return GW_OK;
    if (height > SHAPE_MOST_CELLS / width)
        return FAIL(why, GW_BAD_INPUT, GW_CODE_LIMIT,
                    "the piece %.80s is past the limit of %d cells; use a coarser grid", entry.name, SHAPE_MOST_CELLS);
    TRY_NEW(cells, (size_t)(height * width), self->owner, why);
    for (uint32_t i = 0; i < height * width; i++)
        cells[i] = (grid_point){i / (uint32_t)width, i % (uint32_t)width};
    entry.drawn = shape_from_cells(cells, (uint32_t)(height * width));
    return choose(self, entry, why);
}

static gw_status refuse_name(text_span name, const piece_list *drawn, pool *owner, gw_reason *why) {
    const char *known[256] = {"tetrominoes", "pentominoes", "hexominoes"},
               *typed = pool_text(owner, name.bytes, name.size);
    size_t count = 3;
    if (!typed)
        return pool_failure(owner, why);
    for (size_t i = 0; i < drawn->names.count && count < 100; i++)
        known[count++] = drawn->names.names[i];
    for (size_t i = 0; catalogue_piece(i); i++)
        known[count++] = catalogue_piece(i)->name;
    const char *closest = gw_closest_name(typed, known, count);
    return FAIL(why, GW_BAD_INPUT, GW_CODE_PIECES,
                "--pieces has '%.80s', which is no piece; %s%s%s--list-pieces draws them all", typed,
                closest ? "did you mean " : "", closest ? closest : "", closest ? "? " : "");
}

static gw_status choose_named(chooser *self, text_span name, piece_entry entry, const piece_list *drawn,
                              gw_reason *why) {
    uint32_t number;
    bool found = false;
    if (name_index_find(&drawn->names, name, &number)) {
        piece_entry own = drawn->entries[number];
        entry.name = own.name;
        entry.drawn = own.drawn;
        return choose(self, entry.has_quantity ? entry : own, why);
    }
    const named_piece *piece;
    for (size_t i = 0; (piece = catalogue_piece(i)); i++) {
        entry.is_from_set = piece->set && text_spans_same(name, text_of(piece->set));
        if (entry.is_from_set ? piece->other_hand && self->stock->flips : !text_spans_same(name, text_of(piece->name)))
            continue;
        grid_point *room;
        TRY_NEW(room, CATALOGUE_MOST_CELLS, self->owner, why);
        entry.name = piece->name;
        entry.drawn = catalogue_shape(piece, room);
        TRY(choose(self, entry, why));
        found = true;
    }
    entry.is_from_set = false;
    if (!found)
        TRY(choose_rectangle(self, name, entry, &found, why));
    return found ? GW_OK : refuse_name(name, drawn, self->owner, why);
}

gw_status pieces_read(const char *list, const piece_list *drawn, pool *owner, tile_stock *stock, gw_reason *why) {
    chooser self = {.stock = stock, .owner = owner};
    bool lacks_quantity = false;
    for (uint32_t i = 0; i < drawn->names.count && !list; i++)
        TRY(choose(&self, drawn->entries[i], why));
    for (text_span rest = text_of(list ? list : self.count ? "" : "L3"), name; text_trim(rest).size;) {
        piece_entry entry;
        TRY(piece_entry_parse(text_take_until(&rest, ','), "--pieces", 0, &name, &entry, why));
        TRY(choose_named(&self, name, entry, drawn, why));
    }
    for (const piece_entry *entry = self.entries; self.count && entry < self.entries + self.count; entry++) {
        lacks_quantity |= !entry->has_quantity;
        TRY(stock_add(stock, entry->name, &entry->drawn, entry->has_quantity ? entry->least : 1,
                      entry->has_quantity ? entry->most : 1, owner, why));
    }
    if (!stock->kind_count)
        return FAIL(why, GW_BAD_INPUT, GW_CODE_PIECES, "there are no pieces; give at least one a quantity above 0");
    if (stock->kind_count == 1 && lacks_quantity) {
        stock->kinds->least = 0;
        stock->kinds->most = STOCK_ANY;
    }
    return GW_OK;
}

static void write_piece(const char *name, const shape *drawn, writer *out) {
    write_printable(out, text_of(name));
    write_byte(out, '\n');
    for (uint32_t row = 0; row < drawn->height; row++) {
        for (uint32_t column = 0; column < drawn->width; column++)
            write_byte(out, shape_has(drawn, row, column) ? '#' : '.');
        write_byte(out, '\n');
    }
    write_byte(out, '\n');
}

void pieces_write_catalogue(const piece_list *drawn, writer *out) {
    for (size_t i = 0; catalogue_piece(i); i++) {
        grid_point room[CATALOGUE_MOST_CELLS];
        shape piece = catalogue_shape(catalogue_piece(i), room);
        write_piece(catalogue_piece(i)->name, &piece, out);
    }
    for (uint32_t i = 0; i < drawn->names.count; i++)
        write_piece(drawn->entries[i].name, &drawn->entries[i].drawn, out);
}
