#include "colour/score/plan.h"

#include "colour/score/terms.h"

/* Trying a move costs this much, and looks round each of its two cells, before and after. */
enum { WORK_A_TRY = 16, VISITS_A_TRY = 4 };

static gw_status make_desks(colour_plan *self, gw_reason *why) {
    const colour_problem *problem = self->problem;
    const colour_people *people = self->people;
    TRY_NEW(self->desks, self->board.size, self->memory, why);
    for (uint32_t cell = 0; cell < self->board.size; cell++)
        self->desks[cell].sitter = NO_PERSON;

    for (uint32_t place = 0; place < problem->area; place++)
        self->desks[board_cell_of(&self->board, place)] = (plan_desk){
            .sitter = NO_PERSON,
            .place = place,
            .kind = people->kind_of[place],
            .spot = colour_spot_of(problem, place),
        };

    TRY_NEW(self->cell_of, people->count, self->memory, why);
    TRY_NEW(self->home_of, people->count, self->memory, why);
    for (size_t person = 0; person < people->count; person++) {
        uint32_t home = people->persons[person].earlier.place;
        if (home != NO_PLACE && problem->given[home] != COLOUR_NO_CELL)
            self->home_of[person] = board_cell_of(&self->board, home);
    }
    return GW_OK;
}

static uint32_t kind_of(const colour_plan *self, uint32_t cell) {
    return self->people ? self->desks[cell].kind : 0;
}

/* A counting sort. Sizes are counted two entries late, so that filling leaves each entry at the start of its kind. */
static gw_status list_cells(colour_plan *self, gw_reason *why) {
    const colour_board *board = &self->board;
    uint32_t kinds = self->people ? self->people->kind_count : 1;
    TRY_NEW(self->cells, self->problem->cells, self->memory, why);
    TRY_NEW(self->kind_starts, kinds + 2, self->memory, why);

    for (uint32_t cell = board->begin; cell < board->end; cell++)
        if (plan_can_change(self, cell))
            self->kind_starts[kind_of(self, cell) + 2]++;
    for (uint32_t kind = 0; kind < kinds; kind++)
        self->kind_starts[kind + 2] += self->kind_starts[kind + 1];

    for (uint32_t cell = board->begin; cell < board->end; cell++)
        if (plan_can_change(self, cell))
            self->cells[self->kind_starts[kind_of(self, cell) + 1]++] = cell;
    self->cell_count = self->kind_starts[kinds];
    return GW_OK;
}

gw_status plan_build(colour_plan *self, const colour_problem *problem, bool counts_splits, pool *memory,
                     gw_reason *why) {
    *self = (colour_plan){.problem = problem, .people = problem->people, .memory = memory};
    TRY(colour_board_build(&self->board, problem, memory, why));
    if (self->people)
        TRY(make_desks(self, why));
    TRY(list_cells(self, why));

    TRY_NEW(self->empties, problem->cells - problem->filled, memory, why);
    TRY_NEW(self->empty_index, board_has_spare(&self->board) ? self->board.size : 0, memory, why);
    return terms_open(self, counts_splits, why);
}

static void put(colour_plan *self, uint32_t cell, occupant new) {
    assert(self->board.paint[cell] == self->board.blank);
    board_paint(&self->board, cell, new.colour);
    if (new.person != NO_PERSON) {
        self->desks[cell].sitter = new.person;
        self->cell_of[new.person] = cell;
    }
    terms_tally(self, cell, 1);
}

static void lift(colour_plan *self, uint32_t cell) {
    terms_tally(self, cell, -1);
    uint32_t person = plan_occupant(self, cell).person;
    if (person != NO_PERSON) {
        self->desks[cell].sitter = NO_PERSON;
        self->cell_of[person] = OFF_THE_BOARD;
    }
    board_paint(&self->board, cell, self->board.blank);
}

/* Takes off even the pins, so that the score of each cell is counted as it is put back. */
static void blank_out(colour_plan *self) {
    colour_board *board = &self->board;
    for (uint32_t cell = board->begin; cell < board->end; cell++) {
        if (board->roles[cell] == ROLE_NONE)
            continue;

        board_paint(board, cell, board->blank);
        if (self->people)
            self->desks[cell].sitter = NO_PERSON;
    }

    for (size_t person = 0; self->people && person < self->people->count; person++)
        self->cell_of[person] = OFF_THE_BOARD;
    self->empty_count = 0;
    plan_settle(self);
    terms_start(self);
}

gw_status plan_load(colour_plan *self, const colour_answer *answer, gw_reason *why) {
    colour_board *board = &self->board;
    blank_out(self);

    for (uint32_t place = 0; place < self->problem->area; place++) {
        if (self->problem->given[place] == COLOUR_NO_CELL)
            continue;

        uint32_t cell = board_cell_of(board, place);
        occupant new = {self->people ? answer->sitters[place] : NO_PERSON, answer->cells[place]};
        if (!colour_is_real(new.colour)) {
            assert(self->empty_count < self->problem->cells - self->problem->filled);
            new.colour = board->spare;
            self->empty_index[cell] = self->empty_count;
            self->empties[self->empty_count++] = cell;
        }

        put(self, cell, new);
        terms_charge(self, cell, 1, &self->score);
        TRY(board_spend(board, board->link_count + WORK_A_TRY, why));
    }
    return GW_OK;
}

void plan_save(const colour_plan *self, colour_answer *answer) {
    if (!self->people) {
        colour_board_export(&self->board, answer->cells);
        return;
    }

    colour_answer_clear(answer);
    for (uint32_t person = 0; person < self->people->count; person++) {
        uint32_t cell = self->cell_of[person];
        colour_answer_seat(answer, person, self->desks[cell].place, self->board.paint[cell]);
    }
}

static undoing undoing_of(const colour_plan *self, const plan_move *move) {
    return (undoing){plan_move_back(self, move), self->score};
}

/* Both cells are lifted before either is put, so that what lies between the two is counted once. */
static void apply(colour_plan *self, const plan_move *move) {
    for (int i = 0; i < plan_move_cells(move); i++) {
        terms_charge(self, move->cells[i], -1, &self->score);
        lift(self, move->cells[i]);
    }

    for (int i = 0; i < plan_move_cells(move); i++) {
        put(self, move->cells[i], move->gets[i]);
        terms_charge(self, move->cells[i], 1, &self->score);
    }
}

static void take_back(colour_plan *self, const undoing *back) {
    const plan_move *move = &back->move;
    for (int i = 0; i < plan_move_cells(move); i++)
        lift(self, move->cells[i]);
    for (int i = 0; i < plan_move_cells(move); i++)
        put(self, move->cells[i], move->gets[i]);
    self->score = back->score;
}

colour_score plan_try(colour_plan *self, const plan_move *move) {
    undoing back = undoing_of(self, move);
    apply(self, move);
    colour_score after = self->score;
    take_back(self, &back);

    self->board.work += VISITS_A_TRY * self->board.link_count + WORK_A_TRY;
    return after;
}

/* To be called before the move is made. */
static void follow_empty_cell(colour_plan *self, const plan_move *move) {
    for (int i = 0; i < 2; i++) {
        uint32_t filled = move->cells[i];
        uint32_t emptied = move->cells[1 - i];
        if (plan_is_empty(self, filled)) {
            assert(move->gets[1 - i].colour == self->board.spare && !plan_is_empty(self, emptied));
            self->empty_index[emptied] = self->empty_index[filled];
            self->empties[self->empty_index[emptied]] = emptied;
        }
    }
}

gw_status plan_make(colour_plan *self, const plan_move *move, gw_reason *why) {
    TRY_GROW(self->journal, self->journal_capacity, self->journal_size + 1, self->memory, why);
    self->journal[self->journal_size++] = undoing_of(self, move);

    follow_empty_cell(self, move);
    apply(self, move);
    return GW_OK;
}

void plan_undo(colour_plan *self, size_t size) {
    while (self->journal_size > size) {
        const undoing *back = &self->journal[--self->journal_size];
        follow_empty_cell(self, &back->move);
        take_back(self, back);
    }
}
