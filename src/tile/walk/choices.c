#include "tile/walk/choices.h"

/* Even a kind with no limit has only as many copies as the slack allows. */
static uint64_t choices_of_kind(const tile_board *board, uint32_t k) {
    return board_most_copies(board, k) * board->kinds[k].form_count;
}

static uint64_t count_choices(const tile_board *board) {
    uint64_t count = 0;
    for (uint32_t k = 0; k < board->kind_count; k++)
        count += choices_of_kind(board, k);
    return count;
}

bool choices_suit(const tile_board *board) {
    return board->reach < MOST_PLACE_WORDS * WORD_BITS && count_choices(board) <= MOST_CHOICES;
}

static size_t words_for_choices(size_t count) {
    if (count <= WORD_BITS)
        return 1;

    size_t words = words_up_to(count - 1);
    return words + words % 2;
}

static void describe_kind(choice_table *self, const tile_board *board, uint32_t k) {
    const board_kind *kind = &board->kinds[k];
    uint32_t first = self->first_choice[k];
    uint32_t count = self->first_choice[k + 1] - first;

    for (uint32_t i = 0; i < count; i++) {
        uint32_t copy = i / kind->form_count;
        uint32_t form = kind->first_form + i % kind->form_count;
        self->form_of[first + i] = form;

        uint64_t *effect = choice_effect(self, first + i, self->size);
        bits_add_form(effect, &board->forms[form], 0);
        if (copy == 0)
            bits_add(self->first_copies, first + i);
        if (copy < kind->least)
            bits_add(self->owed, first + i);

        uint32_t end_of_next_copy = MIN((copy + 2) * kind->form_count, count);
        for (uint32_t other = copy * kind->form_count; other < end_of_next_copy; other++)
            bits_add(effect + self->size.place_words, first + other);
    }
}

static gw_status weigh_spare_copies(choice_table *self, const tile_board *board, pool *owner, gw_reason *why) {
    TRY_NEW(self->spare_area, self->first_choice[board->kind_count], owner, why);

    uint64_t total = 0;
    for (uint32_t k = 0; k < board->kind_count; k++) {
        const board_kind *kind = &board->kinds[k];
        uint64_t copies = board_most_copies(board, k);
        if (copies == kind->least || kind->form_count == 0)
            continue;

        total += (copies - kind->least) * kind->area;
        for (uint64_t copy = 0; copy < copies; copy++) {
            size_t choice = self->first_choice[k] + (size_t)copy * kind->form_count;
            bits_add(self->first_forms, choice);
            self->spare_area[choice] = (copies - MAX(copy, kind->least)) * kind->area;
        }
    }

    bool is_any_owed = board->slack < board->problem->free_count;
    if (is_any_owed && total > board->slack)
        self->least_spare_area = total - board->slack;
    return GW_OK;
}

gw_status choices_build(choice_table *self, const tile_board *board, pool *owner, gw_reason *why) {
    assert(choices_suit(board));
    size_t count = (size_t)count_choices(board);
    *self = (choice_table){0};
    self->size.place_words = words_up_to((size_t)board->reach);
    self->size.choice_words = words_for_choices(count);

    TRY_NEW(self->form_of, count, owner, why);
    TRY_NEW(self->effects, count * (self->size.place_words + self->size.choice_words), owner, why);
    TRY_NEW(self->first_choice, board->kind_count + 1, owner, why);
    for (uint32_t k = 0; k < board->kind_count; k++) {
        self->first_choice[k + 1] = self->first_choice[k] + (uint32_t)choices_of_kind(board, k);
        describe_kind(self, board, k);
    }

    TRY(weigh_spare_copies(self, board, owner, why));
    TRY(fit_table_build(&self->fits, board, self->form_of, count, self->size.choice_words, owner, why));
    self->size.bytes = self->fits.byte_count;
    return GW_OK;
}

bool choices_overdraw(const choice_table *self, const uint64_t *usable) {
    uint64_t area_left = 0;
    for (size_t i = 0; i < self->size.choice_words; i++)
        for (uint64_t next = usable[i] & self->first_forms[i]; next; next &= next - 1)
            area_left += self->spare_area[i * WORD_BITS + lowest_bit(next)];
    return area_left < self->least_spare_area;
}

void choices_use(const choice_table *self, uint32_t kind, uint64_t *usable) {
    size_t choice = self->first_choice[kind];
    while (!bits_have(usable, choice))
        choice++;
    assert(choice < self->first_choice[kind + 1]);

    const uint64_t *change = choice_effect(self, choice, self->size) + self->size.place_words;
    for (size_t i = 0; i < self->size.choice_words; i++)
        usable[i] ^= change[i];
}
