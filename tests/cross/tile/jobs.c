/* A random region seldom has a tiling. So most are planted: glued together from the pieces, or cut up to give them.
 * Some of those are then spoilt a little, which makes the hardest kind of impossible job. */
#include "cross/tile/jobs.h"

enum { GLUE_TRIES = 60, LAID = 'Q' };

static const point sides[] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

typedef struct planter {
    rng *random;
    puzzle *job;
    int uses[MOST_KINDS];
    patch last; /* the piece that was planted last */
    bool is_planted;
} planter;

static point beside(point at, int side) {
    return (point){at.row + sides[side].row, at.column + sides[side].column};
}

static void set_mark(sketch *drawing, point at, char mark) {
    drawing->marks[at.row][at.column] = mark;
}

static sketch blank_sketch(int height, int width, char mark) {
    sketch drawing = {.height = height, .width = width};
    memset(drawing.marks, mark, sizeof drawing.marks);
    return drawing;
}

static point random_point(rng *random, const sketch *drawing) {
    int row = below(random, drawing->height);
    return (point){row, below(random, drawing->width)};
}

/* Grows a patch of up to `area` free cells, and takes them out of the drawing. */
static patch carve(rng *random, sketch *drawing, point start, int area) {
    patch piece = {1, {start}};
    set_mark(drawing, start, OUTSIDE);
    for (int tries = 0; tries < 20 * area && piece.area < area; tries++) {
        point from = piece.cells[below(random, piece.area)];
        point next = beside(from, below(random, COUNT_OF(sides)));
        if (mark_at(drawing, next) == FREE) {
            set_mark(drawing, next, OUTSIDE);
            piece.cells[piece.area++] = next;
        }
    }
    return piece;
}

static void add_random_kind(planter *self, int area) {
    sketch ground = blank_sketch(MOST_SIDE, MOST_SIDE, FREE);
    patch shape = carve(self->random, &ground, (point){MOST_SIDE / 2, MOST_SIDE / 2}, area);
    add_kind(self->job, &shape);
}

static void add_rectangle_kind(planter *self, int height, int width) {
    patch shape = {.area = height * width};
    for (int i = 0; i < shape.area; i++)
        shape.cells[i] = (point){i / width, i % width};
    add_kind(self->job, &shape);
}

static void plant(planter *self, const patch *piece) {
    int kind = add_kind(self->job, piece);
    for (int i = 0; i < piece->area; i++)
        set_mark(&self->job->map, piece->cells[i], kind < 0 ? OUTSIDE : FREE);
    if (kind >= 0) {
        self->uses[kind]++;
        self->last = *piece;
    }
}

/* How many sides it would share with the region; or -1 if it does not fit beside it. */
static int contacts(const sketch *map, const patch *piece) {
    int count = 0;
    for (int i = 0; i < piece->area; i++) {
        point at = piece->cells[i];
        if (at.row < 0 || at.row >= map->height || at.column < 0 || at.column >= map->width || mark_at(map, at) == FREE)
            return -1;
        for (int side = 0; side < (int)COUNT_OF(sides); side++)
            count += mark_at(map, beside(at, side)) == FREE;
    }
    return count;
}

/* Adds the piece where it fits most snugly, of some places that are tried. */
static void glue(planter *self, const piece_kind *kind) {
    const sketch *map = &self->job->map;
    patch best = {0};
    int most = -1;
    for (int tries = 0; tries < GLUE_TRIES; tries++) {
        patch piece = kind->forms[below(self->random, kind->form_count)];
        point at = random_point(self->random, map);
        for (int i = 0; i < piece.area; i++)
            piece.cells[i] = (point){at.row + piece.cells[i].row, at.column + piece.cells[i].column};
        if (contacts(map, &piece) > most) {
            most = contacts(map, &piece);
            best = piece;
        }
    }
    if (most >= 0)
        plant(self, &best);
}

static void glue_region(planter *self, int longest_side, int pieces) {
    int height = between(self->random, 3, longest_side);
    self->job->map = blank_sketch(height, between(self->random, 3, longest_side), OUTSIDE);
    for (int i = 0; i < pieces; i++)
        glue(self, &self->job->kinds[below(self->random, self->job->kind_count)]);
}

/* Holes come with their images under a half turn, so that the region keeps a symmetry. */
static void draw_rectangle(planter *self, int shortest_side, int longest_side, int holes) {
    sketch *map = &self->job->map;
    int height = between(self->random, shortest_side, longest_side);
    int width = one_in(self->random, 3) ? height : between(self->random, shortest_side, longest_side);
    *map = blank_sketch(height, width, FREE);
    for (int i = 0; i < holes; i++) {
        point at = random_point(self->random, map);
        set_mark(map, at, OUTSIDE);
        set_mark(map, (point){height - 1 - at.row, width - 1 - at.column}, OUTSIDE);
    }
}

static void cut_region(planter *self, int least_area, int most_area) {
    sketch rest = self->job->map;
    for (int row = 0; row < rest.height; row++)
        for (int column = 0; column < rest.width; column++)
            if (rest.marks[row][column] == FREE) {
                int area = between(self->random, least_area, most_area);
                patch piece = carve(self->random, &rest, (point){row, column}, area);
                plant(self, &piece);
            }
}

typedef enum quantities { UNLIMITED, EXACT, LOOSE, MIXED } quantities;

static void set_quantities(planter *self, quantities style) {
    for (int k = 0; k < self->job->kind_count; k++) {
        piece_kind *kind = &self->job->kinds[k];
        quantities own = style == MIXED ? (quantities)below(self->random, MIXED) : style;
        int uses = self->uses[k];
        kind->least = own == EXACT ? uses : 0;
        kind->most = own == UNLIMITED && !self->job->partial ? ANY : MAX(uses, 1);
        if (own == LOOSE && style == MIXED) {
            kind->least = between(self->random, 0, uses);
            kind->most += one_in(self->random, 4) ? MOST_SIDE * MOST_SIDE : below(self->random, 3);
        }
    }
}

static void few_small_pieces(planter *self) {
    for (int kinds = between(self->random, 1, 4); kinds > 0; kinds--)
        add_random_kind(self, between(self->random, 1, 5));
    glue_region(self, 6, between(self->random, 1, 7));
    set_quantities(self, MIXED);
}

/* These have the look-ahead, on boards both shorter and longer than it sees. */
static void rigid_pieces(planter *self) {
    int area = between(self->random, 4, 7);
    for (int kinds = between(self->random, 1, 2); kinds > 0; kinds--)
        add_random_kind(self, area);
    glue_region(self, 16, between(self->random, 1, 36));
    set_quantities(self, one_in(self->random, 3) ? MIXED : UNLIMITED);
}

static void bricks(planter *self) {
    int height = between(self->random, 1, 3), width = between(self->random, 2, 4);
    int rows = between(self->random, 1, 4), columns = between(self->random, 1, 4);
    add_rectangle_kind(self, height, width);
    self->job->map = blank_sketch(rows * height, columns * width, FREE);
    self->uses[0] = rows * columns;
    set_quantities(self, UNLIMITED);
}

static void symmetric_region(planter *self) {
    draw_rectangle(self, 2, 6, below(self->random, 2));
    cut_region(self, 2, 5);
    set_quantities(self, (quantities)below(self->random, MIXED + 1));
}

static void pieces_used_once(planter *self) {
    draw_rectangle(self, 4, 7, below(self->random, 2));
    cut_region(self, 5, 7);
    set_quantities(self, one_in(self->random, 2) ? EXACT : LOOSE);
}

/* These span more than a word of places, and have more than a word of forms. */
static void large_pieces(planter *self) {
    draw_rectangle(self, 9, 16, 0);
    cut_region(self, 14, MOST_AREA);
    set_quantities(self, (quantities)below(self->random, MIXED + 1));
}

static void dominoes(planter *self) {
    bool is_wide = one_in(self->random, 6);
    add_rectangle_kind(self, 1, 2);
    glue_region(self, is_wide ? 15 : 8, between(self->random, 1, is_wide ? 100 : 22));
    set_quantities(self, MIXED);
}

static void large_region(planter *self) {
    for (int kinds = between(self->random, 1, 3); kinds > 0; kinds--)
        add_random_kind(self, between(self->random, 2, 4));
    glue_region(self, MOST_SIDE - 1, between(self->random, 60, 300));
    set_quantities(self, one_in(self->random, 2) ? UNLIMITED : MIXED);
}

static void l_trominoes(planter *self) {
    self->job->flips = self->job->rotates = true;
    self->job->partial = false;
    add_kind(self->job, &(patch){3, {{0, 0}, {1, 0}, {1, 1}}});
    draw_rectangle(self, 1, one_in(self->random, 2) ? 5 : 8, 0);
    if (self->job->map.height * self->job->map.width % 3 == 1 || one_in(self->random, 8))
        set_mark(&self->job->map, random_point(self->random, &self->job->map), OUTSIDE);
    set_quantities(self, UNLIMITED);
    self->is_planted = false;
}

static void unrelated_region(planter *self) {
    int area = between(self->random, 2, 5);
    for (int kinds = between(self->random, 1, 3); kinds > 0; kinds--)
        add_random_kind(self, area);
    draw_rectangle(self, 2, 8, below(self->random, 3));
    for (int k = 0; k < self->job->kind_count; k++)
        self->uses[k] = between(self->random, 1, 4);
    set_quantities(self, one_in(self->random, 3) ? MIXED : UNLIMITED);
    self->is_planted = false;
}

/* Cuts a box in two at random, again and again, and plants what is left. */
static void cut_into_rectangles(planter *self, point corner, int height, int width) {
    bool cuts_rows = below(self->random, height + width) < height;
    int length = cuts_rows ? height : width;
    if (length > 1 && height * width > between(self->random, 2, MOST_AREA)) {
        int first = between(self->random, 1, length - 1);
        if (cuts_rows) {
            cut_into_rectangles(self, corner, first, width);
            cut_into_rectangles(self, (point){corner.row + first, corner.column}, height - first, width);
        } else {
            cut_into_rectangles(self, corner, height, first);
            cut_into_rectangles(self, (point){corner.row, corner.column + first}, height, width - first);
        }
        return;
    }

    patch piece = {.area = height * width};
    for (int i = 0; i < piece.area; i++)
        piece.cells[i] = (point){corner.row + i / width, corner.column + i % width};
    plant(self, &piece);
}

/* A rectangle of another shape keeps the pieces' area, or has a little more, and may or may not hold them. */
static void rectangles(planter *self) {
    sketch *map = &self->job->map;
    self->job->partial = one_in(self->random, 2);
    draw_rectangle(self, 3, 10, 0);
    cut_into_rectangles(self, (point){0, 0}, map->height, map->width);
    set_quantities(self, one_in(self->random, 4) ? MIXED : EXACT);
    self->last.area = 0;
    if (one_in(self->random, 2))
        return;

    int area = map->height * map->width;
    int height = between(self->random, 3, 10);
    while (!self->job->partial && (area % height != 0 || area / height >= MOST_SIDE))
        height = between(self->random, 3, 10);
    *map = blank_sketch(height, (area + height - 1) / height, FREE);
    self->is_planted = false;
}

/* A ring or two, round holes of the region or round other pieces. */
static void pieces_with_holes(planter *self) {
    static const patch ring = {7, {{0, 0}, {0, 1}, {0, 2}, {1, 0}, {1, 2}, {2, 0}, {2, 1}}};
    add_kind(self->job, &ring);
    add_random_kind(self, between(self->random, 1, 3));
    glue_region(self, 7, between(self->random, 2, 7));
    set_quantities(self, one_in(self->random, 2) ? EXACT : MIXED);
}

/* Small pieces on a board that can be turned over, as the dense table's join needs. */
static void small_pieces_in_rectangle(planter *self) {
    int longest_side = one_in(self->random, 2) ? 6 : 13;
    draw_rectangle(self, 3, longest_side, below(self->random, 3));
    self->job->flips = self->job->rotates = true;
    cut_region(self, 2, 3);
    set_quantities(self, UNLIMITED);

    int k = below(self->random, self->job->kind_count + 1);
    if (k < self->job->kind_count) {
        self->job->kinds[k].least = between(self->random, 0, MIN(self->uses[k], 2));
        self->job->kinds[k].most = MAX(self->uses[k], 1);
    }
}

/* Plants a form in the bottom right corner of the map. */
static void plant_in_far_corner(planter *self, patch piece) {
    const sketch *map = &self->job->map;
    point last = {0, 0};
    for (int i = 0; i < piece.area; i++)
        last = (point){MAX(last.row, piece.cells[i].row), MAX(last.column, piece.cells[i].column)};

    for (int i = 0; i < piece.area; i++) {
        piece.cells[i].row += map->height - 1 - last.row;
        piece.cells[i].column += map->width - 1 - last.column;
    }
    plant(self, &piece);
}

/* The hot loops have a copy for each usual number of words in a frontier and in a set of pieces. One far piece gives a
 * small job a board of any width, and whole words of closed places to pass over, but hardly more tilings. */
static void one_piece_far_off(planter *self) {
    enum { LONGEST_NEAR = 5 };
    draw_rectangle(self, 3, LONGEST_NEAR, 0);
    cut_region(self, 3, LONGEST_NEAR);

    sketch near = self->job->map;
    int height = between(self->random, 4 * LONGEST_NEAR, MOST_SIDE - 1);
    int width = between(self->random, LONGEST_NEAR, one_in(self->random, 2) ? 3 * LONGEST_NEAR : MOST_SIDE - 1);
    self->job->map = blank_sketch(height, width, OUTSIDE);
    for (int row = 0; row < near.height; row++)
        memcpy(self->job->map.marks[row], near.marks[row], (size_t)near.width);

    plant_in_far_corner(self, self->job->kinds[0].forms[0]);
    set_quantities(self, one_in(self->random, 3) ? EXACT : MIXED);
}

static void lay_last_piece(planter *self) {
    piece_kind *kind = &self->job->kinds[kind_of(self->job, &self->last)];
    for (int i = 0; i < self->last.area; i++)
        set_mark(&self->job->map, self->last.cells[i], LAID);
    kind->least = MAX(kind->least - 1, 0);
}

/* Changes one such mark to another, if one is soon found. */
static void change_a_cell(planter *self, char from, char to) {
    for (int tries = 0; tries < GLUE_TRIES; tries++) {
        point at = random_point(self->random, &self->job->map);
        bool touches = false;
        for (int side = 0; side < (int)COUNT_OF(sides); side++)
            touches |= mark_at(&self->job->map, beside(at, side)) == FREE;
        if (touches && mark_at(&self->job->map, at) == from) {
            set_mark(&self->job->map, at, to);
            return;
        }
    }
}

/* Moves a cell; or where cells may stay bare, asks for a piece more than was planted. */
static void spoil(planter *self) {
    piece_kind *kind = &self->job->kinds[0];
    self->is_planted = false;
    change_a_cell(self, OUTSIDE, FREE);
    if (!self->job->partial) {
        change_a_cell(self, FREE, OUTSIDE);
        return;
    }

    change_a_cell(self, OUTSIDE, FREE);
    kind->least = self->uses[0] + 1;
    kind->most = MAX(kind->most, kind->least);
}

static bool has_cells(const sketch *map) {
    for (int row = 0; row < map->height; row++)
        for (int column = 0; column < map->width; column++)
            if (map->marks[row][column] != OUTSIDE)
                return true;
    return false;
}

typedef struct family {
    void (*make)(planter *self);
    int weight; /* how often, against the others */
} family;

static const family families[] = {
    {few_small_pieces, 2},          {rigid_pieces, 2},      {bricks, 1},     {symmetric_region, 2},
    {pieces_used_once, 1},          {large_pieces, 1},      {dominoes, 2},   {l_trominoes, 1},
    {unrelated_region, 1},          {large_region, 1},      {rectangles, 2}, {pieces_with_holes, 1},
    {small_pieces_in_rectangle, 1}, {one_piece_far_off, 4},
};

static const family *choose_family(rng *random) {
    int total = 0;
    for (size_t i = 0; i < COUNT_OF(families); i++)
        total += families[i].weight;

    const family *chosen = families;
    for (int left = below(random, total); left >= chosen->weight; chosen++)
        left -= chosen->weight;
    return chosen;
}

bool make_puzzle(rng *random, puzzle *job) {
    planter self = {.random = random, .job = job, .is_planted = true};
    job->kind_count = 0;
    job->flips = !one_in(random, 4);
    job->rotates = !one_in(random, 6);
    job->partial = one_in(random, 8);
    choose_family(random)->make(&self);

    if (self.last.area && one_in(random, 6))
        lay_last_piece(&self);
    if (job->partial && one_in(random, 2))
        change_a_cell(&self, OUTSIDE, FREE);
    if (self.is_planted && job->kind_count && one_in(random, 4))
        spoil(&self);
    return job->kind_count && has_cells(&job->map) ? self.is_planted : make_puzzle(random, job);
}

void append_sketch(gw_buffer *text, const sketch *drawing) {
    for (int row = 0; row < drawing->height; row++)
        append(text, "%.*s\n", drawing->width, drawing->marks[row]);
}

static void append_piece(gw_buffer *text, const patch *form) {
    int left = 0, right = 0;
    for (int i = 0; i < form->area; i++) {
        left = MIN(left, form->cells[i].column);
        right = MAX(right, form->cells[i].column);
    }

    sketch drawing = blank_sketch(form->cells[form->area - 1].row + 1, right - left + 1, OUTSIDE);
    for (int i = 0; i < form->area; i++)
        set_mark(&drawing, (point){form->cells[i].row, form->cells[i].column - left}, '#');
    append_sketch(text, &drawing);
}

request request_for_puzzle(const puzzle *job) {
    request made = {.kind = GW_TILE};
    append(&made.options, "%s %s %s", job->flips ? "" : "no-flip", job->rotates ? "" : "no-rotate",
           job->partial ? "partial" : "");
    append_sketch(request_add_file(&made, "map", "map.txt"), &job->map);

    gw_buffer *pieces = request_add_file(&made, "piece-file", "pieces.txt");
    for (int k = 0; k < job->kind_count; k++) {
        const piece_kind *kind = &job->kinds[k];
        if (kind->most == ANY)
            append(pieces, "%c0=any\n", 'A' + k);
        else
            append(pieces, "%c0=%d..%d\n", 'A' + k, kind->least, kind->most);
        append_piece(pieces, &kind->forms[0]);
        append(pieces, "\n");
    }
    return made;
}
