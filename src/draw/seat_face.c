#include "draw/seat_face.h"

/* Lengths are given for a cell of this size, and scaled. */
enum { MODEL_SIZE = 52, MODEL_MIDDLE = MODEL_SIZE / 2 };

static const seat_face model_seat = {
    .gap = 3,
    .name_y = 16,
    .party_y = 33,
    .dot = {.x = 10, .y = 34, .radius = 4},
    .badge = {.x = 43, .y = 34, .radius = 6},
    .cross = {.x = MODEL_MIDDLE, .y = 35, .radius = 7},
    .fold = 11,
    .bar_inset = 10,
    .bar_top = 43,
    .bar_height = 4,
    .change_frame = 4,
};

static const seat_face model_sample = {
    .gap = 2,
    .party_y = MODEL_MIDDLE,
    .dot = {.x = MODEL_MIDDLE, .y = MODEL_MIDDLE, .radius = 8},
    .badge = {.x = MODEL_MIDDLE, .y = MODEL_MIDDLE, .radius = 12},
    .cross = {.x = MODEL_MIDDLE, .y = MODEL_MIDDLE, .radius = 12},
    .fold = 20,
    .bar_inset = 10,
    .bar_top = 38,
    .bar_height = 7,
    .change_frame = 7,
};

static unsigned scaled(unsigned length, unsigned size) {
    return (length * size + MODEL_MIDDLE) / MODEL_SIZE;
}

static shape_spot scaled_spot(shape_spot spot, unsigned size) {
    return (shape_spot){scaled(spot.x, size), scaled(spot.y, size), scaled(spot.radius, size)};
}

seat_face seat_face_of(unsigned size, bool is_sample) {
    const seat_face *model = is_sample ? &model_sample : &model_seat;
    return (seat_face){
        .gap = scaled(model->gap, size),
        .name_y = scaled(model->name_y, size),
        .party_y = scaled(model->party_y, size),
        .dot = scaled_spot(model->dot, size),
        .badge = scaled_spot(model->badge, size),
        .cross = scaled_spot(model->cross, size),
        .fold = scaled(model->fold, size),
        .bar_inset = scaled(model->bar_inset, size),
        .bar_top = scaled(model->bar_top, size),
        .bar_height = scaled(model->bar_height, size),
        .change_frame = scaled(model->change_frame, size),
    };
}
