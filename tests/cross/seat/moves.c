#include "cross/seat/moves.h"

typedef struct agent {
    const trip *job;
    const history *past;
    const seating *answer;
    bool is_to_move[MOST_PEOPLE];
} agent;

/* Who still sits in the new seat of `who`, or NONE. A lap takes no seat. */
static int in_the_way(const agent *self, int who) {
    const trip *job = self->job;
    int wanted = self->answer->seat_of[who];
    if (wanted == NONE || job->people[who].is_on_lap)
        return NONE;

    for (int other = 0; other < job->person_count; other++)
        if (self->is_to_move[other] && !job->people[other].is_on_lap && seat_kept(job, self->past, other) == wanted)
            return other;
    return NONE;
}

static bool is_in_ring(const agent *self, int who) {
    int next = in_the_way(self, who);
    for (int steps = 0; steps < MOST_PEOPLE && next != NONE && next != who; steps++)
        next = in_the_way(self, next);
    return next == who;
}

static const char *value_of(const char *move, const char *key) {
    const char *found = strstr(move, key);
    AGREE(found && found < strchr(move, '}'), "a move has no %s", key);
    return found + strlen(key);
}

static void make_move(agent *self, const char *move) {
    const trip *job = self->job;
    int who = (int)strtol(value_of(move, "\"name\": \"P"), NULL, 10);
    AGREE(who < job->person_count && self->is_to_move[who], "P%d is listed twice, or did not move", who);
    AGREE(seat_named(&self->past->job, value_of(move, "\"from\": \"")) == self->past->answer.seat_of[who],
          "P%d did not sit there", who);
    AGREE(seat_named(job, value_of(move, "\"to\": \"")) == self->answer->seat_of[who], "P%d does not go there", who);

    bool starts_ring = *value_of(move, "\"starts_ring\": ") == 't';
    AGREE(starts_ring == (in_the_way(self, who) != NONE), "it is wrong about whether P%d's new seat is empty", who);
    AGREE(!starts_ring || is_in_ring(self, who), "P%d is in no ring, and could have waited", who);
    if (starts_ring)
        tally_mark("ring");
    self->is_to_move[who] = false;
}

void check_moves(const trip *job, const history *past, const seating *answer, const char *json) {
    agent self = {.job = job, .past = past, .answer = answer};
    for (int who = 0; who < job->person_count; who++) {
        bool stays = answer->seat_of[who] != NONE && answer->seat_of[who] == seat_kept(job, past, who);
        self.is_to_move[who] = past->answer.seat_of[who] != NONE && !stays;
    }

    const char *list = strstr(json, "\"moves\": [");
    AGREE(list, "there is no list of moves");
    const char *end = strchr(list, ']');
    for (const char *move = strchr(list, '{'); move && move < end; move = strchr(move + 1, '{'))
        make_move(&self, move);

    for (int who = 0; who < job->person_count; who++)
        AGREE(!self.is_to_move[who], "P%d moved, and is not listed", who);
}
