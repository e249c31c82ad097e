/* A tiling that a solver got wrong never reaches a user. */
#include "format/tile/pieces.h"
#include "support/testing.h"
#include "tile/answer.h"

enum { ACROSS = 0 }; /* the form of a domino as it is drawn */

TEST(a_wrong_tiling_is_an_internal_error) {
    pool memory = {0};
    gw_reason why;
    tile_answer answer;
    tile_problem problem = {.stock = {.flips = true, .rotates = true}};
    EXPECT_STATUS(pieces_read("domino", &(piece_list){0}, &memory, &problem.stock, &why), GW_OK, why);
    EXPECT_STATUS(tile_problem_set_region(&problem, &(grid){.height = 2, .width = 2}, "", &memory, &why), GW_OK, why);
    EXPECT_STATUS(tile_problem_draw(&problem, &memory, &why), GW_OK, why);
    EXPECT_STATUS(tile_answer_open(&answer, &problem, &memory, &why), GW_OK, why);

    tile_piece pieces[] = {{ACROSS, 0}, {ACROSS, 2}, {ACROSS, 2}};
    EXPECT_STATUS(tile_answer_set(&answer, (tiling){pieces, 2}, &why), GW_OK, why);
    EXPECT_STATUS(tile_answer_set(&answer, (tiling){pieces, 1}, &why), GW_INTERNAL_ERROR, why);
    EXPECT_CONTAINS(why.message, "not covered");
    EXPECT_STATUS(tile_answer_set(&answer, (tiling){pieces, 3}, &why), GW_INTERNAL_ERROR, why);
    EXPECT_CONTAINS(why.message, "hides another");
    pool_free(&memory);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_wrong_tiling_is_an_internal_error)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
