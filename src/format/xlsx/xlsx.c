/* A workbook is a zip archive of XML parts, which are found by following links. With their usual names:
 *
 *     _rels/.rels                  links to the main part
 *     xl/workbook.xml              the main part, which lists the sheets, each with a name and an ID
 *     xl/_rels/workbook.xml.rels   links to each ID's sheet, to the styles and to the shared strings */
#include "format/xlsx/xlsx.h"

#include <stdio.h>

#include "format/xlsx/workbook.h"

#define ROOT_LINKS "_rels/.rels"

enum { SHEET_LIST_SIZE = 400 };

/* Each text is NULL until it is found. */
typedef struct part_finder {
    workbook *book;
    const char *wanted; /* the sheet's name, or NULL for the first that is not hidden */
    const char *folder; /* of the part whose links are being read */

    const char *sheet_name, *sheet_id;
    const char *main_part, *sheet_part, *strings_part, *styles_part;

    size_t visible_sheets;
    char sheet_list[SHEET_LIST_SIZE]; /* as many names as fit, for a message */
} part_finder;

static gw_status keep_text(part_finder *self, const char *text, const char **kept, gw_reason *why) {
    *kept = pool_text(&self->book->scratch, text, strlen(text));
    if (!*kept)
        return pool_failure(&self->book->scratch, why);
    return GW_OK;
}

/* Where this link's target belongs, or NULL if it is not needed. */
static const char **part_for_link(part_finder *self, const char **attributes) {
    if (self->sheet_id && strcmp(xml_attribute(attributes, "Id"), self->sheet_id) == 0)
        return &self->sheet_part;

    text_span type = text_of(xml_attribute(attributes, "Type"));
    if (text_ends_with(type, "/officeDocument"))
        return &self->main_part;
    if (text_ends_with(type, "/sharedStrings"))
        return &self->strings_part;
    if (text_ends_with(type, "/styles"))
        return &self->styles_part;
    return NULL;
}

static gw_status open_in_links(void *context, const char *name, const char **attributes, gw_reason *why) {
    part_finder *self = context;
    if (strcmp(name, "Relationship") != 0)
        return GW_OK;

    const char **part = part_for_link(self, attributes);
    if (!part || *part)
        return GW_OK;

    const char *target = xml_attribute(attributes, "Target");
    bool is_from_root = *target == '/';
    if (is_from_root)
        return keep_text(self, target + 1, part, why);

    *part = pool_printf(&self->book->scratch, "%s%s", self->folder, target);
    if (!*part)
        return pool_failure(&self->book->scratch, why);
    return GW_OK;
}

static gw_status read_links(part_finder *self, const char *part, gw_reason *why) {
    xml_events events = {.open = open_in_links, .context = self};
    return package_parse(&self->book->parts, part, events, why);
}

static gw_status consider_sheet(part_finder *self, const char **attributes, gw_reason *why) {
    const char *name = xml_attribute(attributes, "name");
    size_t used = strlen(self->sheet_list);
    snprintf(self->sheet_list + used, sizeof self->sheet_list - used, "%s%s", used ? ", " : "", name);

    /* The state is "hidden" or "veryHidden". */
    bool is_visible = !text_ends_with(text_of(xml_attribute(attributes, "state")), "hidden");
    if (is_visible)
        self->visible_sheets++;

    bool will_do = self->wanted ? text_same(self->wanted, name) : is_visible;
    if (!will_do || self->sheet_id)
        return GW_OK;

    TRY(keep_text(self, name, &self->sheet_name, why));
    return keep_text(self, xml_attribute(attributes, "id"), &self->sheet_id, why);
}

static gw_status open_in_main_part(void *context, const char *name, const char **attributes, gw_reason *why) {
    part_finder *self = context;
    if (strcmp(name, "sheet") == 0)
        return consider_sheet(self, attributes, why);

    /* An extension may bring a second element of this name, which says nothing of dates. */
    if (strcmp(name, "workbookPr") == 0 && *xml_attribute(attributes, "date1904"))
        self->book->counts_from_1904 = xml_flag(attributes, "date1904");
    return GW_OK;
}

static gw_status find_main_part(part_finder *self, gw_reason *why) {
    package *parts = &self->book->parts;
    if (package_has(parts, ROOT_LINKS))
        TRY(read_links(self, ROOT_LINKS, why));
    if (self->main_part && text_ends_with(text_of(self->main_part), "workbook.xml"))
        return GW_OK;

    const char *kind = package_has(parts, "mimetype") ? "an OpenDocument file (.ods)" : "not an .xlsx workbook";
    return FAIL_AT(why, GW_BAD_INPUT, self->book->file, 0, GW_CODE_WORKBOOK,
                   "this is %s; save it as .xlsx or CSV (File, Save As)", kind);
}

static gw_status choose_sheet(part_finder *self, gw_reason *why) {
    xml_events events = {.open = open_in_main_part, .context = self};
    TRY(package_parse(&self->book->parts, self->main_part, events, why));

    if (self->wanted && !self->sheet_id)
        return FAIL_AT(why, GW_BAD_INPUT, self->book->file, 0, GW_CODE_SHEET,
                       "there is no sheet '%.80s'; choose one of %s", self->wanted, self->sheet_list);
    return GW_OK;
}

/* The links of FOLDER/NAME are in FOLDER/_rels/NAME.rels. */
static gw_status follow_main_links(part_finder *self, gw_reason *why) {
    pool *scratch = &self->book->scratch;
    const char *slash = strrchr(self->main_part, '/');
    const char *name = slash ? slash + 1 : self->main_part;
    self->folder = pool_text(scratch, self->main_part, (size_t)(name - self->main_part));
    if (!self->folder)
        return pool_failure(scratch, why);

    const char *links = pool_printf(scratch, "%s_rels/%s.rels", self->folder, name);
    if (!links)
        return pool_failure(scratch, why);

    TRY(read_links(self, links, why));
    if (!self->sheet_part)
        return FAIL_DAMAGED(why, self->book->file);
    return GW_OK;
}

static gw_status read_parts(workbook *book, const char *sheet_name, sheet_builder *builder, notes *summary,
                            gw_reason *why) {
    part_finder found = {.book = book, .wanted = sheet_name, .folder = ""};
    TRY(find_main_part(&found, why));
    TRY(choose_sheet(&found, why));
    TRY(follow_main_links(&found, why));

    if (found.styles_part && package_has(&book->parts, found.styles_part))
        TRY(workbook_read_styles(book, found.styles_part, why));
    if (found.strings_part && package_has(&book->parts, found.strings_part))
        TRY(workbook_read_strings(book, found.strings_part, why));

    if (!sheet_name && found.visible_sheets > 1)
        note(summary, "%s has the sheets %s; %s was read, and FILE.xlsx:SHEET picks another.", book->file,
             found.sheet_list, found.sheet_name);
    return workbook_read_sheet(book, found.sheet_part, builder, summary, why);
}

gw_status xlsx_read(const input *file, const char *sheet_name, sheet_builder *builder, notes *summary, gw_reason *why) {
    workbook book = {.file = file->name};
    gw_status status = package_open(&book.parts, file, why);
    if (status == GW_OK)
        status = read_parts(&book, sheet_name, builder, summary, why);

    package_close(&book.parts);
    pool_free(&book.scratch);
    return status;
}
