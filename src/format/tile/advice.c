/* The engine's mends, as changes of the options. Most give a new --pieces, in the user's own names where they can. */
#include <string.h>

#include "format/tile/words.h"
#include "tile/catalogue.h"

/* A longer stock than this is not spelt out in advice. */
enum { MOST_LISTED_KINDS = 64 };

static gw_status print_quantity(uint64_t least, uint64_t most, pool *owner, const char **text, gw_reason *why) {
    if (least == 0 && most == STOCK_ANY)
        *text = "any";
    else if (most == STOCK_ANY)
        TRY_PRINT(*text, owner, why, "%" PRIu64 "..", least);
    else if (least == most)
        TRY_PRINT(*text, owner, why, "%" PRIu64, most);
    else
        TRY_PRINT(*text, owner, why, "%" PRIu64 "..%" PRIu64, least, most);
    return GW_OK;
}

/* A copy of a stock's kinds, whose quantities a mend may change. */
typedef struct changed_stock {
    tile_kind kinds[MOST_LISTED_KINDS];
    uint32_t count;
} changed_stock;

static changed_stock copy_of(const tile_stock *stock) {
    assert(stock->kind_count <= MOST_LISTED_KINDS);
    changed_stock copy = {.count = stock->kind_count};
    memcpy(copy.kinds, stock->kinds, copy.count * sizeof *copy.kinds);
    return copy;
}

/* Each kind with its quantity. */
static gw_status list_kinds(const changed_stock *stock, pool *owner, const char **list, gw_reason *why) {
    *list = "";
    for (uint32_t k = 0; k < stock->count; k++) {
        const tile_kind *kind = &stock->kinds[k];
        const char *quantity;
        TRY(print_quantity(kind->least, kind->most, owner, &quantity, why));
        TRY_PRINT(*list, owner, why, "%s%s%s=%s", *list, k > 0 ? "," : "", kind->name, quantity);
    }
    return GW_OK;
}

/* The user's own names, which may be of whole sets, each with this quantity. A piece that was left out stays out. */
static gw_status list_names(const char *typed, const char *quantity, pool *owner, const char **list, gw_reason *why) {
    *list = "";
    for (text_span rest = text_of(typed); text_trim(rest).size > 0;) {
        text_span name;
        piece_entry entry;
        TRY(piece_entry_parse(text_take_until(&rest, ','), "--pieces", 0, &name, &entry, why));

        const char *comma = **list ? "," : "";
        const char *own_quantity = entry.most == 0 ? "0" : quantity;
        TRY_PRINT(*list, owner, why, "%s%s%.*s=%s", *list, comma, (int)name.size, name.bytes, own_quantity);
    }
    return GW_OK;
}

static bool has_one_of_each(const tile_stock *stock) {
    for (uint32_t k = 0; k < stock->kind_count; k++)
        if (stock->kinds[k].most != 1)
            return false;
    return true;
}

/* Without flips a set has both hands of each piece, which can surprise whoever reads how many cells it covers. */
static bool has_both_hands_of_a_piece(const tile_stock *stock) {
    for (size_t i = 0; i < small_pieces.count; i++) {
        const named_piece *piece = &small_pieces.pieces[i];
        for (uint32_t k = 0; k < stock->kind_count && piece->other_hand; k++)
            if (strcmp(stock->kinds[k].name, piece->name) == 0)
                return stock->kind_count > 1;
    }
    return false;
}

static gw_status word_freedom(const tile_stock *stock, tile_mend mend, advice_list *advice, gw_reason *why) {
    const char *motions = mend.adds_flips ? "turned over" : "rotated";
    if (mend.adds_flips && mend.adds_rotations)
        motions = "rotated and turned over";

    bool joins_hands = mend.adds_flips && has_both_hands_of_a_piece(stock);
    const char *remark = joins_hands ? ", so that a piece's two hands are one piece" : "";

    TRY(advice_add(advice, mend.kind, why, "let pieces be %s%s", motions, remark));
    if (mend.adds_flips)
        TRY(advice_drop(advice, OPTION_NO_FLIP, why));
    if (mend.adds_rotations)
        TRY(advice_drop(advice, OPTION_NO_ROTATE, why));
    return GW_OK;
}

/* In these, `typed` is the user's list of pieces, or NULL. */
static gw_status list_with_leftovers(const tile_stock *stock, const char *typed, pool *owner, const char **list,
                                     gw_reason *why) {
    if (typed && has_one_of_each(stock))
        return list_names(typed, "0..1", owner, list, why);

    changed_stock changed = copy_of(stock);
    for (uint32_t k = 0; k < changed.count; k++)
        changed.kinds[k].least = 0;
    return list_kinds(&changed, owner, list, why);
}

static gw_status list_with_repeats(const tile_stock *stock, const char *typed, pool *owner, const char **list,
                                   gw_reason *why) {
    if (typed)
        return list_names(typed, "any", owner, list, why);

    changed_stock changed = copy_of(stock);
    for (uint32_t k = 0; k < changed.count; k++) {
        changed.kinds[k].least = 0;
        changed.kinds[k].most = STOCK_ANY;
    }
    return list_kinds(&changed, owner, list, why);
}

static gw_status list_with_monominoes(const tile_stock *stock, const char *typed, uint64_t added, pool *owner,
                                      const char **list, gw_reason *why) {
    changed_stock changed = copy_of(stock);
    for (tile_kind *kind = changed.kinds; kind < changed.kinds + changed.count; kind++) {
        if (kind->area == 1 && kind->most < STOCK_ANY - added) {
            kind->most += added;
            return list_kinds(&changed, owner, list, why);
        }
    }

    /* A lone shape with no quantity may be used freely, but not once it has company. */
    *list = typed;
    if (!typed || stock->kind_count == 1)
        TRY(list_kinds(&changed, owner, list, why));
    TRY_PRINT(*list, owner, why, "%s,monomino=%" PRIu64, *list, added);
    return GW_OK;
}

static gw_status list_with_one_fewer(const tile_stock *stock, uint32_t left_out, pool *owner, const char **list,
                                     gw_reason *why) {
    changed_stock changed = copy_of(stock);
    changed.kinds[left_out].least--;
    changed.kinds[left_out].most--;
    return list_kinds(&changed, owner, list, why);
}

static gw_status word_quantities(const tile_stock *stock, tile_mend mend, const char *typed, advice_list *advice,
                                 gw_reason *why) {
    pool *owner = advice->memory;
    const char *list;
    switch (mend.kind) {
    case TILE_MEND_LEFTOVERS:
        TRY(advice_add(advice, mend.kind, why, "let some pieces stay unused"));
        TRY(list_with_leftovers(stock, typed, owner, &list, why));
        break;

    case TILE_MEND_MONOMINOES:
        TRY(advice_add(advice, mend.kind, why, "add %" PRIu64 " single square%s", mend.monominoes,
                       PLURAL(mend.monominoes)));
        TRY(list_with_monominoes(stock, typed, mend.monominoes, owner, &list, why));
        break;

    case TILE_MEND_ONE_FEWER:
        TRY(advice_add(advice, mend.kind, why, "leave out one %.80s, and let its cells stay uncovered",
                       stock->kinds[mend.left_out].name));
        TRY(advice_set(advice, OPTION_PARTIAL, "true", why));
        TRY(list_with_one_fewer(stock, mend.left_out, owner, &list, why));
        break;

    default:
        assert(mend.kind == TILE_MEND_REPEATS);
        TRY(advice_add(advice, mend.kind, why, "use each piece any number of times"));
        TRY(list_with_repeats(stock, typed, owner, &list, why));
    }
    return advice_set(advice, OPTION_PIECES, list, why);
}

static size_t count_entries(const char *list) {
    size_t count = 1;
    for (; *list; list++)
        count += *list == ',';
    return count;
}

gw_status tile_word_advice(const tile_stock *stock, const tile_mends *mends, const option_values *options,
                           advice_list *advice, gw_reason *why) {
    const char *typed = option_text(options, OPTION_PIECES, 0);
    bool can_be_spelt = stock->kind_count <= MOST_LISTED_KINDS && (!typed || count_entries(typed) <= MOST_LISTED_KINDS);

    for (size_t i = 0; i < mends->count; i++) {
        tile_mend mend = mends->items[i];
        if (mend.kind == TILE_MEND_FREEDOM) {
            TRY(word_freedom(stock, mend, advice, why));
        } else if (mend.kind == TILE_MEND_PARTIAL) {
            TRY(advice_add(advice, mend.kind, why, "let cells stay uncovered"));
            TRY(advice_set(advice, OPTION_PARTIAL, "true", why));
        } else if (can_be_spelt) {
            TRY(word_quantities(stock, mend, typed, advice, why));
        }
    }
    return GW_OK;
}
