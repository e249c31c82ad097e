#include "format/xlsx/package.h"

#include <errno.h>
#include <expat.h>
#include <minizip/unzip.h>

#include "base/heap.h"

enum { CHUNK_SIZE = 1 << 16, MOST_DEPTH = 64, MOST_TOKEN_BYTES = 1 << 21, IGNORE_CASE = 2 };

static voidpf open_memory(voidpf self, const void *name, int mode) {
    (void)name;
    (void)mode;
    return self;
}

static uLong read_memory(voidpf opaque, voidpf stream, void *buffer, uLong wanted) {
    package *self = opaque;
    size_t size = MIN(wanted, self->file->size - self->position);
    (void)stream;
    memcpy(buffer, self->file->bytes + self->position, size);
    self->position += size;
    return size;
}

static ZPOS64_T tell_memory(voidpf self, voidpf stream) {
    (void)stream;
    return ((package *)self)->position;
}

static long seek_memory(voidpf opaque, voidpf stream, ZPOS64_T offset, int origin) {
    package *self = opaque;
    (void)stream;
    offset += origin == ZLIB_FILEFUNC_SEEK_CUR   ? self->position
              : origin == ZLIB_FILEFUNC_SEEK_END ? self->file->size
                                                 : 0;
    if (offset > self->file->size)
        return -1;
    self->position = (size_t)offset;
    return 0;
}

static int succeed(voidpf self, voidpf stream) {
    (void)self;
    (void)stream;
    return 0;
}

gw_status package_open(package *self, const input *file, gw_reason *why) {
    zlib_filefunc64_def memory = {open_memory, read_memory, NULL, tell_memory, seek_memory, succeed, succeed, self};
    *self = (package){.file = file};
    errno = 0;
    self->archive = unzOpen2_64("", &memory);
    return self->archive ? GW_OK : errno == ENOMEM ? FAIL_NO_MEMORY(why) : FAIL_DAMAGED(why, file->name);
}

void package_close(package *self) {
    if (self->archive)
        unzClose(self->archive);
}

bool package_has(package *self, const char *part) {
    return unzLocateFile(self->archive, part, IGNORE_CASE) == UNZ_OK;
}

static const char *local_name(const char *name) {
    const char *colon = strchr(name, ':');
    return colon ? colon + 1 : name;
}

const char *xml_attribute(const char **attributes, const char *name) {
    for (; *attributes; attributes += 2)
        if (strcmp(local_name(attributes[0]), name) == 0)
            return attributes[1];
    return "";
}

typedef struct parsing {
    XML_Parser parser;
    xml_events events;
    const char *file;
    unsigned depth;
    size_t bytes_since_event;
    gw_status status;
    gw_reason *why;
} parsing;

static void conclude(parsing *self, gw_status status) {
    self->bytes_since_event = 0;
    self->status = status;
    if (status != GW_OK)
        XML_StopParser(self->parser, XML_FALSE);
}

static void on_open(void *context, const char *name, const char **attributes) {
    parsing *self = context;
    if (self->status == GW_OK && ++self->depth > MOST_DEPTH)
        conclude(self, FAIL_DAMAGED(self->why, self->file));
    if (self->status == GW_OK)
        conclude(self, self->events.open(self->events.context, local_name(name), attributes, self->why));
}

static void on_close(void *context, const char *name) {
    parsing *self = context;
    self->depth--;
    if (self->status == GW_OK && self->events.close)
        conclude(self, self->events.close(self->events.context, local_name(name), self->why));
}

static void on_text(void *context, const char *bytes, int size) {
    parsing *self = context;
    if (self->status == GW_OK && self->events.text)
        conclude(self, self->events.text(self->events.context, (text_span){bytes, (size_t)size}, self->why));
}

/* No spreadsheet writes a document type, and its entities could swell past the limit. */
static void on_doctype(void *context, const char *name, const char *system, const char *public, int has_subset) {
    parsing *self = context;
    (void)name, (void)system, (void)public, (void)has_subset;
    conclude(self, FAIL_DAMAGED(self->why, self->file));
}

static gw_status feed(package *self, parsing *state, gw_reason *why) {
    for (int size = 1; size > 0;) {
        void *buffer = XML_GetBuffer(state->parser, CHUNK_SIZE);
        if (!buffer || (size = unzReadCurrentFile(self->archive, buffer, CHUNK_SIZE)) == Z_MEM_ERROR)
            return FAIL_NO_MEMORY(why);
        if (size < 0 || (state->bytes_since_event += (size_t)size) > MOST_TOKEN_BYTES)
            return FAIL_DAMAGED(why, self->file->name);
        if (XML_ParseBuffer(state->parser, size, size == 0) == XML_STATUS_OK)
            continue;
        TRY(state->status);
        return XML_GetErrorCode(state->parser) == XML_ERROR_NO_MEMORY ? FAIL_NO_MEMORY(why)
                                                                      : FAIL_DAMAGED(why, self->file->name);
    }
    return GW_OK;
}

gw_status package_parse(package *self, const char *part, xml_events events, gw_reason *why) {
    static const XML_Memory_Handling_Suite allocator = {heap_zeroed, heap_resize, heap_free};
    unz_file_info64 entry;
    if (!package_has(self, part) || unzGetCurrentFileInfo64(self->archive, &entry, NULL, 0, NULL, 0, NULL, 0) != UNZ_OK)
        return FAIL_DAMAGED(why, self->file->name);
    /* minizip gives no more than the size that is declared. */
    if (entry.uncompressed_size > PACKAGE_MOST_UNPACKED_BYTES - self->unpacked)
        return FAIL_AT(why, GW_BAD_INPUT, self->file->name, 0, GW_CODE_LIMIT,
                       "this workbook unpacks to more than the limit of %d MiB; save the sheet as CSV",
                       PACKAGE_MOST_UNPACKED_BYTES >> 20);
    self->unpacked += entry.uncompressed_size;
    if (unzOpenCurrentFile(self->archive) != UNZ_OK)
        return FAIL_DAMAGED(why, self->file->name);
    parsing state = {XML_ParserCreate_MM(NULL, &allocator, NULL), events, self->file->name, .why = why};
    gw_status status = state.parser ? GW_OK : FAIL_NO_MEMORY(why);
    if (state.parser) {
        XML_SetUserData(state.parser, &state);
        XML_SetElementHandler(state.parser, on_open, on_close);
        XML_SetCharacterDataHandler(state.parser, on_text);
        XML_SetStartDoctypeDeclHandler(state.parser, on_doctype);
        status = feed(self, &state, why);
        XML_ParserFree(state.parser);
    }
    bool checksum_holds = unzCloseCurrentFile(self->archive) == UNZ_OK;
    return status == GW_OK && !checksum_holds ? FAIL_DAMAGED(why, self->file->name) : status;
}
