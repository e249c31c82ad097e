#include "format/seat/picture/sitters.h"

#include "draw/palette.h"

/* Parties have the first of the pale palette. Those who travel alone share a colour that is not among them. */
enum { PARTY_TINTS = 7, RGB_SINGLE = 0xE0D4F5 };

/* A party is shown by two small letters or more, which no seat, row or column is named by. Those that look like digits
 * or like the sign of a blocked seat are left out, and so are the widest. */
static const char party_letters[] = SMALL_LETTERS;
enum { LETTER_COUNT = sizeof party_letters - 1, LABEL_SIZE = 16 };

/* They go aa, bb, cc and so on, then ab, bc, cd, so that neighbours differ in both letters. */
static void spell_label(size_t number, char label[LABEL_SIZE]) {
    size_t first = number % LETTER_COUNT;
    size_t round = number / LETTER_COUNT;
    size_t size = 0;
    label[size++] = party_letters[first];
    label[size++] = party_letters[(first + round) % LETTER_COUNT];

    for (size_t rest = round / LETTER_COUNT; rest; rest /= LETTER_COUNT)
        label[size++] = party_letters[rest % LETTER_COUNT];
    label[size] = 0;
}

static void link_passengers(sitters *self) {
    const traveller *travellers = self->answer->travellers;
    for (uint32_t i = 0; i < self->answer->trip->passenger_count; i++) {
        seat_id seat = travellers[i].member->seat;
        if (seat == NO_SEAT)
            continue;

        uint32_t *link = &self->first[ROW_OF(seat)];
        while (*link && travellers[*link - 1].member->seat < seat)
            link = &self->next[*link - 1];
        self->next[i] = *link;
        *link = i + 1;
    }
}

/* Parties are labelled from the front, and coloured in turn, so that neighbours differ. */
static gw_status choose_looks(sitters *self, pool *owner, gw_reason *why) {
    const flight *trip = self->answer->trip;
    bool is_contest = trip->form == SEAT_FORM_LETTERS;
    size_t labelled = 0;
    size_t coloured = 0;

    for (size_t row = 0; row < trip->cabin.row_count; row++)
        FOR_EACH_SITTER(link, self, row) {
            traveller one = sitter_at(self, link);
            party_look *look = look_of_party(self, one);
            if (look->label)
                continue;

            if (is_contest || one.party->count > 1)
                look->fill = palette_pale(coloured++ % PARTY_TINTS);
            else
                look->fill = RGB_SINGLE;

            char label[LABEL_SIZE];
            spell_label(labelled++, label);
            TRY_PRINT(look->label, owner, why, "%s", is_contest ? one.member->name : label);
        }
    return GW_OK;
}

gw_status sitters_list(sitters *self, const seat_answer *answer, pool *owner, gw_reason *why) {
    const flight *trip = answer->trip;
    *self = (sitters){.answer = answer};
    TRY_NEW(self->first, trip->cabin.row_count, owner, why);
    TRY_NEW(self->next, trip->passenger_count, owner, why);
    TRY_NEW(self->looks, trip->booking_count, owner, why);

    link_passengers(self);
    return choose_looks(self, owner, why);
}
