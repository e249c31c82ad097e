/* The seats of a row that goes by letters, as in a theatre. A seat's name is its row's letters and a number:
 *
 *     A  .--.--.                      A1 to A4, counted from the left
 *        654.321
 *     B  .--.--.                      B5, B4, B3 and B2, as a heading of digits has them
 *     C  ---.---  names=5,3,1,2,4,6   C5, C3 and so on
 */
#ifndef FORMAT_SEAT_CABIN_LETTERED_ROWS_H
#define FORMAT_SEAT_CABIN_LETTERED_ROWS_H

#include "format/text/text.h"
#include "seat/cabin.h"

/* Copies a word of one to ROW_MOST_LETTERS letters, in capitals. False if it is no such word. */
bool lettered_read_row(text_span word, char letters[ROW_MOST_LETTERS + 1]);

/* Puts "c 12", "C-12" or "C012" in the usual way. False if it is not a row's letters and a number. */
bool lettered_tidy_name(text_span typed, char name[SEAT_NAME_SIZE]);

/* Does the layout have digits in place of letters? */
bool lettered_has_digits(const cabin_layout *layout);

/* The number of each column under a heading of digits. False if they do not tell. */
bool lettered_number_columns(const cabin_layout *layout, uint32_t numbers[CABIN_MOST_WIDTH]);

/* Names the row's seats from a list of numbers, ranges and other names, or in the usual way if the list is empty.
 * `*is_right` is false unless the list has a short name for each seat. */
gw_status lettered_name_seats(cabin_row *row, text_span list, pool *owner, bool *is_right, gw_reason *why);

/* Has each seat the name that it would have with no list? */
bool lettered_has_usual_names(const cabin_row *row);

/* The "12" of "C12"; or the whole name, if it is of another kind. */
const char *lettered_short_name(const cabin_row *row, uint32_t column);

/* Is the other seat's number one more than this one's? */
bool lettered_counts_on(const cabin_row *row, uint32_t column, uint32_t other_column);

/* The seats that "C12", "12" or "9-12" stands for; 0 unless the row has the seat, or both ends of the range. */
uint32_t lettered_find_seats(const cabin_row *row, text_span item);

#endif
