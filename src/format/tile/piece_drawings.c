/* What --list-pieces prints. It is a piece file, so any part of it can be copied into one. */
#include "format/text/plain_writer.h"
#include "format/tile/pieces.h"
#include "tile/catalogue.h"

static void write_piece(const char *name, const shape *drawn, writer *out) {
    write_printable(out, text_of(name));
    write_byte(out, '\n');

    for (uint32_t row = 0; row < drawn->height; row++) {
        for (uint32_t column = 0; column < drawn->width; column++)
            write_byte(out, shape_has(drawn, row, column) ? '#' : '.');
        write_byte(out, '\n');
    }
    write_byte(out, '\n');
}

static void write_catalogue(catalogue listed, writer *out) {
    for (const named_piece *piece = listed.pieces; piece < listed.pieces + listed.count; piece++) {
        grid_point cells[CATALOGUE_MOST_CELLS];
        shape drawn = catalogue_shape(piece, cells);
        write_piece(piece->name, &drawn, out);
    }
}

static gw_status write_large_sets(pool *scratch, writer *out, gw_reason *why) {
    for (size_t i = 0; i < LARGE_SETS; i++) {
        catalogue grown;
        TRY(catalogue_grow(&large_sets[i], scratch, &grown, why));
        write_catalogue(grown, out);
    }
    return GW_OK;
}

gw_status pieces_write_catalogue(const piece_list *drawn, writer *out, gw_reason *why) {
    write_catalogue(small_pieces, out);

    pool scratch = {0};
    gw_status status = write_large_sets(&scratch, out, why);
    pool_free(&scratch);
    TRY(status);

    for (uint32_t i = 0; i < drawn->names.count; i++)
        write_piece(drawn->entries[i].name, &drawn->entries[i].drawn, out);
    return GW_OK;
}
