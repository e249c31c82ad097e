/* Each room's grid, under its name if there are several; then a line for each person. */
#include "format/colour/write/write.h"
#include "format/text/plain_writer.h"
#include "output/letters.h"
#include "output/pace.h"

enum { COLUMN_GAP = 2, WIDEST_COLUMN = 40 };

/* How the colours' names stand in a row. */
typedef struct name_spacing {
    bool are_bytes; /* each is one ASCII character */
    bool are_a_to_z;
    size_t width; /* that each is padded to; 0 if all are single characters, and so need no space between */
} name_spacing;

static name_spacing spacing_of_people(const colour_people *people) {
    size_t widest = 1;
    for (size_t person = 0; person < people->count; person++)
        widest = MAX(widest, text_width(text_of(people->persons[person].name)));
    return (name_spacing){.width = MIN(widest, WIDEST_COLUMN) + COLUMN_GAP};
}

static name_spacing spacing_of(const colour_problem *problem) {
    if (problem->people && problem->people->have_no_versions)
        return spacing_of_people(problem->people);

    name_spacing spacing = {.are_bytes = true, .are_a_to_z = true};
    bool are_characters = true;
    size_t widest = 1;

    for (uint32_t k = 0; k < problem->colour_count; k++) {
        const char *name = problem->names[k];
        widest = MAX(widest, text_width(text_of(name)));
        are_characters &= text_length(text_of(name)) == 1;
        spacing.are_bytes &= !name[1] && name[0] > ' ' && name[0] <= '~';
        spacing.are_a_to_z &= !name[1] && (uint32_t)name[0] == 'A' + k;
    }

    spacing.width = are_characters ? 0 : widest + COLUMN_GAP;
    return spacing;
}

static const char *shown_name(const colour_answer *answer, uint32_t place) {
    const char *name = colour_cell_name(answer, place);
    if (!name)
        return ".";
    return *name ? name : "-";
}

static gw_status write_room(const colour_answer *answer, const colour_room *room, name_spacing spacing, budget *limits,
                            writer *out, gw_reason *why) {
    const colour_problem *problem = answer->problem;
    if (answer->letters && spacing.are_a_to_z)
        return write_letter_rows(answer->letters, problem->first_printed_row, limits, out, why);

    writing_pace pace = {.limits = limits, .out = out, .total_cells = (uint64_t)room->height * room->width};
    for (uint32_t row = problem->first_printed_row; row < room->height; row++) {
        uint32_t first = colour_place_at(room, row, 0);
        uint32_t last = first + room->width - 1;
        for (uint32_t place = first; place <= last; place++) {
            const char *name = shown_name(answer, place);
            if (spacing.are_bytes)
                write_byte(out, *name);
            else
                write_padded(out, name, place < last ? spacing.width : 0);
        }

        write_byte(out, '\n');
        TRY(pace_advance(&pace, room->width, why));
    }
    return GW_OK;
}

/* A person's line has these, and then their colour. The room is NULL if there is only one. */
enum { NAME, ROOM, PLACE, PADDED_CELLS };

typedef struct person_line {
    const char *cells[PADDED_CELLS];
    char place_name[PLACE_NAME_SIZE];
} person_line;

static void fill_line(const colour_input *given, const colour_answer *answer, size_t person, person_line *line) {
    const colour_problem *problem = &given->problem;
    colour_placement at = answer->placed[person];
    line->cells[NAME] = problem->people->persons[person].name;
    line->cells[ROOM] = problem->room_count > 1 ? problem->rooms[at.room].name : NULL;
    line->cells[PLACE] = hall_place_name(&given->hall, at.place, line->place_name);
}

static void write_people(const colour_input *given, const colour_answer *answer, writer *out) {
    const colour_problem *problem = &given->problem;
    person_line line;
    size_t widths[PADDED_CELLS] = {0};
    for (size_t person = 0; person < problem->people->count; person++) {
        fill_line(given, answer, person, &line);
        for (size_t i = 0; i < PADDED_CELLS; i++) {
            size_t width = line.cells[i] ? text_width(text_of(line.cells[i])) : 0;
            widths[i] = MAX(widths[i], MIN(width, WIDEST_COLUMN));
        }
    }

    for (size_t person = 0; person < problem->people->count; person++) {
        fill_line(given, answer, person, &line);
        for (size_t i = 0; i < PADDED_CELLS; i++) {
            if (!line.cells[i])
                continue;
            size_t width = text_width(text_of(line.cells[i]));
            bool is_last = i == PLACE && problem->people->have_no_versions;
            write_padded(out, line.cells[i], is_last ? 0 : MAX(widths[i], width) + COLUMN_GAP);
        }
        write_printable(out, text_of(problem->names[answer->placed[person].colour]));
        write_byte(out, '\n');
    }
}

gw_status colour_write_text(const colour_input *given, const colour_answer *answer, budget *limits, writer *out,
                            gw_reason *why) {
    const colour_problem *problem = &given->problem;
    name_spacing spacing = spacing_of(problem);
    for (uint32_t i = 0; i < problem->room_count; i++) {
        if (i > 0)
            write_byte(out, '\n');
        if (problem->room_count > 1) {
            write_printable(out, text_of(problem->rooms[i].name));
            write_text(out, ":\n");
        }
        TRY(write_room(answer, &problem->rooms[i], spacing, limits, out, why));
    }

    if (problem->people) {
        write_byte(out, '\n');
        write_people(given, answer, out);
    }
    return GW_OK;
}
