/* The typed calls: a result's cells, pieces and people, for programs that would rather not parse its JSON. */
#include "job/result.h"

gw_cell gw_result_size(gw_result *result, uint32_t room) {
    const view *shown = &result->shown;
    if (room < 1 || room > shown->grid_count)
        return (gw_cell){0};

    view_grid size = shown->job->grid(shown->state, room - 1);
    return (gw_cell){size.height, size.width, room};
}

const char *gw_result_cell(gw_result *result, gw_cell cell) {
    const view *shown = &result->shown;
    gw_cell last = gw_result_size(result, cell.room);
    bool is_inside = cell.row >= 1 && cell.row <= last.row && cell.column >= 1 && cell.column <= last.column;
    if (!shown->has_output || !is_inside)
        return NULL;

    const char *name;
    shown->job->name_cells(shown->state, cell.room - 1, (grid_span){cell.row - 1, cell.column - 1, 1}, &name);
    return name;
}

const char *gw_result_count(const gw_result *result) {
    return result->shown.has_output ? result->shown.count : NULL;
}

size_t gw_result_piece_count(gw_result *result) {
    const view *shown = &result->shown;
    if (!shown->job->piece_count || result->reason.status != GW_OK)
        return 0;
    return shown->job->piece_count(shown->state, &result->run.work.memory);
}

const char *gw_result_piece(gw_result *result, size_t index, gw_cell *cells, size_t capacity, size_t *area) {
    if (index >= gw_result_piece_count(result))
        return NULL;

    size_t unwanted;
    return result->shown.job->piece(result->shown.state, index, cells, capacity, area ? area : &unwanted);
}

typedef struct tiling_callback {
    gw_tiling_function *receive;
    void *context;
    gw_result *result;
} tiling_callback;

static gw_status call_back(void *context, const char *letters, bool *is_enough, gw_reason *why) {
    const tiling_callback *callback = context;
    (void)letters;
    (void)why;
    *is_enough = !callback->receive(callback->context, callback->result);
    return GW_OK;
}

gw_status gw_result_each_tiling(gw_result *result, gw_tiling_function *receive, void *context, gw_reason *why) {
    const view *shown = &result->shown;
    if (!shown->job->each_tiling || result->reason.status != GW_OK)
        return GW_OK;

    gw_reason unwanted;
    tiling_callback callback = {receive, context, result};
    budget_restart(shown->budget);
    return shown->job->each_tiling(shown->state, shown->budget, call_back, &callback, why ? why : &unwanted);
}

size_t gw_result_person_count(const gw_result *result) {
    return result->shown.has_output ? result->shown.person_count : 0;
}

const gw_person *gw_result_person(gw_result *result, size_t index) {
    if (index >= gw_result_person_count(result))
        return NULL;

    result->person = result->shown.job->person(result->shown.state, index, result->place_text);
    return &result->person;
}

size_t gw_result_move_count(const gw_result *result) {
    return result->shown.move_count;
}

const gw_move *gw_result_move(gw_result *result, size_t index) {
    if (index >= gw_result_move_count(result))
        return NULL;

    result->move = result->shown.job->move(result->shown.state, index, result->place_text);
    return &result->move;
}

size_t gw_result_passenger_count(const gw_result *result) {
    return result->shown.has_output ? result->shown.passenger_count : 0;
}

const gw_seating *gw_result_passenger(gw_result *result, size_t index) {
    if (index >= gw_result_passenger_count(result))
        return NULL;

    const view *shown = &result->shown;
    result->passenger = shown->job->passenger(shown->state, index, result->place_text, result->reason_text);
    if (shown->is_check)
        result->passenger.reason = "";
    return &result->passenger;
}

size_t gw_result_clash_count(const gw_result *result) {
    return result->shown.clash_count;
}

const gw_clash *gw_result_clash(gw_result *result, size_t index) {
    if (index >= gw_result_clash_count(result))
        return NULL;

    result->clash = result->shown.job->clash(result->shown.state, index);
    return &result->clash;
}
