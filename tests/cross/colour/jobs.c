/* A job is planted by colouring its rooms first, and then taking the counts, pins and people from that colouring. */
#include "cross/colour/jobs.h"

static const char *const room_files[MOST_ROOMS] = {"a.csv", "b.csv"};
static const char *const reach_names[REACHES] = {"sides", "diagonals", "within=2", "line=2", "row", "column"};

static void add_room(quilt *job, int height, int width) {
    int room = job->room_count++;
    job->heights[room] = height;
    job->widths[room] = width;
    for (int i = 0; i < height * width; i++)
        job->places[job->place_count++] = (place){room, i / width, i % width, .given = UNSET};
}

static void lay_out_rooms(rng *random, quilt *job) {
    int rooms = one_in(random, 5) ? 2 : 1, longest_side = 6 - rooms - job->has_people;
    if (!job->has_people && one_in(random, 8))
        longest_side = 10;

    if (!job->has_people && one_in(random, 12)) { /* so long that the checker takes its rows in batches */
        add_room(job, 2, between(random, 33, MOST_PLACES / 2));
        return;
    }
    while (job->room_count < rooms) {
        int height = between(random, 1, longest_side);
        add_room(job, height, between(random, height == 1 ? 2 : 1, longest_side));
    }
}

static reach choose_reach(rng *random, const quilt *job) {
    static const reach for_shifted_rows[] = {SIDES, WITHIN_2, ROW};
    return job->is_shifted ? for_shifted_rows[below(random, COUNT_OF(for_shifted_rows))]
                           : (reach)below(random, REACHES);
}

static void add_run_rule(rng *random, quilt *job) {
    run_rule *added = &job->run_rules[job->run_rule_count++];
    added->most = between(random, 1, 3);
    added->by_dye = one_in(random, 2);
}

static void choose_rules(rng *random, quilt *job) {
    job->is_shifted = !job->has_people && one_in(random, 4);
    while (job->run_rule_count < MOST_RULES - 1 && one_in(random, 4))
        add_run_rule(random, job);

    job->colour_count = between(random, 1, one_in(random, 3) ? MOST_COLOURS : 5);
    for (int k = 0; k < job->colour_count; k++) {
        job->colours[k].dye = below(random, DYES);
        job->colours[k].may_touch = one_in(random, job->run_rule_count > 0 ? 2 : 16);
    }

    job->rule_count = below(random, MOST_RULES);
    for (int i = 0; i < job->rule_count; i++) {
        job->rules[i].reach = choose_reach(random, job);
        job->rules[i].by_dye = one_in(random, 4);
    }
}

/* Cells that no colour fits are left empty, or cut out. Favouring the first colours brings them near their limits. */
static void paint(rng *random, quilt *job, colouring *planted, bool has_gaps) {
    bool favours_first = one_in(random, 3), leaves_empty = one_in(random, 3) || job->has_people;
    for (int i = 0; i < job->place_count; i++) {
        const place *at = &job->places[i];
        bool starts_room = !at->row && !at->column;
        bool is_gap = !starts_room && has_gaps && one_in(random, 8);
        bool is_full = job->has_people && job->filled == MOST_PEOPLE;
        int first = favours_first ? 0 : below(random, job->colour_count), *shown = &planted->of_place[i];

        *shown = EMPTY;
        for (int k = 0; k < job->colour_count && *shown == EMPTY && !is_gap && !is_full; k++) {
            *shown = (first + k) % job->colour_count;
            if (clashes_with_earlier(job, planted, i))
                *shown = EMPTY;
        }
        if (*shown == EMPTY && !starts_room && (!leaves_empty || one_in(random, 4)))
            *shown = job->places[i].given = NO_CELL;
        job->cells += *shown != NO_CELL;
        job->filled += *shown >= 0;
    }
}

static void take_quantities(rng *random, quilt *job, const colouring *planted) {
    int counts[MOST_COLOURS] = {0};
    for (int i = 0; i < job->place_count; i++)
        if (planted->of_place[i] >= 0)
            counts[planted->of_place[i]]++;

    int share = one_in(random, 2) ? counts[below(random, job->colour_count)] - below(random, 2) : -MOST_PLACES;
    bool is_exact = one_in(random, 2);
    for (int k = 0; k < job->colour_count; k++) {
        colour *one = &job->colours[k];
        one->shares = counts[k] == share || counts[k] == share + 1;
        one->least = is_exact ? counts[k] : between(random, 0, counts[k]);
        one->most = is_exact ? counts[k] : counts[k] + below(random, 4);
    }
}

static void take_people(rng *random, quilt *job, colouring *planted) {
    bool keeps_some = one_in(random, 2);
    for (int i = 0, who = 0; i < job->place_count; i++) {
        place *desk = &job->places[i];
        desk->is_left_handed = desk->given == UNSET && one_in(random, 3);
        if (planted->of_place[i] < 0)
            continue;

        person *one = &job->people[who];
        planted->place_of[who++] = i;
        one->is_left_handed = desk->is_left_handed && !one_in(random, 4);
        one->place = keeps_some && one_in(random, 5) ? i : UNSET;
        one->colour = keeps_some && one_in(random, 3) ? planted->of_place[i] : UNSET;
        one->room = one->place != UNSET || one_in(random, 3) ? desk->room : UNSET;
    }
}

/* Two rows in four equal shares, with the top one pinned: each 2 x 2 block has all four, in an order that fits. */
static void plant_two_rows(rng *random, quilt *job, colouring *planted) {
    int width = 2 * between(random, 1, 5);
    *job = (quilt){.colour_count = 4, .cells = 2 * width, .filled = 2 * width};
    add_room(job, 2, width);
    for (int k = 0; k < job->colour_count; k++)
        job->colours[k].shares = true;

    int *top = planted->of_place, *bottom = top + width;
    for (int column = 0; column < width; column += 2) {
        uint32_t block[] = {0, 1, 2, 3};
        do {
            rng_shuffle(random, block, 4);
        } while (column > 0 && ((int)block[0] == top[column - 1] || (int)block[2] == bottom[column - 1]));

        for (int i = 0; i < 2; i++) {
            top[column + i] = (int)block[i];
            bottom[column + i] = (int)block[2 + i];
            job->places[column + i].given = top[column + i];
        }
    }
}

/* A full rectangle with the fewest colours that its rule allows, in rows that each have their own three. */
static void plant_rigid(rng *random, quilt *job, colouring *planted) {
    *job = (quilt){.is_shifted = one_in(random, 2)};
    int height = between(random, 2, 5);
    add_room(job, height, between(random, 3, 6));
    job->cells = job->filled = job->place_count;
    job->colour_count = job->is_shifted ? 3 : 3 * MIN(height, 3);
    if (!job->is_shifted)
        job->rules[job->rule_count++].reach = WITHIN_2;

    int turn = 0;
    for (int i = 0; i < job->place_count; i++) {
        const place *at = &job->places[i];
        if (at->column == 0)
            turn = job->is_shifted ? 2 * (at->row % 2) : below(random, 3);
        planted->of_place[i] = (job->is_shifted ? 0 : at->row % 3 * 3) + (at->column + turn) % 3;
    }
    take_quantities(random, job, planted);
}

void plant_quilt(rng *random, quilt *job, colouring *planted) {
    if (one_in(random, 16)) {
        plant_rigid(random, job, planted);
        return;
    }
    if (one_in(random, 20)) {
        plant_two_rows(random, job, planted);
        return;
    }

    *job = (quilt){.has_people = one_in(random, 4)};
    bool alternates = one_in(random, job->has_people ? 3 : 6);
    lay_out_rooms(random, job);

    if (alternates) {
        job->colour_count = 4;
        job->rules[job->rule_count++].reach = DIAGONALS;
    } else {
        choose_rules(random, job);
    }
    paint(random, job, planted, !alternates && one_in(random, 2));
    take_quantities(random, job, planted);

    for (int i = 0, has_pins = one_in(random, 2); i < job->place_count && has_pins; i++)
        if (planted->of_place[i] >= 0 && one_in(random, 5))
            job->places[i].given = planted->of_place[i];
    if (job->has_people)
        take_people(random, job, planted);
    if (!job->filled)
        plant_quilt(random, job, planted);
}

static bool is_kept(const quilt *job, int index) {
    for (int who = 0; who < job->filled && job->has_people; who++)
        if (job->people[who].place == index)
            return true;
    return false;
}

static void shift_a_count(rng *random, quilt *job) {
    colour *from = &job->colours[below(random, job->colour_count)];
    colour *to = &job->colours[below(random, job->colour_count)];
    int amount = between(random, 0, from->least);
    from->least -= amount;
    from->most -= amount;
    amount += one_in(random, 8);
    to->least += amount;
    to->most += amount;
}

static void add_a_pin(rng *random, quilt *job) {
    int index = below(random, job->place_count);
    place *at = &job->places[index];
    if (at->given != NO_CELL && !at->is_left_handed && !is_kept(job, index))
        at->given = below(random, job->colour_count);
}

void spoil_quilt(rng *random, quilt *job) {
    enum { COUNTS, PINS, RULES, RUNS, SHARES, NEEDS, KINDS };
    int kind = below(random, job->has_people ? KINDS : NEEDS);
    if (kind == COUNTS)
        shift_a_count(random, job);
    for (int pins = between(random, 1, 4); kind == PINS && pins > 0; pins--)
        add_a_pin(random, job);
    if (kind == RULES)
        job->rules[job->rule_count++] = (rule){choose_reach(random, job), false};
    if (kind == RUNS)
        add_run_rule(random, job);
    for (int k = 0; kind == SHARES && k < job->colour_count; k++)
        job->colours[k].shares = true;

    for (int who = 0; kind == NEEDS && who < job->filled; who++) {
        person *one = &job->people[who];
        one->is_left_handed |= one_in(random, 4);
        if (one->place == UNSET && one_in(random, 4))
            one->colour = below(random, job->colour_count);
    }
}

static char letter_of(int shown) {
    if (shown >= 0)
        return (char)('A' + shown);
    return shown == NO_CELL ? '.' : '-';
}

static void append_place(gw_buffer *text, const quilt *job, int index) {
    if (index != UNSET)
        append(text, "R%dC%d", job->places[index].row + 1, job->places[index].column + 1);
}

static void append_person(gw_buffer *text, const quilt *job, int who, person one) {
    append(text, "P%d,%s,%.1s,", who, one.is_left_handed ? "left" : "", one.room == UNSET ? "" : room_files[one.room]);
    append_place(text, job, one.place);
    append(text, ",%.*s\n", one.colour >= 0, (char[]){letter_of(one.colour)});
}

#define ROSTER_HEADER "name,needs,room,place,colour\n"

static void add_rooms(request *made, const quilt *job) {
    gw_buffer *map = NULL;
    for (const place *at = job->places; at < job->places + job->place_count; at++) {
        if (!at->row && !at->column)
            map = request_add_file(made, "map", room_files[at->room]);
        append(map, "%c%s%c", letter_of(at->given), at->is_left_handed ? " +left" : "",
               at->column + 1 == job->widths[at->room] ? '\n' : ',');
    }
}

request request_for_quilt(const quilt *job) {
    request made = {.kind = GW_COLOUR};
    add_rooms(&made, job);
    for (const rule *apart = job->rules; apart < job->rules + job->rule_count; apart++)
        append(&made.options, "apart=%s%s ", apart->by_dye ? "dye:" : "", reach_names[apart->reach]);
    for (const run_rule *limit = job->run_rules; limit < job->run_rules + job->run_rule_count; limit++)
        append(&made.options, "max-run=%s%d ", limit->by_dye ? "dye:" : "", limit->most);
    if (job->is_shifted)
        append(&made.options, "layout=%s ", job->cells % 2 ? "brick" : "hexagon");

    gw_buffer *stock = request_add_file(&made, "stock", "stock.csv");
    append(stock, "name,dye,min,max\n");
    for (int k = 0; k < job->colour_count; k++) {
        const colour *one = &job->colours[k];
        if (one->shares)
            append(stock, "%c,dye%d,,\n", letter_of(k), one->dye);
        else
            append(stock, "%c,dye%d,%d,%d\n", letter_of(k), one->dye, one->least, one->most);
        if (one->may_touch)
            append(&made.options, "may-touch=%c ", letter_of(k));
    }

    if (!job->has_people) {
        append(&made.options, "use=%d", job->filled);
        return made;
    }
    gw_buffer *roster = request_add_file(&made, "people", "people.csv");
    append(roster, ROSTER_HEADER);
    for (int who = 0; who < job->filled; who++)
        append_person(roster, job, who, job->people[who]);
    return made;
}

gw_format format_for_quilt(const quilt *job) {
    return job->has_people ? GW_CSV : GW_TEXT;
}

static colouring read_people(const quilt *job, const char *text) {
    colouring answer = {0};
    for (int i = 0; i < job->place_count; i++)
        answer.of_place[i] = job->places[i].given == NO_CELL ? NO_CELL : EMPTY;

    for (int who = 0; who < job->filled; who++) {
        text = strchr(text, '\n');
        const char *name = text ? strstr(text, ",R") : NULL; /* of the place: after the room, and before the colour */
        AGREE(name, "somebody has no place");
        int room = name[-1] - 'a', index = room ? job->heights[0] * job->widths[0] : 0;
        index += (name[2] - '1') * job->widths[room] + name[4] - '1';

        text = name + strcspn(name, "\n");
        answer.place_of[who] = index;
        answer.of_place[index] = text[-1] - 'A';
    }
    return answer;
}

colouring read_colouring(const quilt *job, const char *text) {
    if (job->has_people)
        return read_people(job, text);

    colouring answer = {0};
    for (int i = 0; i < job->place_count; i++) {
        text += strspn(text, "\nab:"); /* past the ends of rows, and the names of rooms */
        AGREE(*text, "the grid is cut short");
        char letter = *text++;
        answer.of_place[i] = letter - 'A';
        if (letter == '.' || letter == '-')
            answer.of_place[i] = letter == '.' ? NO_CELL : EMPTY;
    }
    return answer;
}

static void append_people(gw_buffer *text, const quilt *job, const colouring *answer) {
    append(text, ROSTER_HEADER);
    for (int who = 0; who < job->filled; who++) {
        int index = answer->place_of[who];
        person one = {UNSET, UNSET, UNSET, false};
        if (index != UNSET)
            one = (person){job->places[index].room, index, answer->of_place[index], false};
        append_person(text, job, who, one);
    }
}

void append_colouring(gw_buffer *text, const quilt *job, const colouring *answer) {
    if (job->has_people) {
        append_people(text, job, answer);
        return;
    }

    for (int i = 0; i < job->place_count; i++) {
        const place *at = &job->places[i];
        if (job->room_count > 1 && !at->row && !at->column)
            append(text, "%s%c:\n", at->room ? "\n" : "", 'a' + at->room);
        append(text, "%c%s", letter_of(answer->of_place[i]), at->column + 1 == job->widths[at->room] ? "\n" : "");
    }
}
