/* Reading what people write in their own words. A term is a run of letters and digits, so "Age (months)" has two, and
 * so have "no-exit" and "ageMonths". Lists of choices are as text_choice takes them. */
#ifndef FORMAT_TEXT_TERMS_H
#define FORMAT_TEXT_TERMS_H

#include "format/text/text.h"

/* Takes the next term. It is empty at the end. */
text_span text_take_term(text_span *text);

size_t text_term_count(text_span text);
bool text_has_term(text_span text, const char *choices);
bool text_has_digit(text_span text);
bool text_has_letter(text_span text);
bool text_is_in_capitals(text_span text); /* as far as it is ASCII */

/* Is it digits alone, and at least one? */
bool text_is_digits(text_span text);

/* As a spreadsheet would save it, if it is a plain number: 007 is 7, and 1.10 is 1.1. Any other text is left whole. */
text_span text_as_resaved(text_span text);

/* Takes the next item of a list such as "WCHR, BLND", trimmed, and drops the separator after it. */
text_span text_take_item(text_span *list, const char *separators);

/* Is it what a spreadsheet shows for a formula that failed, such as #N/A, #REF! or #WERT!? */
bool text_is_error_value(text_span text);

/* Dots and strokes count too, and so does "". */
bool text_is_only_dashes(text_span text);

/* Does it only say that there is nothing to say, as "", "-" and "n/a" do? */
bool text_is_placeholder(text_span text);

/* An answer to a question. "none" is a no, and so is a placeholder. */
bool text_says_yes(text_span text);
bool text_says_no(text_span text);

/* Has it a term such as "not", "never" or "kein"? */
bool text_has_negation(text_span text);

#endif
