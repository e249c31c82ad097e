#include "format/seat/json.h"

#include "format/seat/manifest.h"
#include "format/seat/moves.h"
#include "format/seat/words.h"
#include "output/pace.h"

static void write_passenger(const seat_input *given, traveller one, json_writer *json) {
    size_t width = manifest_width(given);
    json_open(json, NULL, '{');
    for (size_t column = 0; column < width; column++) {
        char buffer[VIEW_TEXT_SIZE];
        json_text(json, manifest_header(given, column), manifest_cell(given, one, column, buffer));
    }
    json_close(json, '}');
}

static void write_move(const seat_answer *answer, size_t index, json_writer *json) {
    const seat_move *step = &answer->moves[index];
    char seat[SEAT_NAME_SIZE];
    char name[VIEW_TEXT_SIZE];
    gw_move move = seat_move_of(answer, index, seat);

    json_open(json, NULL, '{');
    json_text(json, "name", seat_passenger_name(step->who.member, name));
    json_text(json, "from", move.from);
    json_text(json, "to", move.to);
    json_text(json, "booking", step->who.party->name);
    json_number(json, "person", (int64_t)move.person);
    json_flag(json, "starts_ring", step->is_in_ring);
    json_close(json, '}');
}

static gw_status write_moves(const seat_answer *answer, writing_pace *pace, json_writer *json, gw_reason *why) {
    if (answer->is_audited && !answer->is_best_effort)
        json_flag(json, "proven_fewest_moves", answer->has_fewest_moves || answer->move_count == 0);

    json_open(json, "moves", '[');
    for (size_t i = 0; i < answer->move_count; i++) {
        write_move(answer, i, json);
        TRY(pace_advance(pace, 1, why));
    }
    json_close(json, ']');
    return GW_OK;
}

static void write_balance(seat_balance balance, json_writer *json) {
    json_open(json, "balance", '{');
    json_number(json, "left", (int64_t)balance.left);
    json_number(json, "right", (int64_t)balance.right);
    json_number(json, "front", (int64_t)balance.front);
    json_number(json, "back", (int64_t)balance.back);
    json_close(json, '}');
}

static void write_tags(const cabin *plane, seat_id seat, json_writer *json) {
    json_open(json, "tags", '[');
    for (int tag = 0; tag < TAG_COUNT; tag++)
        if (cabin_has_tag(plane, seat, (seat_tag)tag))
            json_text(json, NULL, seat_tag_names[tag]);

    const char *class_name = plane->class_names[cabin_class_of(plane, seat)];
    if (*class_name) {
        char tag[VIEW_TEXT_SIZE];
        snprintf(tag, sizeof tag, "class=%s", class_name);
        json_text(json, NULL, tag);
    }
    json_close(json, ']');
}

static void write_seat(const seat_answer *answer, uint32_t row, uint32_t column, json_writer *json) {
    static const char *const states[] = {
        [SEAT_ASSIGNED] = "assigned",
        [SEAT_TAKEN] = "taken",
        [SEAT_BLOCKED] = "blocked",
        [SEAT_FREE] = "free",
    };
    const cabin *plane = &answer->trip->cabin;
    char buffer[SEAT_NAME_SIZE];

    json_open(json, NULL, '{');
    json_text(json, "seat", cabin_seat_name(plane, SEAT_AT(row, column), buffer));
    json_text(json, "state", states[seat_state_at(answer, row, column)]);
    write_tags(plane, SEAT_AT(row, column), json);
    json_pair(json, "cell", row + 1, column + 1);
    json_close(json, '}');
}

gw_status seat_write_json(const seat_input *given, const seat_answer *answer, budget *limits, json_writer *json,
                          gw_reason *why) {
    const flight *trip = &given->trip;
    writing_pace pace = {.limits = limits, .out = json->out};
    pace.total_cells = trip->passenger_count + answer->move_count + trip->cabin.seat_count;

    json_open(json, "passengers", '[');
    for (size_t row = 0; row < trip->passenger_count; row++) {
        write_passenger(given, answer->travellers[row], json);
        TRY(pace_advance(&pace, 1, why));
    }
    json_close(json, ']');
    if (trip->is_revision)
        TRY(write_moves(answer, &pace, json, why));
    write_balance(flight_balance(trip), json);

    json_open(json, "cabin", '{');
    json_open(json, "seats", '[');
    for (uint32_t row = 0; row < trip->cabin.row_count; row++)
        FOR_EACH_COLUMN(column, trip->cabin.rows[row].seats) {
            write_seat(answer, row, column, json);
            TRY(pace_advance(&pace, 1, why));
        }
    json_close(json, ']');
    json_close(json, '}');
    return GW_OK;
}
