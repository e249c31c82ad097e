#include "format/xlsx/xlsx.h"

#include "format/text/listing.h"
#include "format/xlsx/workbook.h"

/* New workbooks often come with spare sheets. So many small ones are looked into, to see if they are still empty. */
enum { MOST_SHEETS_LOOKED_INTO = 16, MOST_EMPTY_SHEET_BYTES = 8192 };

static gw_status refuse_missing_sheet(const workbook *book, const char *wanted, gw_reason *why) {
    if (!wanted)
        return FAIL_DAMAGED(why, book->file);

    listing names = {0};
    for (size_t i = 0; i < book->sheet_count; i++)
        listing_add(&names, book->sheets[i].name);
    return FAIL_AT(why, GW_BAD_INPUT, book->file, 0, GW_CODE_SHEET, "there is no sheet '%.80s'; choose one of %s",
                   wanted, names.text);
}

static gw_status notice_value(void *has_value, const char *name, const char **attributes, gw_reason *why) {
    (void)attributes;
    (void)why;
    if (text_is_among(text_of(name), "v|is|f"))
        *(bool *)has_value = true;
    return GW_OK;
}

/* A sheet that cannot be read is not known to be empty, and is no fault of the one that is wanted. */
static gw_status see_if_empty(workbook *book, const listed_sheet *other, bool *is_empty, gw_reason *why) {
    *is_empty = false;
    if (!other->part || package_size_of(&book->parts, other->part) > MOST_EMPTY_SHEET_BYTES)
        return GW_OK;

    bool has_value = false;
    xml_events events = {.open = notice_value, .context = &has_value};
    gw_status status = package_parse(&book->parts, other->part, events, why);
    *is_empty = status == GW_OK && !has_value;
    return status == GW_BAD_INPUT ? GW_OK : status;
}

static gw_status list_other_sheets(workbook *book, const listed_sheet *chosen, listing *others, gw_reason *why) {
    for (size_t i = 0; i < book->sheet_count; i++) {
        const listed_sheet *other = &book->sheets[i];
        if (other == chosen)
            continue;

        bool is_empty = false;
        if (i < MOST_SHEETS_LOOKED_INTO)
            TRY(see_if_empty(book, other, &is_empty, why));
        if (!is_empty)
            listing_add(others, other->name);
    }
    return GW_OK;
}

static gw_status read_chosen(workbook *book, sheet_choice choice, const read_context *context, sheet *cells,
                             gw_reason *why) {
    const listed_sheet *chosen = workbook_find_sheet(book, choice.name);
    if (!chosen)
        return refuse_missing_sheet(book, choice.name, why);

    TRY(workbook_read_sheet(book, chosen, book->file, context, cells, why));
    if (choice.name)
        return GW_OK;

    listing others = {0};
    TRY(list_other_sheets(book, chosen, &others, why));
    if (!others.count)
        return GW_OK;

    TRY_PRINT(cells->other_sheets, context->owner, why, "%s", others.text);
    note(context->warnings, "%s: the sheet %.80s was read, and not %s. To pick another, write FILE.xlsx:SHEET.%s",
         book->file, chosen->name, others.text, choice.is_room ? " To make each a room, add --all-sheets." : "");
    return GW_OK;
}

gw_status xlsx_read(const input *file, sheet_choice choice, const read_context *context, sheet *cells, gw_reason *why) {
    workbook book;
    gw_status status = workbook_open(&book, file, why);
    if (status == GW_OK)
        status = read_chosen(&book, choice, context, cells, why);

    workbook_close(&book);
    return status;
}
