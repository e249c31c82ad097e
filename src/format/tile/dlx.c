/* The first line names the items: those that must be covered, then "|" and those that may be. Each other line is one
 * way to lay a piece. Names have at most 8 characters. */
#include "format/tile/dlx.h"

#include <string.h>

enum { MOST_NAME = 8 };

static bool needs_item(const tile_problem *problem, const tile_kind *kind) {
    bool area_decides =
        problem->stock.kind_count == 1 && !problem->partial && kind->least * kind->area <= problem->free_count;
    return (kind->least && !area_decides) || kind->most < problem->free_count / kind->area || problem->partial;
}

gw_status dlx_accepts(const tile_problem *problem, gw_reason *why) {
    for (const tile_kind *kind = problem->stock.kinds; kind < problem->stock.kinds + problem->stock.kind_count; kind++)
        if (needs_item(problem, kind) && (kind->most > 1 || kind->least > 1))
            return FAIL(why, GW_BAD_INPUT, GW_CODE_EXPORT,
                        "DLX text can say that a piece is used once, at most once or freely, but %.80s has another "
                        "quantity; give it 1, 0..1 or any",
                        kind->name);
    return GW_OK;
}

static void write_kind(const tile_stock *stock, uint32_t k, writer *out) {
    const char *name = stock->kinds[k].name;
    size_t length = strspn(name, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789");
    if (!name[length] && length <= MOST_NAME)
        write_text(out, name);
    else
        write_format(out, "_%" PRIu32, k + 1);
}

static void write_cell(const tile_problem *problem, uint32_t cell, writer *out) {
    char name[32];
    if (snprintf(name, sizeof name, "%" PRIu32 ",%" PRIu32, cell / problem->width + 1, cell % problem->width + 1) >
        MOST_NAME)
        snprintf(name, sizeof name, "@%" PRIx32, cell);
    write_text(out, name);
}

static void separate(bool *is_first, writer *out) {
    if (!*is_first)
        write_byte(out, ' ');
    *is_first = false;
}

/* With --partial the cells are optional. Every option needs an item that is not, so then all the pieces are such
 * items, and one that may be left out has an option of its own. */
static void write_items(const tile_problem *problem, writer *out) {
    const tile_stock *stock = &problem->stock;
    bool is_first = true, has_bar = false;
    for (int optional = 0; optional < 2; optional++) {
        for (uint32_t i = 0; i < stock->kind_count + tile_map_size(problem); i++) {
            const tile_kind *kind = i < stock->kind_count ? &stock->kinds[i] : NULL;
            if (kind ? !needs_item(problem, kind) || (!kind->least && !problem->partial) != optional
                     : problem->map[i - stock->kind_count] != TILE_FREE || problem->partial != optional)
                continue;
            write_text(out, optional && !has_bar ? " |" : "");
            has_bar = optional;
            separate(&is_first, out);
            if (kind)
                write_kind(stock, i, out);
            else
                write_cell(problem, i - stock->kind_count, out);
        }
    }
    write_byte(out, '\n');
}

gw_status dlx_write(const tile_problem *problem, budget *limits, writer *out, gw_reason *why) {
    const tile_stock *stock = &problem->stock;
    write_items(problem, out);
    for (uint32_t k = 0; k < stock->kind_count && problem->partial; k++)
        if (!stock->kinds[k].least) {
            write_kind(stock, k, out);
            write_byte(out, '\n');
        }
    for (tile_piece piece = {0, 0}; piece.cell < tile_map_size(problem) && !writer_failed(out); piece.cell++) {
        for (piece.form = 0; piece.form < stock->form_count; piece.form++) {
            const tile_kind *kind = &stock->kinds[stock->forms[piece.form].kind];
            bool is_first = !needs_item(problem, kind);
            if (!tile_piece_fits(problem, piece))
                continue;
            if (!is_first)
                write_kind(stock, stock->forms[piece.form].kind, out);
            for (uint32_t i = 0; i < kind->area; i++) {
                separate(&is_first, out);
                write_cell(problem, tile_piece_cell(problem, piece, i), out);
            }
            write_byte(out, '\n');
        }
        if (piece.cell % 256 == 0)
            TRY(budget_poll_cancel(limits, why));
    }
    return GW_OK;
}
