/* Each layout that has the letters in use is tried on the list. The best is the one that denies least of what the
 * reasons say, and then keeps most neighbours together. Today's gives way to it only on good evidence. */
#include "format/seat/earlier/old_letters.h"

#include <stdio.h>

/* With fewer seats than these for each letter in use, one that is missing may just be unsold. */
enum { SEATS_TO_TRUST_GAP = 2, SEATS_TO_DOUBT_TODAY = 3 };

/* One booking with an empty seat in its midst may have had a cancellation. */
enum { JOINS_TO_DOUBT_TODAY = 2 };

/* Where less than one seat in so many is in a row that fits none of today's, it may be a slip of typing. */
enum { STRAYS_ONE_IN = 8 };

/* A list with fewer letters than these may be just the aisle seats. */
enum { LETTERS_TO_MISS_WINDOW = 3 };

/* Fewer letters than these, in no usual layout, are likely just one side of a row. */
enum { LETTERS_OF_WHOLE_ROW = 4 };

enum { LAYOUT_SIZE = CABIN_MOST_WIDTH + 1, GUESS_SIZE = 100 };

/* The narrowest first. */
static const char *const airline_layouts[] = {
    "A.BC",        "A.CD",        "A.DF",        "AB.CD",        "AC.DF",      "AB.EF",       "A.DG.K",
    "A.EF.K",      "AC.DEF",      "AB.CDE",      "AB.DEF",       "ABC.DE",     "ABC.DEF",     "AC.DG.HK",
    "AB.DE.JK",    "AB.EF.JK",    "AC.DEG.HK",   "AC.DEFG.HK",   "AB.DEFG.JK", "ABC.DEF.HJK", "ABC.DEG.HJK",
    "ABC.DFG.HJK", "ABC.DEF.GHJ", "ABC.DEF.GHI", "ABC.DEFG.HJK",
};

/* For any other letters, by how many there are. */
static const char *const usual_aisles[] = {
    "", "-", "-.-", "-.--", "--.--", "--.---", "---.---", "--.---.--", "--.----.--", "---.---.---", "---.----.---",
};

/* What the seats' positions make of the bookings. */
typedef struct reading {
    size_t denials; /* of what a reason says */
    size_t joins;   /* two of a booking who are next in a run */
    size_t escorts; /* those that put a child beside an adult */
} reading;

/* A set of letters has a bit for each, from A. Any other mark of a layout adds nothing to one. */
static uint32_t bit_of_letter(char mark) {
    return mark >= 'A' && mark <= 'Z' ? 1U << (mark - 'A') : 0;
}

static uint32_t letters_of_layout(const char *layout) {
    uint32_t letters = 0;
    for (; *layout; layout++)
        letters |= bit_of_letter(*layout);
    return letters;
}

static uint32_t letters_in_use(old_seats seats) {
    uint32_t letters = 0;
    FOR_EACH_OLD_SEAT(one, seats)
        letters |= 1U << one->name.mark;
    return letters;
}

static bool has_seats_a_letter(old_seats seats, ptrdiff_t least) {
    return seats.end - seats.first >= least * __builtin_popcount(letters_in_use(seats));
}

static void place_in(const char *layout, old_seats seats) {
    FOR_EACH_OLD_SEAT(one, seats) {
        const char *found = strchr(layout, (int)('A' + one->name.mark));
        assert(found);
        one->seat->position = old_position_in(text_of(layout), (size_t)(found - layout), one->row);
    }
}

static bool is_escorted_by(const old_seat *child, const old_seat *other) {
    return child->who.member->is_child && is_adult(other->who.member) && child->position.block == other->position.block;
}

static reading read_positions(old_seats seats) {
    reading found = {0};
    const old_seat *left = NULL;
    bool left_awaits_adult = false;
    FOR_EACH_OLD_SEAT(one, seats) {
        const old_seat *right = one->seat;
        if (!right->who.member || right->who.member->on_lap)
            continue;

        bool is_same_party = left && left->who.party == right->who.party;
        bool is_joined = is_same_party && old_are_in_run(left->position, right->position);
        bool escorts_left = is_joined && is_escorted_by(left, right);
        bool escorts_right = is_joined && is_escorted_by(right, left);
        found.joins += is_joined;
        found.escorts += escorts_left || escorts_right;

        if (is_same_party && !is_joined)
            found.denials += left->company == TOLD_WITH_PARTY || right->company == TOLD_WITH_PARTY;
        found.denials += left_awaits_adult && !escorts_left;
        left_awaits_adult = right->company == TOLD_BESIDE_ADULT && !escorts_right;
        left = right;
    }
    found.denials += left_awaits_adult;
    return found;
}

typedef struct guess {
    const char *layout;
    reading reading;
    bool has_unsold_letter; /* though so many seats were sold that this is unlikely */
} guess;

static bool is_better(guess one, guess other) {
    if (one.reading.denials != other.reading.denials)
        return one.reading.denials < other.reading.denials;
    if (one.has_unsold_letter != other.has_unsold_letter)
        return other.has_unsold_letter;
    if (one.reading.joins != other.reading.joins)
        return one.reading.joins > other.reading.joins;
    return one.reading.escorts > other.reading.escorts;
}

static void try_layout(const char *layout, old_seats seats, guess *best) {
    uint32_t used = letters_in_use(seats);
    uint32_t letters = letters_of_layout(layout);
    if (used & ~letters)
        return;

    place_in(layout, seats);
    guess tried = {layout, read_positions(seats), letters != used && has_seats_a_letter(seats, SEATS_TO_TRUST_GAP)};
    if (!best->layout || is_better(tried, *best))
        *best = tried;
}

static void draw_usual_aisles(uint32_t letters, char drawn[LAYOUT_SIZE]) {
    size_t count = (size_t)__builtin_popcount(letters);
    const char *pattern = count < COUNT_OF(usual_aisles) ? usual_aisles[count] : NULL;
    size_t width = 0;
    FOR_EACH_COLUMN(letter, letters) {
        if (pattern && pattern[width] == '.')
            drawn[width++] = '.';
        drawn[width++] = (char)('A' + letter);
    }
    drawn[width] = '\0';
}

/* The layout may be in `buffer`. This leaves the seats' positions changed. */
static guess guess_layout(old_seats seats, char buffer[LAYOUT_SIZE]) {
    guess best = {0};
    for (size_t i = 0; i < COUNT_OF(airline_layouts); i++)
        try_layout(airline_layouts[i], seats, &best);

    uint32_t used = letters_in_use(seats);
    if (!best.layout || (best.has_unsold_letter && __builtin_popcount(used) >= LETTERS_OF_WHOLE_ROW)) {
        draw_usual_aisles(used, buffer);
        try_layout(buffer, seats, &best);
    }
    assert(best.layout);
    return best;
}

/* The free seats in those of today's rows that the list was fitted to, as masks of letters. */
typedef struct letters_today {
    uint32_t free, windows;
} letters_today;

static letters_today find_letters_today(const cabin *today, old_seats seats) {
    letters_today found = {0};
    FOR_EACH_OLD_SEAT(one, seats) {
        if (one->like == NO_SEAT)
            continue;

        const cabin_row *row = cabin_row_of(today, one->like);
        FOR_EACH_COLUMN(column, row_free(row)) {
            uint32_t letter = bit_of_letter(row->layout->letters[column]);
            found.free |= letter;
            if (row_window_seats(row) >> column & 1)
                found.windows |= letter;
        }
    }
    return found;
}

static bool outweighs_today(const cabin *today, old_seats seats, guess best, reading as_today) {
    if (best.reading.denials != as_today.denials)
        return best.reading.denials < as_today.denials;
    if (!has_seats_a_letter(seats, SEATS_TO_DOUBT_TODAY))
        return false;

    /* Middle seats are often left empty, but neither windows are, nor the seat between two who travel together. */
    letters_today letters = find_letters_today(today, seats);
    uint32_t lacked = letters.free & ~letters_of_layout(best.layout);
    bool is_narrower =
        (lacked & letters.windows) && __builtin_popcount(letters_in_use(seats)) >= LETTERS_TO_MISS_WINDOW;
    bool lacked_middles = lacked && best.reading.joins >= as_today.joins + JOINS_TO_DOUBT_TODAY;
    return is_narrower || lacked_middles;
}

/* A list that names no classes may mix their layouts. So a row has one of its own, if that joins up a booking. */
static void place_mixed_rows(const char *layout, old_seats rest) {
    while (rest.first < rest.end) {
        old_seats row = old_take_row(&rest);
        guess own = {0};
        for (size_t i = 0; i < COUNT_OF(airline_layouts); i++)
            if (!(letters_of_layout(airline_layouts[i]) & ~letters_of_layout(layout)))
                try_layout(airline_layouts[i], row, &own);

        place_in(layout, row);
        if (own.layout && own.reading.joins > read_positions(row).joins)
            place_in(own.layout, row);
    }
}

static void place_by_likeness(const cabin *today, old_seats seats, const char *layout_of_strays) {
    FOR_EACH_OLD_SEAT(one, seats) {
        if (one->like == NO_SEAT) {
            place_in(layout_of_strays, (old_seats){one, one + 1});
            continue;
        }

        uint64_t row = one->like == one->seat->today ? ROW_OF(one->like) : one->row;
        one->seat->position = old_position_today(today, one->like, row);
    }
}

void letters_reconsider(const cabin *today, old_seats seats, const char *class_name, listing *guesses) {
    ptrdiff_t strays = 0;
    FOR_EACH_OLD_SEAT(one, seats)
        strays += one->like == NO_SEAT;

    char buffer[LAYOUT_SIZE];
    reading as_today = read_positions(seats);
    guess best = guess_layout(seats, buffer);
    bool has_changed =
        strays * STRAYS_ONE_IN >= seats.end - seats.first || outweighs_today(today, seats, best, as_today);

    if (!has_changed)
        place_by_likeness(today, seats, best.layout);
    else if (*class_name)
        place_in(best.layout, seats);
    else
        place_mixed_rows(best.layout, seats);

    if (has_changed || strays > 0) {
        char told[GUESS_SIZE];
        snprintf(told, sizeof told, "%s%s%.40s", best.layout, *class_name ? " in " : "", class_name);
        listing_add(guesses, told);
    }
}
