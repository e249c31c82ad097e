/* Cards to cut out. Each has the title, the room and the desk, and a name. */
#include "draw/lists.h"
#include "draw/markup.h"
#include "draw/paper/sections.h"

enum { CARDS_ACROSS = 3, CARD_WIDTH = PAGE_SHORT_SIDE / CARDS_ACROSS, CARD_PADDING = 7 };
enum { LEAST_CARD_HEIGHT = 108, INSIDE_WIDTH = CARD_WIDTH - 2 * CARD_PADDING - 2 };
enum { SMALL_SIZE = 8, PLACE_SIZE = 20, NAME_SIZE = 14, LEAST_SIZE = 8, LEADING = 2 };
enum { MOST_SMALL_LINES = 2, MOST_NAME_LINES = 2 };

static const font small_font = {.size = SMALL_SIZE};

void cards_write_style(writer *out) {
    write_format(out, ".cards{display:grid;grid-template-columns:repeat(%d,%dpt)}\n", CARDS_ACROSS, CARD_WIDTH);
    write_format(out,
                 ".cards div{display:flex;flex-direction:column;justify-content:space-between;padding:%dpt;"
                 "border:.75pt dashed #9aa5b1;margin:0 -.75pt -.75pt 0;break-inside:avoid}\n",
                 CARD_PADDING);
    write_format(out, ".cards p{text-align:center;font-size:%dpt;line-height:%dpt}\n", SMALL_SIZE,
                 SMALL_SIZE + LEADING);
}

/* The largest type in which it takes no more lines than these, and has no word broken. */
static font fitting_font(const char *text, font type, unsigned most_lines) {
    for (; type.size > LEAST_SIZE; type.size--) {
        bool has_whole_words = typeset_widest_word(text_of(text), type) <= INSIDE_WIDTH;
        if (has_whole_words && typeset_line_count(text, type, INSIDE_WIDTH) <= most_lines)
            break;
    }
    return type;
}

static font place_font(const char *place) {
    return fitting_font(place, (font){.size = PLACE_SIZE, .is_bold = true}, 1);
}

static font name_font(const char *name) {
    return fitting_font(name, (font){.size = NAME_SIZE}, MOST_NAME_LINES);
}

/* As much of a title as a card has space for. The page's heading has it all. */
static text_span start_of(const char *text) {
    text_span whole = list_text(text);
    text_span rest = whole;
    for (int line = 0; line < MOST_SMALL_LINES && rest.size; line++)
        typeset_take_line(&rest, small_font, INSIDE_WIDTH - SMALL_SIZE);
    return text_before(whole, rest);
}

static unsigned text_height(const char *text, font type) {
    return typeset_line_count(text, type, INSIDE_WIDTH) * (type.size + LEADING);
}

/* All the cards of a room are as high as the fullest, so that they can be cut in straight lines. */
static unsigned card_height(const printout_section *section) {
    unsigned fullest = 0;
    for (size_t row = 0; row < section->list.row_count; row++) {
        const char *const *card = list_row(&section->list, row);
        unsigned place = text_height(card[CARD_PLACE], place_font(card[CARD_PLACE]));
        unsigned name = text_height(card[CARD_NAME], name_font(card[CARD_NAME]));
        unsigned remark = text_height(card[CARD_REMARK], small_font);
        fullest = MAX(fullest, place + name + remark);
    }

    unsigned title = MOST_SMALL_LINES * (SMALL_SIZE + LEADING);
    unsigned height = title + fullest + text_height(section->room, small_font) + 2 * CARD_PADDING;
    return MAX(height, LEAST_CARD_HEIGHT);
}

static void write_sized(writer *out, const char *text, font type) {
    write_format(out, "<p style=\"font-size:%upt;line-height:%upt%s\">", type.size, type.size + LEADING,
                 type.is_bold ? ";font-weight:600" : "");
    write_escaped(out, text_of(text));
    write_text(out, "</p>");
}

static void write_card(const paper *sheets, const char *room, const char *const *card) {
    writer *out = sheets->out;
    const char *title = sheets->drawing->title;
    text_span shown = start_of(title);

    write_text(out, "<div><p>");
    write_escaped(out, text_trim_end(shown));
    write_format(out, "%s</p>", shown.size < strlen(title) ? ELLIPSIS : "");

    write_sized(out, card[CARD_PLACE], place_font(card[CARD_PLACE]));
    write_sized(out, card[CARD_NAME], name_font(card[CARD_NAME]));
    if (card[CARD_REMARK])
        write_element(out, "p", card[CARD_REMARK]);
    write_element(out, "p", room);
    write_text(out, "</div>\n");
}

void cards_write_pages(paper *sheets, const printout_section *section) {
    const picture_list *list = &section->list;
    assert(list->column_count == CARD_COLUMNS);

    unsigned height = card_height(section);
    unsigned cards_down = page_height(sheets, section, false) / height;
    size_t cards_a_page = (size_t)CARDS_ACROSS * MAX(cards_down, 1);
    page_label label = {.count = (list->row_count + cards_a_page - 1) / cards_a_page};

    for (; label.index < label.count; label.index++) {
        size_t first = label.index * cards_a_page;
        size_t end = MIN(first + cards_a_page, list->row_count);

        paper_start_page(sheets, section, label);
        write_format(sheets->out, "<div class=\"cards\" style=\"grid-auto-rows:%upt\">\n", height);
        for (size_t row = first; row < end; row++)
            write_card(sheets, section->room, list_row(list, row));
        write_text(sheets->out, "</div>\n");
    }
}
