/* A workbook is a zip archive of XML parts, which are found by following links. With their usual names:
 *
 *     _rels/.rels                  links to the main part
 *     xl/workbook.xml              the main part, which lists the sheets, each with a name and an ID
 *     xl/_rels/workbook.xml.rels   links to each ID's sheet, to the styles and to the shared strings */
#include "format/xlsx/workbook.h"

#include "format/text/name_index.h"
#include "format/xlsx/cell_text.h"

#define ROOT_LINKS "_rels/.rels"

/* Each part is NULL until it is found. */
typedef struct part_finder {
    workbook *book;
    const char *source; /* the part whose links are being read */
    const char *main_part, *strings_part, *styles_part;

    name_index sheet_ids;
    listed_sheet *sheets; /* numbered as their IDs are */
    size_t sheet_capacity;
} part_finder;

/* Where this link's target belongs, or NULL if it is not needed. */
static const char **part_for_link(part_finder *self, const char **attributes) {
    uint32_t number;
    if (name_index_find(&self->sheet_ids, text_of(xml_attribute(attributes, "Id")), &number))
        return &self->sheets[number].part;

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

    *part = package_resolve(self->source, xml_attribute(attributes, "Target"), &self->book->scratch);
    return *part ? GW_OK : pool_failure(&self->book->scratch, why);
}

static gw_status read_links(part_finder *self, const char *source, const char *links, gw_reason *why) {
    self->source = source;
    xml_events events = {.open = open_in_links, .context = self};
    return package_parse(&self->book->parts, links, events, why);
}

static gw_status add_sheet(part_finder *self, const char **attributes, gw_reason *why) {
    pool *scratch = &self->book->scratch;
    uint32_t count_before = self->sheet_ids.count;
    uint32_t number;
    TRY_GROW(self->sheets, self->sheet_capacity, count_before + 1, scratch, why);
    TRY(name_index_add(&self->sheet_ids, text_of(xml_attribute(attributes, "id")), scratch, &number, why));
    if (number < count_before)
        return GW_OK;

    char *name;
    TRY_PRINT(name, scratch, why, "%s", xml_attribute(attributes, "name"));
    name[cell_text_unescape(name, strlen(name))] = '\0';

    /* The state is "hidden" or "veryHidden". */
    bool is_hidden = text_ends_with(text_of(xml_attribute(attributes, "state")), "hidden");
    self->sheets[number] = (listed_sheet){.name = name, .is_visible = !is_hidden};
    return GW_OK;
}

static gw_status open_in_main_part(void *context, const char *name, const char **attributes, gw_reason *why) {
    part_finder *self = context;
    if (strcmp(name, "sheet") == 0)
        return add_sheet(self, attributes, why);

    /* An extension may bring a second element of this name, which says nothing of dates. */
    if (strcmp(name, "workbookPr") == 0 && *xml_attribute(attributes, "date1904"))
        self->book->counts_from_1904 = xml_flag(attributes, "date1904");
    return GW_OK;
}

static gw_status find_main_part(part_finder *self, gw_reason *why) {
    package *parts = &self->book->parts;
    if (package_has(parts, ROOT_LINKS))
        TRY(read_links(self, "", ROOT_LINKS, why));

    if (self->main_part && text_ends_with(text_of(self->main_part), "workbook.xml"))
        return GW_OK;

    const char *kind = package_has(parts, "mimetype") ? "an OpenDocument file (.ods)" : "not an .xlsx workbook";
    return FAIL_AT(why, GW_BAD_INPUT, self->book->file, 0, GW_CODE_WORKBOOK,
                   "this is %s; save it as .xlsx or CSV (File, Save As)", kind);
}

/* The links of FOLDER/NAME are in FOLDER/_rels/NAME.rels. */
static gw_status find_parts(part_finder *self, gw_reason *why) {
    TRY(find_main_part(self, why));
    xml_events events = {.open = open_in_main_part, .context = self};
    TRY(package_parse(&self->book->parts, self->main_part, events, why));

    const char *slash = strrchr(self->main_part, '/');
    const char *name = slash ? slash + 1 : self->main_part;
    const char *links;
    TRY_PRINT(links, &self->book->scratch, why, "%.*s_rels/%s.rels", (int)(name - self->main_part), self->main_part,
              name);
    return read_links(self, self->main_part, links, why);
}

gw_status workbook_open(workbook *book, const input *file, gw_reason *why) {
    *book = (workbook){.file = file->name};
    TRY(package_open(&book->parts, file, &book->scratch, why));

    part_finder found = {.book = book, .sheet_ids.exact = true};
    TRY(find_parts(&found, why));
    book->sheets = found.sheets;
    book->sheet_count = found.sheet_ids.count;

    if (found.styles_part && package_has(&book->parts, found.styles_part))
        TRY(workbook_read_styles(book, found.styles_part, why));
    if (found.strings_part && package_has(&book->parts, found.strings_part))
        TRY(workbook_read_strings(book, found.strings_part, why));
    return GW_OK;
}

void workbook_close(workbook *book) {
    package_close(&book->parts);
    pool_free(&book->scratch);
}

const listed_sheet *workbook_find_sheet(const workbook *book, const char *name) {
    for (size_t i = 0; i < book->sheet_count; i++) {
        const listed_sheet *listed = &book->sheets[i];
        if (name ? text_same(name, listed->name) : listed->is_visible)
            return listed;
    }
    return NULL;
}
