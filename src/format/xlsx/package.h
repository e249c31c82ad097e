/* The XML parts of a zip archive in memory, read as streams of events. */
#ifndef FORMAT_XLSX_PACKAGE_H
#define FORMAT_XLSX_PACKAGE_H

#include "base/input.h"
#include "format/text/name_index.h"

enum { PACKAGE_MOST_UNPACKED_BYTES = 256 << 20 };

typedef struct package {
    const input *file;
    const char *name; /* for messages */
    void *archive;
    size_t position;   /* where minizip is reading in the file */
    uint64_t unpacked; /* the bytes of all the parts that have been parsed */

    name_index part_names;
    struct package_entry *entries; /* numbered as the names are */
} package;

/* Names come without their namespace's prefix. `text` and `close` may be NULL. */
typedef struct xml_events {
    gw_status (*open)(void *context, const char *name, const char **attributes, gw_reason *why);
    gw_status (*text)(void *context, text_span text, gw_reason *why);
    gw_status (*close)(void *context, const char *name, gw_reason *why);
    void *context;
} xml_events;

/* The package must not move until it is closed. Close it even if it did not open. */
gw_status package_open(package *self, const input *file, pool *owner, gw_reason *why);
void package_close(package *self);

/* Names match in any letter case. */
bool package_has(const package *self, const char *part);

/* Unpacked; UINT64_MAX if there is no such part. */
uint64_t package_size_of(const package *self, const char *part);

/* The part that a link in the part `from` leads to: from xl/workbook.xml, ../xl/./a.xml is xl/a.xml. NULL if memory ran
 * out. */
const char *package_resolve(const char *from, const char *target, pool *owner);

gw_status package_parse(package *self, const char *part, xml_events events, gw_reason *why);

/* "" if there is none. */
const char *xml_attribute(const char **attributes, const char *name);

/* Is it there, and true? */
bool xml_flag(const char **attributes, const char *name);

#define FAIL_DAMAGED(why, file_name)                                                                                   \
    FAIL_AT(why, GW_BAD_INPUT, file_name, 0, GW_CODE_WORKBOOK,                                                         \
            "this workbook is damaged or cut short; open it in a spreadsheet and save it again, as .xlsx or CSV")

#endif
