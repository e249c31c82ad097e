#include "draw/paper/page.h"

#include "draw/markup.h"

#define DOT " \xC2\xB7 "

enum { TITLE_SIZE = 13, LONG_TITLE_SIZE = 10, NAME_SIZE = 16, REMARK_SIZE = 10 };
enum { LEADING = 4 };                       /* a line's height less its font's size */
enum { HEADING_GAP = 6, SECTION_GAP = 16 }; /* below a heading, and above one that shares a page */
enum { LEAST_BODY_HEIGHT = 200 };

/* What is kept free beside a section's name, for "page 10 of 12". */
enum { LABEL_WIDTH = 90 };

static const font name_font = {.size = NAME_SIZE, .is_bold = true};
static const font remark_font = {.size = REMARK_SIZE};
static const font verdict_font = {.size = REMARK_SIZE, .is_bold = true};

void page_write_style(writer *out) {
    write_text(out, "@page{margin:12mm}@page wide{size:landscape}\n"
                    "*{box-sizing:border-box;-webkit-print-color-adjust:exact;print-color-adjust:exact}\n"
                    "body,section svg{font-family:Arial,Helvetica,'Liberation Sans','Noto Sans',sans-serif}\n"
                    "body{margin:0;color:#1f2933;background:#fff;overflow-wrap:anywhere}\n"
                    "h1,h2,p{margin:0;unicode-bidi:plaintext;text-align:left}h2{unicode-bidi:normal}\n"
                    "header div{display:flex;justify-content:space-between;align-items:flex-start}\n"
                    ".verdict{color:#b00020;font-weight:600}.valid{color:#00714e}\n"
                    "@media screen{body{background:#e4e7eb}"
                    "section{box-sizing:content-box;padding:12mm;background:#fff}}\n"
                    "@media print{section+section{break-before:page}.wide{page:wide}}\n");

    write_format(out, "section{max-width:%dpt;margin:0 auto}.wide{max-width:%dpt}", PAGE_SHORT_SIDE, PAGE_LONG_SIDE);
    write_text(out, "@media screen{section{margin:16px auto}}\n");
    write_format(out, "header{padding-bottom:%dpt}*+header{padding-top:%dpt}\n", HEADING_GAP, SECTION_GAP);
    write_format(out, "h1{font-size:%dpt;line-height:%dpt;font-weight:400}", TITLE_SIZE, TITLE_SIZE + LEADING);
    write_format(out, "h1.long{font-size:%dpt;line-height:%dpt}\n", LONG_TITLE_SIZE, LONG_TITLE_SIZE + LEADING);
    write_format(out, "h2{font-size:%dpt;line-height:%dpt}", NAME_SIZE, NAME_SIZE + LEADING);
    write_format(out, "h2+p{flex:0 0 %dpt;text-align:right;line-height:%dpt}\n", LABEL_WIDTH, NAME_SIZE + LEADING);
    write_format(out, "p{font-size:%dpt;line-height:%dpt}\n", REMARK_SIZE, REMARK_SIZE + LEADING);
}

unsigned page_width(bool is_sideways) {
    return is_sideways ? PAGE_LONG_SIDE : PAGE_SHORT_SIDE;
}

static bool is_long_title(const char *title) {
    return typeset_width(text_of(title), (font){.size = TITLE_SIZE}) > PAGE_SHORT_SIDE;
}

static unsigned text_height(const char *text, font type, unsigned width) {
    return typeset_line_count(text, type, width) * (type.size + LEADING);
}

static unsigned name_height(const printout_section *section, unsigned width) {
    unsigned beside_label = width - LABEL_WIDTH;
    unsigned own_line = name_font.size + LEADING;
    if (!section->room)
        return own_line;

    unsigned room_width = typeset_width(text_of(section->room), name_font);
    unsigned name_width = typeset_width(text_of(DOT), name_font) + typeset_width(text_of(section->name), name_font);
    if (room_width + name_width <= beside_label)
        return own_line;
    return text_height(section->room, name_font, beside_label) + own_line;
}

/* The verdict's opening words may push its message on to one more line. */
static unsigned verdict_height(const paper *self, const printout_section *section, unsigned width) {
    if (!section->has_verdict || !picture_verdict(self->drawing))
        return 0;
    return text_height(self->drawing->reason->message, verdict_font, width) + verdict_font.size + LEADING;
}

static unsigned height_below_title(const paper *self, const printout_section *section, unsigned width) {
    unsigned remark = text_height(section->remark, remark_font, width);
    return name_height(section, width) + remark + verdict_height(self, section, width) + HEADING_GAP;
}

unsigned page_height(const paper *self, const printout_section *section, bool is_sideways) {
    const char *title = self->drawing->title;
    unsigned width = page_width(is_sideways);
    unsigned whole = page_width(!is_sideways);

    font title_font = {.size = is_long_title(title) ? LONG_TITLE_SIZE : TITLE_SIZE};
    unsigned heading = text_height(title, title_font, width) + height_below_title(self, section, width);
    return heading + LEAST_BODY_HEIGHT < whole ? whole - heading : LEAST_BODY_HEIGHT;
}

unsigned page_shared_height(const paper *self, const printout_section *section) {
    if (!section->may_share_page || !self->has_open_page)
        return 0;

    unsigned heading = SECTION_GAP + height_below_title(self, section, PAGE_SHORT_SIDE);
    return self->height_left > heading ? self->height_left - heading : 0;
}

/* <bdi> keeps a name that reads from right to left from disturbing its neighbours. */
static void write_name(writer *out, const printout_section *section, page_label label) {
    write_text(out, "<div><h2>");
    if (section->room) {
        write_element(out, "bdi", section->room);
        write_text(out, DOT);
    }
    write_escaped(out, text_of(section->name));
    write_text(out, "</h2>");

    const char *noun = section->kind == SECTION_CHART ? "part" : "page";
    if (label.count > 1)
        write_format(out, "<p>%s %zu of %zu</p>", noun, label.index + 1, label.count);
    write_text(out, "</div>");
}

static void write_below_title(const paper *self, const printout_section *section, page_label label) {
    write_name(self->out, section, label);
    if (section->remark)
        write_element(self->out, "p", section->remark);
    if (section->has_verdict)
        write_verdict(self->out, self->drawing);
}

void paper_start_page(paper *self, const printout_section *section, page_label label) {
    writer *out = self->out;
    paper_end_page(self);
    self->has_open_page = true;

    write_format(out, "<section%s>\n", label.is_sideways ? " class=\"wide\"" : "");
    write_format(out, "<header><h1%s>", is_long_title(self->drawing->title) ? " class=\"long\"" : "");
    write_escaped(out, text_of(self->drawing->title));
    write_text(out, "</h1>");

    write_below_title(self, section, label);
    write_text(out, "</header>\n");
}

void page_share(paper *self, const printout_section *section) {
    assert(self->has_open_page && section->may_share_page);
    write_text(self->out, "<header>");
    write_below_title(self, section, (page_label){.count = 1});
    write_text(self->out, "</header>\n");
}

void paper_end_page(paper *self) {
    if (self->has_open_page)
        write_text(self->out, "</section>\n");
    self->has_open_page = false;
    self->height_left = 0;
}
