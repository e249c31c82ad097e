/* Finds the parts of an .xlsx workbook (ECMA-376): which sheet is meant, its strings and its styles. */
#include "format/xlsx/workbook.h"

#include <stdio.h>

#include "base/number.h"

enum { MOST_STYLES = 1 << 16, MOST_FORMAT_ID = 4095 };

typedef struct contents {
    workbook *book;
    const char *wanted; /* the sheet's name, or NULL for the first that is not hidden */
    const char *folder; /* of the part whose links are being read */
    const char *main_part, *sheet_id, *sheet_name, *sheet_part, *strings_part, *styles_part;
    size_t sheet_count;
    char names[400]; /* of the first sheets, for a message */
} contents;

static gw_status keep(contents *self, const char **kept, const char *text, gw_reason *why) {
    *kept = pool_text(&self->book->scratch, text, strlen(text));
    return *kept ? GW_OK : pool_failure(&self->book->scratch, why);
}

static gw_status on_link(void *context, const char *name, const char **attributes, gw_reason *why) {
    contents *self = context;
    text_span type = text_of(xml_attribute(attributes, "Type"));
    const char *target = xml_attribute(attributes, "Target");
    bool is_sheet = self->sheet_id && strcmp(xml_attribute(attributes, "Id"), self->sheet_id) == 0;
    const char **part = is_sheet                                  ? &self->sheet_part
                        : text_ends_with(type, "/officeDocument") ? &self->main_part
                        : text_ends_with(type, "/sharedStrings")  ? &self->strings_part
                        : text_ends_with(type, "/styles")         ? &self->styles_part
                                                                  : NULL;
    if (!part || *part || strcmp(name, "Relationship") != 0)
        return GW_OK;
    *part = pool_printf(&self->book->scratch, "%s%s", *target == '/' ? "" : self->folder, target + (*target == '/'));
    return *part ? GW_OK : pool_failure(&self->book->scratch, why);
}

static gw_status on_sheet(void *context, const char *name, const char **attributes, gw_reason *why) {
    contents *self = context;
    if (strcmp(name, "workbookPr") == 0 && *xml_attribute(attributes, "date1904"))
        self->book->counts_from_1904 = text_choice(text_of(xml_attribute(attributes, "date1904")), "1|true") >= 0;
    if (strcmp(name, "sheet") != 0)
        return GW_OK;
    const char *title = xml_attribute(attributes, "name");
    bool is_hidden = text_ends_with(text_of(xml_attribute(attributes, "state")), "hidden");
    size_t used = strlen(self->names);
    snprintf(self->names + used, sizeof self->names - used, "%s%s", used ? ", " : "", title);
    self->sheet_count += !is_hidden;
    if (self->sheet_id || (self->wanted ? !text_same(self->wanted, title) : is_hidden))
        return GW_OK;
    TRY(keep(self, &self->sheet_name, title, why));
    return keep(self, &self->sheet_id, xml_attribute(attributes, "id"), why);
}

typedef struct style_reader {
    workbook *book;
    number_style by_id[MOST_FORMAT_ID + 1];
    size_t capacity;
    bool in_cell_styles;
} style_reader;

static gw_status on_style(void *context, const char *name, const char **attributes, gw_reason *why) {
    style_reader *self = context;
    workbook *book = self->book;
    uint64_t id;
    if (!parse_number(xml_attribute(attributes, "numFmtId"), &id) || id > MOST_FORMAT_ID)
        id = 0;
    self->in_cell_styles |= strcmp(name, "cellXfs") == 0;
    if (strcmp(name, "numFmt") == 0)
        self->by_id[id] = number_style_from_code(xml_attribute(attributes, "formatCode"));
    if (self->in_cell_styles && strcmp(name, "xf") == 0 && book->style_count < MOST_STYLES) {
        TRY_GROW(book->styles, self->capacity, book->style_count + 1, &book->scratch, why);
        book->styles[book->style_count++] = self->by_id[id];
    }
    return GW_OK;
}

static gw_status read_styles(workbook *book, const char *part, gw_reason *why) {
    style_reader styles = {.book = book};
    for (uint64_t id = 0; id <= MOST_FORMAT_ID; id++)
        styles.by_id[id] = number_style_built_in(id);
    return package_parse(&book->parts, part, (xml_events){.open = on_style, .context = &styles}, why);
}

static gw_status find_parts(contents *found, const char *file, gw_reason *why) {
    package *parts = &found->book->parts;
    pool *scratch = &found->book->scratch;
    if (package_has(parts, "_rels/.rels"))
        TRY(package_parse(parts, "_rels/.rels", (xml_events){.open = on_link, .context = found}, why));
    if (!found->main_part || !text_ends_with(text_of(found->main_part), "workbook.xml"))
        return FAIL_AT(why, GW_BAD_INPUT, file, 0, GW_CODE_WORKBOOK,
                       "this is %s; save it as .xlsx or CSV (File, Save As)",
                       package_has(parts, "mimetype") ? "an OpenDocument file (.ods)" : "not an .xlsx workbook");
    TRY(package_parse(parts, found->main_part, (xml_events){.open = on_sheet, .context = found}, why));
    if (!found->sheet_id && found->wanted)
        return FAIL_AT(why, GW_BAD_INPUT, file, 0, GW_CODE_SHEET, "there is no sheet '%.80s'; choose one of %s",
                       found->wanted, found->names);
    const char *slash = strrchr(found->main_part, '/'), *base = slash ? slash + 1 : found->main_part;
    found->folder = pool_text(scratch, found->main_part, (size_t)(base - found->main_part));
    const char *links = found->folder ? pool_printf(scratch, "%s_rels/%s.rels", found->folder, base) : NULL;
    if (!links)
        return pool_failure(scratch, why);
    TRY(package_parse(parts, links, (xml_events){.open = on_link, .context = found}, why));
    return found->sheet_part ? GW_OK : FAIL_DAMAGED(why, file);
}

static gw_status read_parts(workbook *book, const input *file, sheet_builder *builder, notes *summary, gw_reason *why) {
    contents found = {.book = book, .wanted = sheet_asked_for(file->name), .folder = ""};
    TRY(package_open(&book->parts, file, why));
    TRY(find_parts(&found, file->name, why));
    if (found.styles_part && package_has(&book->parts, found.styles_part))
        TRY(read_styles(book, found.styles_part, why));
    if (found.strings_part && package_has(&book->parts, found.strings_part))
        TRY(shared_strings_read(book, found.strings_part, why));
    if (!found.wanted && found.sheet_count > 1)
        note(summary, "%s has the sheets %s; %s was read, and FILE.xlsx:SHEET picks another.", file->name, found.names,
             found.sheet_name);
    return worksheet_read(book, found.sheet_part, builder, summary, why);
}

gw_status workbook_read(const input *file, sheet_builder *builder, notes *summary, gw_reason *why) {
    workbook book = {0};
    gw_status status = read_parts(&book, file, builder, summary, why);
    package_close(&book.parts);
    pool_free(&book.scratch);
    return status;
}
