#include "format/seat/moves.h"

#include <stdio.h>

#include "format/seat/words.h"

enum { PHRASE_SIZE = 400 };

gw_move seat_move_of(const seat_answer *answer, size_t index, char buffer[SEAT_NAME_SIZE]) {
    const passenger *member = answer->moves[index].who.member;
    return (gw_move){
        .name = member->name,
        .from = member->earlier->name,
        .to = cabin_seat_name(&answer->trip->cabin, member->seat, buffer),
        .from_room = "",
        .to_room = "",
        .from_colour = "",
        .to_colour = "",
        .person = member->row,
    };
}

/* Such as ", as 3A is blocked"; or "" if the cause is not plain, as when they follow their party or make room. */
static const char *cause_of(const seat_input *given, const passenger *member, char buffer[PHRASE_SIZE]) {
    const cabin *plane = &given->trip.cabin;
    const char *obstacle = given->obstacles[member->row];
    bool had_choice = !obstacle && member->held == NO_SEAT && !member->on_lap;
    if (had_choice && member->seat != NO_SEAT && member->earlier->seat != NO_SEAT) {
        bool was_paid_seat = cabin_has_tag(plane, member->earlier->seat, TAG_PAID);
        bool is_paid_seat = cabin_has_tag(plane, member->seat, TAG_PAID);
        if (member->has_paid && is_paid_seat && !was_paid_seat)
            return ", as they have paid for such a seat";
        if (!member->has_paid && was_paid_seat && !is_paid_seat)
            obstacle = "is for those who have paid";
    }
    if (!obstacle)
        return "";

    snprintf(buffer, PHRASE_SIZE, ", as %.40s %s", member->earlier->name, obstacle);
    return buffer;
}

static void note_move(const seat_input *given, const seat_answer *answer, size_t index, notes *summary) {
    const seat_move *step = &answer->moves[index];
    char seat[SEAT_NAME_SIZE];
    char buffer[VIEW_TEXT_SIZE];
    char words[PHRASE_SIZE];
    gw_move move = seat_move_of(answer, index, seat);
    const char *name = seat_traveller_name(step->who, buffer);
    const char *cause = cause_of(given, step->who.member, words);

    char other[VIEW_TEXT_SIZE];
    if (!*move.to)
        note(summary, "%s gives up %.40s%s, and has no seat.", name, move.from, cause);
    else if (step->who.member->on_lap)
        note(summary, "%s moves from %.40s to %s, on a lap.", name, move.from, move.to);
    else if (step->is_in_ring)
        note(summary, "%s moves from %.40s to %s%s. This starts a ring of swaps: first take %s off %s, to move below.",
             name, move.from, move.to, cause, seat_traveller_name(step->still_there, other), move.to);
    else
        note(summary, "%s moves from %.40s to %s%s.", name, move.from, move.to, cause);
}

bool seat_moves_rest_on_guess(const seat_input *given, const seat_answer *answer) {
    if (given->guessed_layouts.count == 0)
        return false;

    for (size_t i = 0; i < answer->move_count; i++) {
        const passenger *member = answer->moves[i].who.member;
        if (member->held == NO_SEAT && !given->obstacles[member->row])
            return true;
    }
    return false;
}

static const char *proof_of(const seat_answer *answer) {
    if (answer->is_best_effort || !answer->is_audited)
        return "";
    return answer->has_fewest_moves ? ": the fewest, proven" : ": the fewest found, which is not proven";
}

static void note_count(const seat_input *given, const seat_answer *answer, notes *summary) {
    size_t moves = 0;
    for (size_t i = 0; i < answer->move_count; i++)
        moves += answer->moves[i].who.member->seat != NO_SEAT;
    size_t unseated = answer->move_count - moves;

    char moved[PHRASE_SIZE] = "Nobody moves";
    if (moves > 0)
        snprintf(moved, sizeof moved, "%zu %s%s", moves, moves == 1 ? "passenger moves" : "passengers move",
                 proof_of(answer));

    char lost[PHRASE_SIZE] = "";
    if (unseated > 0)
        snprintf(lost, sizeof lost, ", and %zu %s", unseated, unseated == 1 ? "loses their seat" : "lose their seats");

    size_t newcomers = given->newcomers;
    size_t absentees = given->absentees;
    if (newcomers + absentees == 0)
        note(summary, "%s%s.", moved, lost);
    else
        note(summary, "%s%s. %zu %s new, and %zu %s gone.", moved, lost, newcomers, newcomers == 1 ? "is" : "are",
             absentees, absentees == 1 ? "has" : "have");
}

void seat_note_moves(const seat_input *given, const seat_answer *answer, notes *summary) {
    if (given->guessed_layouts.count > 0)
        note(summary, "The earlier seats do not fit today's rows, so who sat together is a guess, from the layout %s.",
             given->guessed_layouts.text);

    note_count(given, answer, summary);
    for (size_t i = 0; i < answer->move_count; i++)
        note_move(given, answer, i, summary);
}
