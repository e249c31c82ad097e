/* An archive has each part after a header, then a directory with those headers again, and then where that is. */
#include "support/archive.h"

#include <zlib.h>

#include "support/texts.h"

enum { PART_SIGN = 0x04034B50, ENTRY_SIGN = 0x02014B50, END_SIGN = 0x06054B50, VERSION = 20 };

/* The least byte comes first. */
static void put_number(gw_buffer *into, uint64_t number, size_t size) {
    for (size_t i = 0; i < size; i++, number >>= 8)
        append_bytes(into, &(unsigned char){(unsigned char)number}, 1);
}

static void put_header(gw_buffer *into, const input *part) {
    put_number(into, VERSION, 2);
    put_number(into, 0, 8); /* flags, method, time and date */
    put_number(into, crc32(0, (const Bytef *)part->bytes, (uInt)part->size), 4);
    put_number(into, part->size, 4);
    put_number(into, part->size, 4);
    put_number(into, strlen(part->name), 2);
    put_number(into, 0, 2); /* the size of any extra fields */
}

gw_buffer archive_of(const input *parts, size_t count) {
    gw_buffer whole = {0};
    gw_buffer directory = {0};
    for (const input *part = parts; part < parts + count; part++) {
        put_number(&directory, ENTRY_SIGN, 4);
        put_number(&directory, VERSION, 2);
        put_header(&directory, part);
        put_number(&directory, 0, 10); /* comment, disk and attributes */
        put_number(&directory, whole.size, 4);
        append_bytes(&directory, part->name, strlen(part->name));

        put_number(&whole, PART_SIGN, 4);
        put_header(&whole, part);
        append_bytes(&whole, part->name, strlen(part->name));
        append_bytes(&whole, part->bytes, part->size);
    }

    size_t directory_start = whole.size;
    append_bytes(&whole, directory.bytes, directory.size);
    put_number(&whole, END_SIGN, 4);
    put_number(&whole, 0, 4); /* disks */
    put_number(&whole, count, 2);
    put_number(&whole, count, 2);
    put_number(&whole, directory.size, 4);
    put_number(&whole, directory_start, 4);
    put_number(&whole, 0, 2); /* comment */

    gw_buffer_free(&directory);
    return whole;
}
