#include "format/colour/write/samples.h"

#include "draw/palette.h"

/* How wide the start of a name may be, as a label. A whole name may be one wider. */
enum { LABEL_WIDTH_ON_SQUARE = 2, LABEL_WIDTH_ON_DESK = 4 };

/* A fill from the palette is passed over if it is nearer than this to one that the user chose, but only so often. */
enum { LEAST_FILL_DISTANCE = 70, MOST_FILL_TRIES = 16, MOST_OWN_FILLS_AVOIDED = 200 };

/* With no versions, a fill says only that a desk is taken, and need not cost much ink. */
enum { RGB_TAKEN = 0xE3F0FA };

typedef struct sampler {
    const colour_input *given;
    const picture *drawing;
    picture_cell *samples; /* of each colour */
} sampler;

/* Labels the first `count` colours with the starts of their names, if those all differ. Where some are cut, they get a
 * capital, and a hex colour loses its #. */
static gw_status label_by_starts(const sampler *self, uint32_t count, size_t width, bool cuts_some, pool *owner,
                                 bool *differ, gw_reason *why) {
    name_index starts = {0};
    for (uint32_t k = 0; k < count; k++) {
        const char *name = self->given->problem.names[k];
        if (cuts_some && *name == '#')
            name++;
        uint32_t number;
        TRY(name_index_add(&starts, text_clip(text_of(name), width), owner, &number, why));
    }

    *differ = starts.count == count;
    for (uint32_t k = 0; k < count && *differ; k++) {
        char *label;
        TRY_PRINT(label, owner, why, "%s", starts.names[k]);
        if (cuts_some && *label >= 'a' && *label <= 'z')
            *label = (char)(*label - 'a' + 'A');
        self->samples[k].label = label;
    }
    return GW_OK;
}

/* A pattern is no use if its labels all come out as the same small box. */
static bool can_show_labels(const sampler *self, uint32_t count) {
    if (!self->drawing->has_only_ascii || self->given->people)
        return true;

    for (uint32_t k = 0; k < count; k++)
        if (!text_is_ascii(text_of(self->samples[k].label)))
            return false;
    return true;
}

/* Short names stand for themselves; else their shortest starts that all differ; else numbers. */
static gw_status choose_labels(const sampler *self, uint32_t count, pool *owner, gw_reason *why) {
    size_t widest_start = self->given->people ? LABEL_WIDTH_ON_DESK : LABEL_WIDTH_ON_SQUARE;
    size_t widest_name = 0;
    for (uint32_t k = 0; k < count; k++)
        widest_name = MAX(widest_name, text_width(text_of(self->given->problem.names[k])));

    bool differ = false;
    if (widest_name <= widest_start + 1) {
        TRY(label_by_starts(self, count, widest_name, false, owner, &differ, why));
    } else {
        for (size_t width = 1; width <= widest_start && !differ; width++)
            TRY(label_by_starts(self, count, width, true, owner, &differ, why));
    }

    if (differ && can_show_labels(self, count))
        return GW_OK;

    for (uint32_t k = 0; k < count; k++)
        TRY_PRINT(self->samples[k].label, owner, why, "%" PRIu32, k + 1);
    return GW_OK;
}

static bool has_own_fill(const colour_list *colours, uint32_t k, rgb *fill) {
    return (colours->display && palette_named(colours->display[k], fill)) ||
           palette_named(colours->names.names[k], fill);
}

static bool is_unlike_all(rgb fill, const rgb *others, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (palette_distance(fill, others[i]) < LEAST_FILL_DISTANCE)
            return false;
    return true;
}

/* A colour with no fill of its own takes the next of the palette that is unlike those that have one. */
static void choose_fills(const sampler *self) {
    const colour_list *colours = &self->given->colours;
    rgb own[MOST_OWN_FILLS_AVOIDED];
    size_t own_count = 0;
    for (uint32_t k = 0; k < colours->names.count && own_count < COUNT_OF(own); k++)
        if (has_own_fill(colours, k, &own[own_count]))
            own_count++;

    size_t next = 0;
    for (uint32_t k = 0; k < colours->names.count; k++) {
        picture_cell *sample = &self->samples[k];
        *sample = (picture_cell){.look = LOOK_FILLED, .detail = colours->names.names[k]};
        if (has_own_fill(colours, k, &sample->fill))
            continue;

        for (int tries = 0; tries < MOST_FILL_TRIES; tries++) {
            sample->fill = self->given->people ? palette_pale(next) : palette_varied(next);
            next++;
            if (is_unlike_all(sample->fill, own, own_count))
                break;
        }
    }
}

gw_status colour_make_samples(const colour_input *given, const picture *drawing, picture_cell **samples,
                              gw_reason *why) {
    const colour_problem *problem = &given->problem;
    TRY_NEW(*samples, problem->named_colours, drawing->memory, why);
    sampler self = {.given = given, .drawing = drawing, .samples = *samples};

    choose_fills(&self);
    if (colour_has_no_versions(problem)) {
        self.samples->fill = RGB_TAKEN;
        return GW_OK;
    }

    /* Someone else's answer may use any colour that there is. */
    uint32_t labelled = drawing->is_check ? problem->named_colours : problem->colour_count;
    return choose_labels(&self, labelled, drawing->memory, why);
}
