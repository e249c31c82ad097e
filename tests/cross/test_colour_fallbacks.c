/* Where one method of the colour engine gives up, the others go on, and nothing is called proven that was not. */
#include "cross/rig/request.h"
#include "support/testing.h"

/* The complete search has its turn at once, and a lattice, which is all that is left, not before the third round. */
#define CLAUSES_THEN_LATTICE "-filling -swapping -packing -patch +colour-clauses +people-clauses"

static void add_people(request *job, int count) {
    gw_buffer *roster = request_add_file(job, "people", "people.csv");
    append(roster, "name,feud\n");
    for (int who = 0; who < count; who++)
        append(roster, "P%d,all\n", who);
}

static const char *solve(const request *job, const char *route) {
    const reply *got = ask(job, (question){.route = route, .format = GW_JSON});
    EXPECT_STATUS(got->status, GW_OK, got->why);
    return got->output;
}

TEST(a_formula_that_outgrows_the_memory_limit_is_dropped) {
    request job = {.kind = GW_COLOUR};
    append(&job.options, "size=20x20 colours=5 memory-limit=1");
    EXPECT_CONTAINS(solve(&job, CLAUSES_THEN_LATTICE), "regular pattern");

    add_people(&job, 20 * 20);
    EXPECT_CONTAINS(solve(&job, CLAUSES_THEN_LATTICE), "\"solved\"");
    request_free(&job);
}

/* Three people who need a room each. Without the proofs, no smaller set of rooms is ever decided. */
TEST(rooms_that_were_left_undecided_spoil_the_proof) {
    static const char *const rooms[] = {"a.txt", "b.txt", "c.txt", "d.txt"};
    request job = {.kind = GW_COLOUR};
    append(&job.options, "no-versions separate=feud fewest-rooms");
    for (size_t i = 0; i < COUNT_OF(rooms); i++)
        append(request_add_file(&job, "map", rooms[i]), "--\n");
    add_people(&job, 3);

    EXPECT_CONTAINS(solve(&job, ""), "\"proven_fewest_rooms\": true");
    EXPECT_CONTAINS(solve(&job, "-company -people-clauses"), "\"proven_fewest_rooms\": false");
    request_free(&job);
}

/* Di is late, and sits with Ann, so somebody must make way. Only the fractions are left to prove that. Below the desks
 * are so many rows of holes, which make their program larger. */
static bool fractions_prove_a_move(int rows_of_holes) {
    request job = {.kind = GW_COLOUR};
    append(&job.options, "group-by=course together=pair apart=row");
    append(request_add_file(&job, "people", "people.csv"), "name,course,pair\nAnn,A,x\nBo,B,\nCy,C,\nDi,D,x\n");
    append(request_add_file(&job, "from", "earlier.csv"), "name,place\nAnn,R1C1\nBo,R1C2\nCy,R1C3\n");

    gw_buffer *map = request_add_file(&job, "map", "hall.txt");
    append(map, "----\n");
    for (int row = 0; row < rows_of_holes; row++)
        append(map, "....\n");

    const char *answer = solve(&job, "-all-staying -tightening -tolls");
    request_free(&job);
    return strstr(answer, "\"proven_fewest_moves\": true") != NULL;
}

TEST(a_program_that_is_too_large_is_passed_over) {
    assert_true(fractions_prove_a_move(0));
    assert_false(fractions_prove_a_move(10000));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_formula_that_outgrows_the_memory_limit_is_dropped),
        cmocka_unit_test(rooms_that_were_left_undecided_spoil_the_proof),
        cmocka_unit_test(a_program_that_is_too_large_is_passed_over),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
