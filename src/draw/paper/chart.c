/* A room's chart on paper: on each page a part of the room, and the legend under it. */
#include "draw/markup.h"
#include "draw/paper/chart_fit.h"
#include "draw/paper/sections.h"
#include "draw/svg_cell.h"
#include "draw/svg_desks.h"

enum { LEGEND_SIZE = 9, LEGEND_LINE = 15, LEGEND_GAP = 12, LEGEND_TOP = 4, SAMPLE_PADDING = 3, SAMPLE_GAP = 4 };

/* A legend with more entries would crowd out the chart. The register has every version in full. */
enum { MOST_LEGEND_LINES = 8 };

static const font legend_font = {.size = LEGEND_SIZE};
static const font sample_font = {.size = LEGEND_SIZE, .is_bold = true};

void chart_write_style(writer *out) {
    write_text(out, "section>svg{display:block;margin:0 auto;max-width:100%}\n");
    write_format(out,
                 ".legend{display:flex;flex-wrap:wrap;column-gap:%dpt;list-style:none;margin:0;padding:%dpt 0 0;"
                 "font-size:%dpt;line-height:%dpt}\n",
                 LEGEND_GAP, LEGEND_TOP, LEGEND_SIZE, LEGEND_LINE);
    write_format(
        out,
        ".legend span{font-weight:600;padding:0 %dpt;margin-right:%dpt;border:.5pt solid #616e7c;border-radius:2pt}\n",
        SAMPLE_PADDING, SAMPLE_GAP);
}

typedef struct legend_fit {
    size_t count; /* of the entries that are shown */
    unsigned height;
} legend_fit;

static const char *sample_text(const legend_entry *entry) {
    return entry->sample.label ? entry->sample.label : "\xC2\xA0\xC2\xA0";
}

static legend_fit fit_legend(const printout_section *section, unsigned width) {
    unsigned lines = 0;
    unsigned used = width; /* of the last line */

    for (size_t i = 0; i < section->legend_count; i++) {
        const legend_entry *entry = &section->legend[i];
        unsigned sample = typeset_width(text_of(sample_text(entry)), sample_font) + 2 * SAMPLE_PADDING + SAMPLE_GAP;
        unsigned entry_width = sample + typeset_width(text_of(entry->text), legend_font);

        used += LEGEND_GAP + entry_width;
        if (used <= width)
            continue;

        unsigned added = typeset_line_count(entry->text, legend_font, width - sample);
        if (lines + added > MOST_LEGEND_LINES)
            return (legend_fit){i, LEGEND_TOP + (lines + 1) * LEGEND_LINE};
        lines += added;
        used = entry_width;
    }
    return (legend_fit){section->legend_count, LEGEND_TOP + lines * LEGEND_LINE};
}

static void write_legend(writer *out, const printout_section *section, size_t count) {
    if (!section->legend_count)
        return;

    write_text(out, "<ul class=\"legend\">");
    for (const legend_entry *entry = section->legend; entry < section->legend + count; entry++) {
        rgb fill = entry->sample.look == LOOK_FILLED ? entry->sample.fill : RGB_PAPER;
        write_format(out, "<li><span style=\"background:" SVG_RGB ";color:" SVG_RGB "\">", fill, palette_ink_on(fill));
        write_element(out, "bdi", sample_text(entry));
        write_text(out, "</span>");
        write_element(out, "bdi", entry->text);
        write_text(out, "</li>");
    }

    if (count < section->legend_count)
        write_format(out, "<li>and %zu more</li>", section->legend_count - count);
    write_text(out, "</ul>\n");
}

static chart_space space_for_chart(const paper *sheets, const printout_section *section, bool is_sideways) {
    unsigned width = page_width(is_sideways);
    unsigned height = page_height(sheets, section, is_sideways);
    return (chart_space){width, height - fit_legend(section, width).height};
}

/* The parts come in reading order. */
static desk_window window_of(const chart_fit *fit, size_t part) {
    const uint32_t *rows = &fit->down.starts[part / fit->across.count];
    const uint32_t *columns = &fit->across.starts[part % fit->across.count];
    return (desk_window){.top = rows[0], .bottom = rows[1], .left = columns[0], .right = columns[1]};
}

static bool is_blank(const desk_plan *plan, desk_window window) {
    for (uint32_t row = window.top; row < window.bottom; row++)
        for (uint32_t column = window.left; column < window.right; column++)
            if (desk_plan_cell(plan, row, column)->look != LOOK_NOTHING)
                return false;
    return true;
}

/* Where a part lies among the others, as they would be laid side by side. */
static const char *whereabouts(const chart_fit *fit, size_t part, pool *owner) {
    size_t across = part % fit->across.count;
    size_t down = part / fit->across.count;

    if (fit->across.count == 2 && fit->down.count == 1)
        return across ? "Right half." : "Left half.";
    if (fit->across.count == 1 && fit->down.count == 2)
        return down ? "Lower half." : "Upper half.";
    if (fit->across.count == 2 && fit->down.count == 2)
        return pool_printf(owner, "%s %s quarter.", down ? "Lower" : "Upper", across ? "right" : "left");
    if (fit->down.count == 1)
        return "The parts go from left to right.";
    if (fit->across.count == 1)
        return "The parts go from top to bottom.";
    return pool_printf(owner, "Among the parts, this goes %zu across and %zu down.", across + 1, down + 1);
}

static void write_part(writer *out, const desk_plan *plan, const chart_fit *fit, desk_window window) {
    unsigned width = desk_window_width(plan, window);
    unsigned height = desk_window_height(plan, window);

    write_format(out, "<svg width=\"%upt\" height=\"%upt\" viewBox=\"0 0 %u %u\">\n", chart_fit_points(fit, width),
                 chart_fit_points(fit, height), width, height);
    svg_desks(out, plan, window, 0, 0);
    write_text(out, "</svg>\n");
}

gw_status chart_write_pages(paper *sheets, const printout_section *section, gw_reason *why) {
    const picture *drawing = sheets->drawing;
    pool *owner = drawing->memory;
    desk_plan plan;
    TRY(desk_plan_open(&plan, drawing, section->chart, why));

    chart_space upright = space_for_chart(sheets, section, false);
    chart_space sideways = space_for_chart(sheets, section, true);
    chart_fit fit;
    TRY(chart_fit_find(&plan, upright, sideways, drawing, &fit, why));

    size_t part_count = (size_t)fit.across.count * fit.down.count;
    page_label label = {.is_sideways = fit.is_sideways};
    for (size_t part = 0; part < part_count; part++)
        label.count += !is_blank(&plan, window_of(&fit, part));

    size_t legend_count = fit_legend(section, page_width(fit.is_sideways)).count;
    for (size_t part = 0; part < part_count; part++) {
        if (is_blank(&plan, window_of(&fit, part)))
            continue;

        /* A chart's remark is short, so its line has space for this. */
        printout_section heading = *section;
        if (label.count > 1) {
            const char *where = whereabouts(&fit, part, owner);
            if (!where)
                return pool_failure(owner, why);
            TRY_PRINT(heading.remark, owner, why, "%s %s", section->remark, where);
        }

        TRY(budget_poll_cancel(drawing->budget, why));
        paper_start_page(sheets, &heading, label);
        write_part(sheets->out, &plan, &fit, window_of(&fit, part));
        write_legend(sheets->out, section, legend_count);
        label.index++;
    }
    return GW_OK;
}
