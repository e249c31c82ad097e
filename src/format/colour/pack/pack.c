#include "format/colour/pack/pack.h"

#include "format/colour/pack/sections.h"

enum { MOST_ROOM_SECTIONS = 4, MOST_OFFICE_SECTIONS = 4 };

typedef struct pack {
    const seating *plan;
    const picture_cell *samples;
    picture *drawing;
    printed_parts parts;
    pack_room *rooms;
} pack;

static printout_section *next_section(const pack *self) {
    return &self->drawing->sections[self->drawing->section_count++];
}

static printout_section *next_in_room(const pack *self, const pack_room *room) {
    printout_section *section = next_section(self);
    section->room = self->drawing->panels[room->index].title;
    return section;
}

static gw_status add_room(const pack *self, const pack_room *room, gw_reason *why) {
    const panel *chart = &self->drawing->panels[room->index];
    if (self->parts.has[PART_CHART])
        TRY(section_chart(self->plan, room, chart, self->samples, next_in_room(self, room), why));
    if (self->parts.has[PART_DOOR])
        TRY(section_door(self->plan, room, next_in_room(self, room), why));
    if (self->parts.has[PART_REGISTER])
        TRY(section_register(self->plan, room, next_in_room(self, room), why));
    if (self->parts.has[PART_CARDS])
        TRY(section_cards(self->plan, room, next_in_room(self, room), why));
    return GW_OK;
}

static gw_status add_moves(const pack *self, people_run everyone, gw_reason *why) {
    printout_section moves = {0};
    TRY(section_moves(self->plan, everyone, &moves, why));
    if (moves.list.row_count > 0)
        *next_section(self) = moves;
    return GW_OK;
}

static gw_status add_office(const pack *self, gw_reason *why) {
    const bool *has = self->parts.has;
    bool is_for_staff = has[PART_CHART] || has[PART_REGISTER] || has[PART_SUMMARY];
    bool has_moves = is_for_staff && self->plan->given->people->earlier;
    if (!has_moves && !has[PART_SUMMARY])
        return GW_OK;

    people_run everyone;
    TRY(seating_by_name(self->plan, &everyone, why));
    size_t first = self->drawing->section_count;

    if (has[PART_SUMMARY])
        TRY(section_rooms(self->plan, self->rooms, next_section(self), why));
    if (has[PART_SUMMARY] && seating_has_versions(self->plan))
        TRY(section_papers(self->plan, self->rooms, everyone, next_section(self), why));
    if (has_moves)
        TRY(add_moves(self, everyone, why));
    if (has[PART_SUMMARY])
        TRY(section_everyone(self->plan, everyone, next_section(self), why));

    for (size_t i = first + 1; i < self->drawing->section_count; i++)
        self->drawing->sections[i].may_share_page = true;
    return GW_OK;
}

gw_status pack_add_sections(const seating *plan, const picture_cell *samples, picture *drawing, gw_reason *why) {
    uint32_t room_count = plan->given->problem.room_count;
    assert(drawing->panel_count == room_count);
    pack self = {.plan = plan, .samples = samples, .drawing = drawing, .parts = plan->given->parts};
    TRY_NEW(self.rooms, room_count, plan->memory, why);
    TRY_NEW(drawing->sections, (size_t)room_count * MOST_ROOM_SECTIONS + MOST_OFFICE_SECTIONS, plan->memory, why);

    /* A refusal or a wrong answer is nothing to hand out. It has every room's chart, since any may have a fault. */
    bool is_valid = drawing->is_check && drawing->reason->status == GW_OK;
    bool is_plan = drawing->wants_lists || is_valid;
    if (!is_plan)
        self.parts = (printed_parts){.has[PART_CHART] = true};

    for (uint32_t i = 0; i < room_count; i++) {
        pack_room *room = &self.rooms[i];
        room->index = i;
        TRY(seating_in_room(plan, i, &room->sitters, why));
        if (room->sitters.count > 0 || !is_plan)
            TRY(add_room(&self, room, why));
    }

    return is_plan ? add_office(&self, why) : GW_OK;
}
