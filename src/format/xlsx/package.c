/* minizip unpacks a part a chunk at a time, straight into expat's buffer, so no part is ever held whole. */
#include "format/xlsx/package.h"

#include <errno.h>
#include <expat.h>
#include <minizip/unzip.h>

#include "base/heap.h"
#include "format/text/terms.h"

enum {
    CHUNK_SIZE = 1 << 16,
    MOST_DEPTH = 64,
    MOST_NAME_BYTES = 256,
    MOST_BYTES_BETWEEN_EVENTS = 1 << 21 /* expat holds an unfinished tag whole, and scans it again with each chunk */
};

typedef struct package_entry {
    unz64_file_pos position;
    uint64_t size; /* unpacked */
} package_entry;

/* minizip reads through these functions, which make the input's bytes look like a file. `opaque` is the package. */

static voidpf open_memory(voidpf opaque, const void *name, int mode) {
    (void)name;
    (void)mode;
    return opaque;
}

static uLong read_memory(voidpf opaque, voidpf stream, void *buffer, uLong wanted) {
    (void)stream;
    package *self = opaque;
    assert(self->position <= self->file->size);

    size_t size = MIN(wanted, self->file->size - self->position);
    memcpy(buffer, self->file->bytes + self->position, size);
    self->position += size;
    return size;
}

static ZPOS64_T tell_memory(voidpf opaque, voidpf stream) {
    (void)stream;
    const package *self = opaque;
    return self->position;
}

static long seek_memory(voidpf opaque, voidpf stream, ZPOS64_T offset, int origin) {
    (void)stream;
    package *self = opaque;

    ZPOS64_T position = offset;
    if (origin == ZLIB_FILEFUNC_SEEK_CUR)
        position += self->position;
    else if (origin == ZLIB_FILEFUNC_SEEK_END)
        position += self->file->size;

    if (position > self->file->size)
        return -1;
    self->position = (size_t)position;
    return 0;
}

static int report_no_error(voidpf opaque, voidpf stream) {
    (void)opaque;
    (void)stream;
    return 0;
}

/* minizip's own search goes through the whole directory for each part, which is too slow for a thousand sheets. A
 * damaged entry ends the list, and matters only if a part is then missed. */
static gw_status list_parts(package *self, pool *owner, gw_reason *why) {
    size_t capacity = 0;
    for (int step = unzGoToFirstFile(self->archive); step == UNZ_OK; step = unzGoToNextFile(self->archive)) {
        unz_file_info64 about;
        char name[MOST_NAME_BYTES];
        if (unzGetCurrentFileInfo64(self->archive, &about, name, sizeof name, NULL, 0, NULL, 0) != UNZ_OK)
            break;
        if (about.size_filename >= sizeof name)
            continue;

        /* Some programs on Windows store names with backslashes. */
        for (char *slash = strchr(name, '\\'); slash; slash = strchr(slash, '\\'))
            *slash = '/';

        uint32_t count_before = self->part_names.count;
        uint32_t number;
        TRY_GROW(self->entries, capacity, count_before + 1, owner, why);
        TRY(name_index_add(&self->part_names, text_of(name), owner, &number, why));
        if (number < count_before)
            continue;

        self->entries[number] = (package_entry){.size = about.uncompressed_size};
        unzGetFilePos64(self->archive, &self->entries[number].position);
    }
    return GW_OK;
}

gw_status package_open(package *self, const input *file, pool *owner, gw_reason *why) {
    *self = (package){.file = file, .name = file->name};
    zlib_filefunc64_def memory = {
        .zopen64_file = open_memory,
        .zread_file = read_memory,
        .ztell64_file = tell_memory,
        .zseek64_file = seek_memory,
        .zclose_file = report_no_error,
        .zerror_file = report_no_error,
        .opaque = self,
    };

    /* minizip does not say why it failed, but malloc does. */
    errno = 0;
    self->archive = unzOpen2_64("", &memory);
    if (self->archive)
        return list_parts(self, owner, why);
    if (errno == ENOMEM)
        return FAIL_NO_MEMORY(why);
    return FAIL_DAMAGED(why, file->name);
}

void package_close(package *self) {
    if (self->archive)
        unzClose(self->archive);
}

/* NULL if there is no such part. */
static const package_entry *entry_of(const package *self, const char *part) {
    uint32_t number;
    return name_index_find(&self->part_names, text_of(part), &number) ? &self->entries[number] : NULL;
}

bool package_has(const package *self, const char *part) {
    return entry_of(self, part) != NULL;
}

uint64_t package_size_of(const package *self, const char *part) {
    const package_entry *entry = entry_of(self, part);
    return entry ? entry->size : UINT64_MAX;
}

/* Adds one step of a path to the `size` bytes of `name`, and returns its new size. */
static size_t take_step(char *name, size_t size, text_span step) {
    if (!step.size || text_spans_same(step, text_of(".")))
        return size;

    if (text_spans_same(step, text_of(".."))) {
        while (size > 0 && name[--size] != '/')
            continue;
        return size;
    }

    if (size > 0)
        name[size++] = '/';
    memmove(name + size, step.bytes, step.size);
    return size + step.size;
}

const char *package_resolve(const char *from, const char *target, pool *owner) {
    bool is_from_root = *target == '/' || *target == '\\';
    char *name = pool_printf(owner, "%s/../%s", is_from_root ? "" : from, target);
    if (!name)
        return NULL;

    /* The name never grows, so it is written over what has been read of the path. */
    size_t size = 0;
    for (text_span rest = text_of(name); rest.size;)
        size = take_step(name, size, text_take_item(&rest, "/\\"));
    name[size] = '\0';
    return name;
}

static const char *local_name(const char *name) {
    const char *colon = strchr(name, ':');
    return colon ? colon + 1 : name;
}

/* expat lists a name, its value, the next name and so on. */
const char *xml_attribute(const char **attributes, const char *name) {
    for (; *attributes; attributes += 2)
        if (strcmp(local_name(attributes[0]), name) == 0)
            return attributes[1];
    return "";
}

bool xml_flag(const char **attributes, const char *name) {
    return text_choice(text_of(xml_attribute(attributes, name)), "1|true") >= 0;
}

/* What expat's handlers share. It may call them a few times more after it is stopped, so each looks at `status`. */
typedef struct part_parser {
    XML_Parser expat;
    xml_events events;
    const char *file;
    unsigned depth;
    size_t bytes_since_event;
    gw_status status;
    gw_reason *why;
} part_parser;

static void finish_event(part_parser *self, gw_status status) {
    self->bytes_since_event = 0;
    self->status = status;
    if (status != GW_OK)
        XML_StopParser(self->expat, XML_FALSE);
}

static void on_open(void *context, const char *name, const char **attributes) {
    part_parser *self = context;
    self->depth++;
    if (self->status != GW_OK)
        return;

    if (self->depth > MOST_DEPTH)
        finish_event(self, FAIL_DAMAGED(self->why, self->file));
    else
        finish_event(self, self->events.open(self->events.context, local_name(name), attributes, self->why));
}

static void on_close(void *context, const char *name) {
    part_parser *self = context;
    self->depth--;
    if (self->status == GW_OK && self->events.close)
        finish_event(self, self->events.close(self->events.context, local_name(name), self->why));
}

static void on_text(void *context, const char *bytes, int size) {
    part_parser *self = context;
    text_span text = {bytes, (size_t)size};
    if (self->status == GW_OK && self->events.text)
        finish_event(self, self->events.text(self->events.context, text, self->why));
}

/* No spreadsheet writes a document type, and its entities could swell past the limit. */
static void on_doctype(void *context, const char *name, const char *system_id, const char *public_id, int has_subset) {
    (void)name;
    (void)system_id;
    (void)public_id;
    (void)has_subset;

    part_parser *self = context;
    finish_event(self, FAIL_DAMAGED(self->why, self->file));
}

/* Why expat stopped: for a handler's reason, or for one of its own. */
static gw_status parsing_failure(const part_parser *parser, gw_reason *why) {
    if (parser->status != GW_OK)
        return parser->status;
    if (XML_GetErrorCode(parser->expat) == XML_ERROR_NO_MEMORY)
        return FAIL_NO_MEMORY(why);
    return FAIL_DAMAGED(why, parser->file);
}

static gw_status feed_parser(package *self, part_parser *parser, gw_reason *why) {
    for (;;) {
        void *buffer = XML_GetBuffer(parser->expat, CHUNK_SIZE);
        if (!buffer)
            return FAIL_NO_MEMORY(why);

        int size = unzReadCurrentFile(self->archive, buffer, CHUNK_SIZE);
        if (size == Z_MEM_ERROR)
            return FAIL_NO_MEMORY(why);
        if (size < 0)
            return FAIL_DAMAGED(why, parser->file);

        parser->bytes_since_event += (size_t)size;
        if (parser->bytes_since_event > MOST_BYTES_BETWEEN_EVENTS)
            return FAIL_DAMAGED(why, parser->file);

        bool is_end = size == 0;
        if (XML_ParseBuffer(parser->expat, size, is_end) != XML_STATUS_OK)
            return parsing_failure(parser, why);
        if (is_end)
            return GW_OK;
    }
}

static gw_status parse_open_part(package *self, xml_events events, gw_reason *why) {
    static const XML_Memory_Handling_Suite allocator = {heap_zeroed, heap_resize, heap_free};
    XML_Parser expat = XML_ParserCreate_MM(NULL, &allocator, NULL);
    if (!expat)
        return FAIL_NO_MEMORY(why);

    part_parser parser = {.expat = expat, .events = events, .file = self->name, .why = why};
    XML_SetUserData(expat, &parser);
    XML_SetElementHandler(expat, on_open, on_close);
    XML_SetCharacterDataHandler(expat, on_text);
    XML_SetStartDoctypeDeclHandler(expat, on_doctype);

    gw_status status = feed_parser(self, &parser, why);
    XML_ParserFree(expat);
    return status;
}

static gw_status open_part(package *self, const char *part, gw_reason *why) {
    const char *file = self->name;
    const package_entry *entry = entry_of(self, part);
    if (!entry || unzGoToFilePos64(self->archive, &entry->position) != UNZ_OK)
        return FAIL_DAMAGED(why, file);

    /* The declared size can be trusted, because minizip gives no more than that. */
    if (entry->size > PACKAGE_MOST_UNPACKED_BYTES - self->unpacked)
        return FAIL_AT(why, GW_BAD_INPUT, file, 0, GW_CODE_LIMIT,
                       "this workbook unpacks to more than the limit of %d MiB; save the sheet as CSV",
                       PACKAGE_MOST_UNPACKED_BYTES >> 20);
    self->unpacked += entry->size;

    if (unzOpenCurrentFile(self->archive) != UNZ_OK)
        return FAIL_DAMAGED(why, file);
    return GW_OK;
}

gw_status package_parse(package *self, const char *part, xml_events events, gw_reason *why) {
    assert(events.open);

    TRY(open_part(self, part, why));
    gw_status status = parse_open_part(self, events, why);
    bool checksum_holds = unzCloseCurrentFile(self->archive) == UNZ_OK;

    if (status == GW_OK && !checksum_holds)
        return FAIL_DAMAGED(why, self->name);
    return status;
}
