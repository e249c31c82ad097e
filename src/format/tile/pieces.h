/* A stock, from --pieces and --piece-file. */
#ifndef FORMAT_TILE_PIECES_H
#define FORMAT_TILE_PIECES_H

#include "base/input.h"
#include "base/notes.h"
#include "base/writer.h"
#include "format/text/context.h"
#include "format/text/name_index.h"
#include "tile/stock.h"

typedef struct piece_entry {
    const char *name;
    shape drawn;
    bool has_quantity;    /* the user gave one */
    bool is_from_set;     /* such as "pentominoes" */
    uint64_t least, most; /* both are 1 where no quantity was given */
} piece_entry;

/* Start one as {0}. The k-th entry has the k-th name. */
typedef struct piece_list {
    name_index names;
    piece_entry *entries;
    size_t capacity;
} piece_list;

/* Adds the file's pieces to the list (piece_file.c). */
gw_status piece_file_read(const input *file, const read_context *context, piece_list *pieces, gw_reason *why);

/* Fills a stock whose `flips` and `rotates` are set. `list` may be NULL, and `drawn` empty. */
gw_status pieces_read(const char *list, const piece_list *drawn, pool *owner, tile_stock *stock, gw_reason *why);

/* Splits NAME[=QUANTITY], and gives the entry just its quantity. `where` and `line` are for a message. */
gw_status piece_entry_parse(text_span text, const char *where, uint64_t line, text_span *name, piece_entry *entry,
                            gw_reason *why);

/* Every named piece, and those that were drawn, in the form of a piece file (piece_drawings.c). */
gw_status pieces_write_catalogue(const piece_list *drawn, writer *out, gw_reason *why);

#endif
