/* All the places where a form fits are found at once, by shifting the open places back by each of its offsets. Shifting
 * those forward again counts the ways to cover each cell. A cell with no way is a dead end. A cell with just one forces
 * that piece, which may leave others with none; so lay those, and look again.
 *
 *     # # # # #      With 2 x 2 squares, the cell at 1 has one way. That square leaves the cell at 2 none.
 *     1 - 2 # #
 *     - - - - -  */
#include "tile/walk/lookahead.h"

#include <string.h>

#include "base/steering.h"

/* Smaller pieces, or more forms, fit almost anywhere. */
enum { LEAST_AWKWARD_AREA = 4, MOST_AWKWARD_FORMS = 16 };

/* A look costs this much work, and then one unit for each cell of each form in each vector. */
enum { WORK_A_LOOK = 16 };

typedef uint64_t vector __attribute__((vector_size(VECTOR_WORDS * sizeof(uint64_t))));

/* Lists the offsets that the forms have, each once. False if there are too many. */
static bool list_offsets(const tile_board *board, uint32_t *offsets, size_t *count) {
    uint64_t is_listed[LOOKAHEAD_MOST_REACH_WORDS] = {0};
    for (uint32_t f = 0; f < board->form_count; f++)
        bits_add_form(is_listed, &board->forms[f], 0);

    *count = 0;
    for (uint32_t offset = 0; offset <= (uint32_t)board->reach; offset++) {
        if (!bits_have(is_listed, offset))
            continue;
        if (*count == LOOKAHEAD_MOST_OFFSETS)
            return false;
        offsets[(*count)++] = offset;
    }
    return true;
}

bool lookahead_is_sound(const tile_board *board) {
    if (board->form_count > LOOKAHEAD_MOST_FORMS || board->reach >= LOOKAHEAD_MOST_REACH_WORDS * WORD_BITS)
        return false;

    uint32_t offsets[LOOKAHEAD_MOST_OFFSETS];
    size_t count;
    return list_offsets(board, offsets, &count);
}

bool lookahead_pays(const tile_board *board) {
    for (uint32_t f = 0; f < board->form_count; f++)
        if (board->forms[f].area < LEAST_AWKWARD_AREA)
            return false;
    return board->form_count <= MOST_AWKWARD_FORMS;
}

static offset_shift shift_for(uint32_t offset) {
    offset_shift shift = {.words = offset / WORD_BITS};
    for (size_t i = 0; i < VECTOR_WORDS; i++) {
        shift.bits[i] = offset % WORD_BITS;
        shift.other_bits[i] = WORD_BITS - 1 - offset % WORD_BITS;
    }
    return shift;
}

static gw_status describe_form(lookahead *self, uint32_t f, const uint32_t *offsets, pool *owner, gw_reason *why) {
    const board_form *form = &self->board->forms[f];
    bits_add_form(self->outlines + f * LOOKAHEAD_MOST_REACH_WORDS, form, 0);
    TRY_NEW(self->offset_indices[f], form->area, owner, why);

    uint8_t index = 0;
    for (uint32_t i = 0; i < form->area; i++) {
        while (offsets[index] != (uint32_t)form->offsets[i])
            index++;
        self->offset_indices[f][i] = index;
    }

    self->work_a_look += form->area * (uint32_t)self->window_words / VECTOR_WORDS;
    return GW_OK;
}

gw_status lookahead_build(lookahead *self, const tile_board *board, const closed_bits *closed, uint32_t rows,
                          pool *owner, gw_reason *why) {
    assert(lookahead_is_sound(board));
    *self = (lookahead){.board = board, .closed = closed, .work_a_look = WORK_A_LOOK};
    self->path = steer_cpu_path(owner->budget);

    size_t vectors = (size_t)rows * (size_t)board->stride / (VECTOR_WORDS * WORD_BITS) + 1;
    self->window_words = MIN(vectors, MOST_WINDOW_VECTORS) * VECTOR_WORDS;
    self->words = self->window_words + words_up_to((size_t)board->reach);

    TRY_NEW(self->cells, closed->word_count + LOOKAHEAD_MOST_WORDS, owner, why);
    for (int32_t place = 0; place < board->size; place++)
        if (board->open[place])
            bits_add(self->cells, (size_t)place);

    uint32_t offsets[LOOKAHEAD_MOST_OFFSETS];
    list_offsets(board, offsets, &self->offset_count);
    for (size_t i = 0; i < self->offset_count; i++)
        self->shifts[i] = shift_for(offsets[i]);

    TRY_NEW(self->outlines, board->form_count * LOOKAHEAD_MOST_REACH_WORDS, owner, why);
    for (uint32_t f = 0; f < board->form_count; f++)
        TRY(describe_form(self, f, offsets, owner, why));
    return GW_OK;
}

/* A form's starts have words of 0 before them, since nothing starts before the window. */
ALWAYS_INLINE uint64_t *starts_of(const outlook *seen, uint32_t form) {
    return (uint64_t *)seen->starts[form] + LOOKAHEAD_MOST_REACH_WORDS;
}

/* Vectors go by pointer, as the way to pass one by value depends on the processor. */
ALWAYS_INLINE void load(vector *to, const uint64_t *words) {
    memcpy(to, words, sizeof *to);
}

ALWAYS_INLINE bool is_empty(const vector *bits) {
    return !((*bits)[0] | (*bits)[1] | (*bits)[2] | (*bits)[3]);
}

/* The vector at `bits`, moved back by an offset. As in word_between, the other word is shifted twice. */
ALWAYS_INLINE void load_shifted_back(vector *to, const uint64_t *bits, const offset_shift *shift) {
    vector low, high, by, other_by;
    load(&low, bits + shift->words);
    load(&high, bits + shift->words + 1);
    load(&by, shift->bits);
    load(&other_by, shift->other_bits);
    *to = low >> by | (high + high) << other_by;
}

ALWAYS_INLINE void load_shifted_forward(vector *to, const uint64_t *bits, const offset_shift *shift) {
    vector low, high, by, other_by;
    load(&low, bits - shift->words - 1);
    load(&high, bits - shift->words);
    load(&by, shift->bits);
    load(&other_by, shift->other_bits);
    *to = high << by | low >> 1 >> other_by;
}

/* For each offset: the places from which a cell at that offset lands on one of `bits`. */
ALWAYS_INLINE void shift_back(const lookahead *self, const uint64_t *bits, vector *by_offset) {
    for (size_t i = 0; i < self->offset_count; i++)
        load_shifted_back(&by_offset[i], bits, &self->shifts[i]);
}

/* This and the next two work on the vector of the window that starts at word `at`. */
ALWAYS_INLINE void find_starts(const lookahead *self, const uint64_t *open, size_t at, outlook *seen) {
    vector open_at[LOOKAHEAD_MOST_OFFSETS];
    shift_back(self, open + at, open_at);

    for (uint32_t f = 0; f < self->board->form_count; f++) {
        const uint8_t *indices = self->offset_indices[f];
        uint32_t area = self->board->forms[f].area;

        vector starts = {0};
        starts -= seen->usable_forms >> f & 1;
        for (uint32_t i = 0; i < area; i++)
            starts &= open_at[indices[i]];
        memcpy(starts_of(seen, f) + at, &starts, sizeof starts);
    }
}

/* Sets `one_way`, and if asked, `two_ways` and `three_ways`. False if some open cell has no way. */
ALWAYS_INLINE bool count_ways(const lookahead *self, const uint64_t *open, size_t at, bool counts_ways, outlook *seen,
                              uint64_t *one_way) {
    vector once = {0}, twice = {0}, thrice = {0}, more = {0};

    for (uint32_t f = 0; f < self->board->form_count; f++) {
        const uint8_t *indices = self->offset_indices[f];
        uint32_t area = self->board->forms[f].area;

        for (uint32_t i = 0; i < area; i++) {
            vector cells;
            load_shifted_forward(&cells, starts_of(seen, f) + at, &self->shifts[indices[i]]);
            more |= thrice & cells;
            thrice |= twice & cells;
            twice |= once & cells;
            once |= cells;
        }
    }

    vector uncoverable;
    load(&uncoverable, open + at);
    uncoverable &= ~once;
    if (!is_empty(&uncoverable))
        return false;

    vector just_once = once & ~twice;
    memcpy(one_way + at, &just_once, sizeof just_once);
    if (counts_ways) {
        vector just_twice = twice & ~thrice;
        vector just_thrice = thrice & ~more;
        memcpy(seen->two_ways + at, &just_twice, sizeof just_twice);
        memcpy(seen->three_ways + at, &just_thrice, sizeof just_thrice);
    }
    return true;
}

bool lookahead_lay(const lookahead *self, uint64_t *covered, uint32_t form, uint32_t ahead) {
    const uint64_t *outline = self->outlines + form * LOOKAHEAD_MOST_REACH_WORDS;
    uint64_t *words = covered + ahead / WORD_BITS;
    unsigned shift = ahead % WORD_BITS;

    uint64_t overlap = 0;
    for (size_t i = 0; i < self->words - self->window_words; i++) {
        uint64_t low = outline[i] << shift;
        uint64_t high = outline[i] >> 1 >> (WORD_BITS - 1 - shift);
        overlap |= (words[i] & low) | (words[i + 1] & high);
        words[i] |= low;
        words[i + 1] |= high;
    }
    return !overlap;
}

/* Lays a form at each of some starts in one word of the window. False if two pieces overlap. */
ALWAYS_INLINE bool lay_all(const lookahead *self, uint32_t form, size_t word, uint64_t starts, outlook *seen) {
    for (; starts; starts &= starts - 1) {
        uint32_t ahead = (uint32_t)word * WORD_BITS + lowest_bit(starts);
        if (!lookahead_lay(self, seen->covered, form, ahead))
            return false;
        if (seen->forced)
            seen->forced[seen->forced_count++] = (board_piece){form, seen->place + (int32_t)ahead};
    }
    return true;
}

/* Lays each piece that covers a cell with one way. False if two of them overlap. */
ALWAYS_INLINE bool lay_forced(const lookahead *self, const uint64_t *one_way, size_t at, outlook *seen) {
    vector forced_at[LOOKAHEAD_MOST_OFFSETS];
    shift_back(self, one_way + at, forced_at);

    for (uint32_t f = 0; f < self->board->form_count; f++) {
        const uint8_t *indices = self->offset_indices[f];
        uint32_t area = self->board->forms[f].area;

        vector over_forced = {0};
        for (uint32_t i = 0; i < area; i++)
            over_forced |= forced_at[indices[i]];

        vector starts;
        load(&starts, starts_of(seen, f) + at);
        starts &= over_forced;
        if (is_empty(&starts))
            continue;

        for (size_t i = 0; i < VECTOR_WORDS; i++)
            if (!lay_all(self, f, at + i, starts[i], seen))
                return false;
    }
    return true;
}

ALWAYS_INLINE outlook_verdict settle_counting(const lookahead *self, bool counts_ways, outlook *seen) {
    uint64_t open[LOOKAHEAD_MOST_WORDS];
    uint64_t *one_way = seen->one_way;

    for (;;) {
        seen->place = frontier_advance(self->closed->words, seen->covered, self->words, seen->place);
        if (seen->place >= self->closed->end)
            return OUTLOOK_FINISHED;

        seen->looks++;
        for (size_t i = 0; i < self->words; i++)
            open[i] = bits_at(self->cells + i, seen->place) & ~seen->covered[i];

        /* Most dead ends and forced pieces are near, so the window is widened only while it shows neither. */
        size_t at = 0;
        for (; at < self->window_words; at += VECTOR_WORDS) {
            find_starts(self, open, at, seen);
            if (!count_ways(self, open, at, counts_ways, seen, one_way))
                return OUTLOOK_DEAD_END;
            if (one_way[at] | one_way[at + 1] | one_way[at + 2] | one_way[at + 3])
                break;
        }
        if (at == self->window_words)
            return OUTLOOK_OPEN;

        bool can_be_laid = true;
        for (size_t from = 0; from <= at && can_be_laid; from += VECTOR_WORDS)
            can_be_laid = lay_forced(self, one_way, from, seen);

        memset(one_way + at, 0, sizeof(vector));
        if (!can_be_laid)
            return OUTLOOK_DEAD_END;
    }
}

/* Each case gets a copy of the loop, which is the quicker for counting less. */
ALWAYS_INLINE outlook_verdict settle(const lookahead *self, outlook *seen) {
    return seen->counts_ways ? settle_counting(self, true, seen) : settle_counting(self, false, seen);
}

#if CAN_BUILD_AVX2
WITH_AVX2 static outlook_verdict settle_with_avx2(const lookahead *self, outlook *seen) {
    return settle(self, seen);
}
#endif

outlook_verdict lookahead_settle(const lookahead *self, outlook *seen) {
#if CAN_BUILD_AVX2
    if (self->path == CPU_AVX2)
        return settle_with_avx2(self, seen);
#endif
    return settle(self, seen);
}

size_t lookahead_pieces_over(const lookahead *self, const outlook *seen, uint32_t ahead, board_piece *pieces) {
    size_t count = 0;
    for (uint32_t f = 0; f < self->board->form_count; f++) {
        const board_form *form = &self->board->forms[f];
        for (uint32_t i = 0; i < form->area && (uint32_t)form->offsets[i] <= ahead; i++) {
            uint32_t first = ahead - (uint32_t)form->offsets[i];
            pieces[count] = (board_piece){f, seen->place + (int32_t)first};
            count += bits_have(starts_of(seen, f), first);
        }
    }
    return count;
}
