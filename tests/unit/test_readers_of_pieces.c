/* The readers of pieces, of the question that is asked of them, and of an answer. The cases are in
 * tests/readers/. */
#include "format/tile/input.h"
#include "format/tile/tidy_rows.h"
#include "support/job_case.h"
#include "support/testing.h"

/* Of more kinds than this only the last is described, and a piece of more cells is not drawn. */
enum { MOST_DESCRIBED = 12 };

static void describe_shape(test_case *asked, const shape *drawn) {
    if (drawn->area > MOST_DESCRIBED) {
        say(asked, "%" PRIu32 " cells in %" PRIu32 "x%" PRIu32, drawn->area, drawn->height, drawn->width);
        return;
    }

    for (uint32_t row = 0; row < drawn->height; row++) {
        say(asked, "%s", row ? "/" : "");
        for (uint32_t column = 0; column < drawn->width; column++)
            say(asked, "%c", shape_has(drawn, row, column) ? '#' : '.');
    }
}

static void describe_quantity(test_case *asked, const char *name, uint64_t least, uint64_t most) {
    say(asked, "%s=%" PRIu64, name, least);
    if (most == STOCK_ANY)
        say(asked, "..");
    else if (most != least)
        say(asked, "..%" PRIu64, most);
}

static void describe_drawn(test_case *asked, const tile_input *given) {
    for (uint32_t i = 0; i < given->drawn_pieces.names.count; i++) {
        const piece_entry *entry = &given->drawn_pieces.entries[i];
        describe_quantity(asked, entry->name, entry->least, entry->most);
        say(asked, "%s ", entry->has_quantity ? "" : " by default");
        describe_shape(asked, &entry->drawn);
        say(asked, "\n");
    }
}

static void describe_stock(test_case *asked, const tile_input *given) {
    const tile_stock *stock = &given->problem.stock;
    say(asked, "%" PRIu32 " in stock:", stock->kind_count);
    for (uint32_t k = stock->kind_count > MOST_DESCRIBED ? stock->kind_count - 1 : 0; k < stock->kind_count; k++) {
        const tile_kind *kind = &stock->kinds[k];
        say(asked, " ");
        describe_quantity(asked, kind->name, kind->least, kind->most);
        say(asked, " ");
        describe_shape(asked, &stock->forms[kind->first_form].shape);
    }
    say(asked, "\n");
}

static void describe_question(test_case *asked, const tile_input *given) {
    static const char *const questions[] = {"tiling", "most", "count", "list", "export", "catalogue"};
    const tile_problem *problem = &given->problem;
    say(asked, "%s, part %" PRIu32 " of %" PRIu32 "%s%s", questions[given->question], given->counting.share + 1,
        given->counting.shares, given->counting.distinct ? ", distinct" : "", problem->partial ? ", partial" : "");
    if (given->question == ASK_LIST)
        say(asked, ", at most %" PRIu64, given->most_listed);
    say(asked, ", %" PRIu64 " free cells, %zu laid\n", problem->free_count, problem->laid_count);
}

static void read_problem(test_case *asked, void (*describe)(test_case *, const tile_input *)) {
    job_case self;
    job_case_open(&self, asked, GW_TILE);

    tile_input given = {0};
    if (job_case_went_well(&self, tile_input_read(&given, &self.work, &self.why)))
        describe(asked, &given);
    job_case_close(&self);
}

static void read_drawn(test_case *asked) {
    read_problem(asked, describe_drawn);
}

static void read_stock(test_case *asked) {
    read_problem(asked, describe_stock);
}

static void read_question(test_case *asked) {
    read_problem(asked, describe_question);
}

static void check_answer(test_case *asked) {
    job_case_check(asked, GW_TILE);
}

/* The words are the rows, for a region of 2x3. They are asked for a byte at a time. */
static void read_rows(test_case *asked) {
    reader in = reader_open("rows", gw_from_bytes(asked->words.bytes, asked->words.size));
    tidy_rows rows = {.in = &in, .height = 2, .width = 3};
    gw_source tidy = tidy_rows_source(&rows);
    for (char mark; tidy.read(tidy.context, &mark, 1) == 1;)
        say_text(asked, mark == '\n' ? text_of("/") : (text_span){&mark, 1});
    say(asked, "\n");
    reader_close(&in);
}

static const verb verbs[] = {
    {"drawn", read_drawn},   {"stock", read_stock}, {"question", read_question},
    {"check", check_answer}, {"rows", read_rows},
};

TEST(pieces_and_questions_are_read) {
    transcript_run("pieces.txt", verbs, COUNT_OF(verbs));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pieces_and_questions_are_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
