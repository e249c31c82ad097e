#include "format/map/map_list.h"

#include "format/text/listing.h"
#include "format/xlsx/workbook.h"

enum { MOST_ROOMS_IN_SUMMARY = 3 };

typedef struct list_reader {
    const option_values *options;
    const map_options *how;
    const read_context *context;

    map_list *list;
    size_t capacity;
    name_index names;
    uint64_t area;

    /* A map's notes wait here until it is known to be a room. */
    notes summary, warnings;
    read_context for_one_map;
    size_t rooms_with_summary;
} list_reader;

/* What the rest of the job makes of a sheet. */
typedef enum sheet_use { USE_UNKNOWN, USE_AS_MAP, USE_AS_TABLE } sheet_use;

typedef struct book_reader {
    const input *file;
    workbook book;
    sheet_use *uses; /* one for each sheet */
    listing passed_over, doubtful;
} book_reader;

static void drop_notes(list_reader *self) {
    notes_free(&self->summary);
    notes_free(&self->warnings);
}

/* Every warning may need acting on, but the summary should stay short. */
static void keep_notes(list_reader *self) {
    if (*notes_text(&self->summary))
        self->rooms_with_summary++;
    if (self->rooms_with_summary <= MOST_ROOMS_IN_SUMMARY)
        notes_take(self->context->summary, &self->summary);

    notes_take(self->context->warnings, &self->warnings);
    drop_notes(self);
}

static gw_status add_room(list_reader *self, const map *room, gw_reason *why) {
    map_list *list = self->list;
    if (list->count == OPTIONS_MOST_ROOMS)
        return FAIL_AT(why, GW_BAD_INPUT, room->file, 0, GW_CODE_LIMIT,
                       "this is past the limit of %d rooms; split the job", OPTIONS_MOST_ROOMS);

    self->area += grid_area(&room->grid);
    if (self->area > GRID_MOST_DRAWN_CELLS)
        return FAIL_AT(why, GW_BAD_INPUT, room->file, 0, GW_CODE_LIMIT,
                       "this takes the rooms past the limit of %d cells; split the job", GRID_MOST_DRAWN_CELLS);

    pool *owner = self->context->owner;
    uint32_t first_with_name;
    TRY_GROW(list->maps, self->capacity, list->count + 1, owner, why);
    TRY(name_index_add(&self->names, text_of(room->name), owner, &first_with_name, why));
    if (first_with_name != list->count)
        return FAIL(why, GW_BAD_INPUT, GW_CODE_ROOM, "%.200s and %.200s would both be the room '%.80s'; rename one",
                    list->maps[first_with_name].file, room->file, room->name);

    list->maps[list->count++] = *room;
    keep_notes(self);
    return GW_OK;
}

/* One file may go by several paths, and the library sees no paths, so the bytes are compared. */
static bool is_same_file(const input *one, const input *other) {
    return one->size == other->size && memcmp(one->bytes, other->bytes, one->size) == 0;
}

static void note_use(book_reader *source, const input *other, sheet_use use) {
    const char *name = sheet_asked_for(other->name);
    bool is_whole_workbook = use == USE_AS_MAP && !name;
    if (is_whole_workbook || !is_same_file(source->file, other))
        return;

    const listed_sheet *listed = workbook_find_sheet(&source->book, name);
    if (listed)
        source->uses[listed - source->book.sheets] = use;
}

static gw_status find_uses(const option_values *options, book_reader *source, gw_reason *why) {
    TRY_NEW(source->uses, source->book.sheet_count, &source->book.scratch, why);
    for (option_id id = 0; id < OPTION_TOTAL; id++) {
        if (option_row_of(id)->shown.type != GW_OPTION_FILE)
            continue;
        for (size_t i = 0; i < option_count(options, id); i++)
            note_use(source, option_file(options, id, i), id == OPTION_MAP ? USE_AS_MAP : USE_AS_TABLE);
    }
    return GW_OK;
}

static gw_status read_sheet(list_reader *self, book_reader *source, size_t index, gw_reason *why) {
    const listed_sheet *listed = &source->book.sheets[index];
    const char *shown_name;
    found_sheet found = {.file = source->file};
    TRY_PRINT(shown_name, self->context->owner, why, "%s:%s", source->file->name, listed->name);
    TRY_PRINT(found.name, self->context->owner, why, "%s", listed->name);
    TRY(workbook_read_sheet(&source->book, listed, shown_name, &self->for_one_map, &found.cells, why));

    /* This is a spare sheet, or one that has only a chart. */
    if (!found.cells.height && !found.cells.uncomputed_count)
        return GW_OK;

    map room;
    room_likeness likeness;
    gw_status status = map_read_found(&found, self->how, &self->for_one_map, &room, &likeness, why);
    if (status == GW_BAD_INPUT)
        reason_append(why, "; or, if this sheet is no room, hide it");
    TRY(status);

    if (likeness == PERHAPS_A_ROOM)
        listing_add(&source->doubtful, listed->name);
    if (likeness != UNLIKE_A_ROOM)
        return add_room(self, &room, why);

    if (source->uses[index] != USE_AS_MAP)
        listing_add(&source->passed_over, listed->name);
    return GW_OK;
}

static gw_status refuse_roomless(const list_reader *self, const book_reader *source, gw_reason *why) {
    const char *file = source->file->name;
    if (!source->passed_over.count)
        return FAIL_AT(why, GW_BAD_INPUT, file, 0, GW_CODE_EMPTY,
                       "no sheet is a room, as each is empty, hidden or read by another option; draw a room on a "
                       "sheet of its own, or name a hidden one as FILE.xlsx:SHEET");

    const char *remedy = self->how->labelled ? "give each place a cell and a label, such as A1, A2, A3 along a row"
                                             : "draw each free cell as '-', or add --labelled if cells hold names";
    return FAIL_AT(why, GW_BAD_INPUT, file, 0, GW_CODE_EMPTY,
                   "no sheet looks like a room (%.300s); %s, or name a room as FILE.xlsx:SHEET",
                   source->passed_over.text, remedy);
}

static void warn_of_guesses(const list_reader *self, const book_reader *source) {
    const char *file = source->file->name;
    if (source->passed_over.count)
        note(self->context->warnings,
             "%s: passed over, for %s: %s. If one is a room, add it as %s:SHEET; if not, hide it to confirm that.",
             file,
             self->how->labelled ? "not looking like a room" : "having no free cell (see --labelled), or being a table",
             source->passed_over.text, file);

    if (source->doubtful.count)
        note(self->context->warnings,
             "%s: taken as rooms, though with few or no rows of places: %s. Hide a sheet that is no room.", file,
             source->doubtful.text);
}

static gw_status read_sheets(list_reader *self, book_reader *source, gw_reason *why) {
    TRY(workbook_open(&source->book, source->file, why));
    TRY(find_uses(self->options, source, why));

    size_t count_before = self->list->count;
    bool has_named_room = false;
    for (size_t i = 0; i < source->book.sheet_count; i++) {
        has_named_room |= source->uses[i] == USE_AS_MAP;
        if (source->book.sheets[i].is_visible && source->uses[i] != USE_AS_TABLE)
            TRY(read_sheet(self, source, i, why));
        drop_notes(self);
    }

    if (self->list->count == count_before && !has_named_room)
        return refuse_roomless(self, source, why);
    warn_of_guesses(self, source);
    return GW_OK;
}

static gw_status read_file(list_reader *self, const input *file, gw_reason *why) {
    if (map_list_takes_every_sheet(self->options, file)) {
        book_reader source = {.file = file};
        gw_status status = read_sheets(self, &source, why);
        workbook_close(&source.book);
        return status;
    }

    map room;
    TRY(map_read(file, self->how, &self->for_one_map, &room, why));
    return add_room(self, &room, why);
}

gw_status map_list_read(const option_values *options, const map_options *how, const read_context *context,
                        map_list *list, gw_reason *why) {
    *list = (map_list){0};
    list_reader self = {.options = options, .how = how, .context = context, .list = list, .for_one_map = *context};
    self.for_one_map.summary = &self.summary;
    self.for_one_map.warnings = &self.warnings;

    gw_status status = GW_OK;
    for (size_t i = 0; i < option_count(options, OPTION_MAP) && status == GW_OK; i++)
        status = read_file(&self, option_file(options, OPTION_MAP, i), why);

    /* The notes on a map that was refused may help to explain why. */
    keep_notes(&self);
    TRY(status);
    assert(list->count > 0);

    if (self.rooms_with_summary > MOST_ROOMS_IN_SUMMARY) {
        size_t left_out = self.rooms_with_summary - MOST_ROOMS_IN_SUMMARY;
        note(context->summary, "Such notes on %zu more room%s are left out.", left_out, PLURAL(left_out));
    }
    return GW_OK;
}

bool map_list_takes_every_sheet(const option_values *options, const input *file) {
    return option_given(options, OPTION_ALL_SHEETS) && file_is_workbook(file) && !sheet_asked_for(file->name);
}
