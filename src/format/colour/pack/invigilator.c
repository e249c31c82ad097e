/* The sections for whoever runs a room: its chart and its register. */
#include "format/colour/pack/columns.h"
#include "format/colour/pack/sections.h"

static gw_status add_legend(const seating *plan, const pack_room *room, const picture_cell *samples,
                            printout_section *section, gw_reason *why) {
    version_counts counts;
    TRY(seating_count_versions(plan, room->sitters, &counts, why));
    TRY_NEW(section->legend, counts.count, plan->memory, why);
    section->legend_count = counts.count;

    for (size_t i = 0; i < counts.count; i++) {
        version_count version = counts.items[i];
        legend_entry *entry = &section->legend[i];
        const char *name = plan->given->problem.names[version.colour];
        TRY_PRINT(entry->text, plan->memory, why, "%s: %" PRIu32, name, version.count);

        /* On paper a sample's label is text like the rest, so one that is the whole name would read "A A: 3". */
        entry->sample = samples[version.colour];
        if (strcmp(entry->sample.label, name) == 0)
            entry->sample.label = NULL;
    }
    return GW_OK;
}

/* A desk's tag stands under its person's name, and so tells what they need. */
static bool shows_a_need(const seating *plan, const pack_room *room) {
    for (size_t i = 0; i < room->sitters.count; i++) {
        text_span needs = text_of(plan->given->problem.people->persons[room->sitters.items[i]->index].needs);
        if (roster_take_need(&needs).size > 0)
            return true;
    }
    return false;
}

gw_status section_chart(const seating *plan, const pack_room *room, const panel *chart, const picture_cell *samples,
                        printout_section *section, gw_reason *why) {
    section->kind = SECTION_CHART;
    section->name = "Chart";
    section->chart = chart;
    section->has_verdict = true;

    size_t people = room->sitters.count;
    uint32_t desks = seating_desk_count(plan, room->index);
    if (!plan->answer->exists) {
        TRY_PRINT(section->remark, plan->memory, why, "%" PRIu32 " desk%s.", desks, PLURAL(desks));
        return GW_OK;
    }

    TRY_PRINT(section->remark, plan->memory, why, "%zu %s, %" PRIu32 " desk%s.%s", people, people_word(people), desks,
              PLURAL(desks), shows_a_need(plan, room) ? " Not for display." : "");
    return seating_has_versions(plan) ? add_legend(plan, room, samples, section, why) : GW_OK;
}

gw_status section_register(const seating *plan, const pack_room *room, printout_section *section, gw_reason *why) {
    size_t people = room->sitters.count;
    section->kind = SECTION_SIGNING;
    section->name = "Register";
    TRY_PRINT(section->remark, plan->memory, why, "%zu %s. Not for display.", people, people_word(people));

    list_columns columns = {.plan = plan};
    columns_add(&columns, "Desk", FIELD_DESK);
    columns_add_name(&columns);
    columns_add_ids(&columns);
    columns_add_version(&columns);
    columns_add_needs(&columns);
    columns_add_kept(&columns);
    if (plan->given->people->earlier)
        columns_add(&columns, "Change", FIELD_CHANGE);
    columns_add(&columns, "Signature", FIELD_BLANK);
    return columns_fill(&columns, room->sitters, &section->list, why);
}
