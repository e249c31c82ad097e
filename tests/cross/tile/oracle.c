#include "cross/tile/oracle.h"

#include <ctype.h>

#include "base/random.h"
#include "support/testing.h"

enum { MOST_STEPS = 60000 };
enum { TRANSPOSES = 1, UPSIDE_DOWN = 2, MIRRORED = 4 };

char mark_at(const sketch *drawing, point at) {
    if (at.row < 0 || at.row >= drawing->height || at.column < 0 || at.column >= drawing->width)
        return OUTSIDE;
    return drawing->marks[at.row][at.column];
}

static point moved(point at, int motion) {
    point image = motion & TRANSPOSES ? (point){at.column, at.row} : at;
    return (point){motion & UPSIDE_DOWN ? -image.row : image.row, motion & MIRRORED ? -image.column : image.column};
}

static int in_reading_order(const void *one, const void *other) {
    const point *a = one, *b = other;
    return a->row != b->row ? a->row - b->row : a->column - b->column;
}

static patch form_of(const patch *shape, int motion) {
    patch form = {.area = shape->area};
    for (int i = 0; i < form.area; i++)
        form.cells[i] = moved(shape->cells[i], motion);
    qsort(form.cells, (size_t)form.area, sizeof *form.cells, in_reading_order);

    point first = form.cells[0];
    for (int i = 0; i < form.area; i++)
        form.cells[i] = (point){form.cells[i].row - first.row, form.cells[i].column - first.column};
    return form;
}

int kind_of(const puzzle *job, const patch *shape) {
    patch form = form_of(shape, 0);
    for (int k = 0; k < job->kind_count; k++)
        for (int f = 0; f < job->kinds[k].form_count; f++)
            if (memcmp(&job->kinds[k].forms[f], &form, sizeof form) == 0)
                return k;
    return -1;
}

static bool may_move(const puzzle *job, int motion) {
    bool turns_over = __builtin_parity((unsigned)motion);
    bool rotates = motion != 0 && motion != MIRRORED;
    return (job->flips || !turns_over) && (job->rotates || !rotates);
}

int add_kind(puzzle *job, const patch *shape) {
    int known = kind_of(job, shape);
    if (known >= 0 || job->kind_count == MOST_KINDS)
        return known;

    piece_kind *kind = &job->kinds[job->kind_count++];
    *kind = (piece_kind){0};
    for (int motion = 0; motion < MOTIONS; motion++) {
        patch form = form_of(shape, motion);
        if (may_move(job, motion) && kind_of(job, &form) < 0)
            kind->forms[kind->form_count++] = form;
    }
    return job->kind_count - 1;
}

/* A motion, and the shift that then brings the region back to where it was. */
typedef struct view {
    int motion;
    point shift;
} view;

static point seen_in(view way, point at) {
    point image = moved(at, way.motion);
    return (point){image.row + way.shift.row, image.column + way.shift.column};
}

static uint64_t hash_of(const patch *piece, view way) {
    uint64_t sum = 0;
    for (int i = 0; i < piece->area; i++) {
        point at = seen_in(way, piece->cells[i]);
        sum += mix_bits((uint64_t)at.row * MOST_SIDE + (uint64_t)at.column + 1);
    }
    return mix_bits(sum);
}

static bool keeps_stock(const puzzle *job, int motion) {
    for (const piece_kind *kind = job->kinds; kind < job->kinds + job->kind_count; kind++) {
        patch first = form_of(&kind->forms[0], motion);
        int image = kind_of(job, &first);
        if (image < 0 || job->kinds[image].least != kind->least || job->kinds[image].most != kind->most ||
            job->kinds[image].form_count != kind->form_count)
            return false;

        for (int f = 0; f < kind->form_count; f++) {
            patch form = form_of(&kind->forms[f], motion);
            if (kind_of(job, &form) != image)
                return false;
        }
    }
    return true;
}

typedef struct search {
    const puzzle *job;
    sketch board;
    point region[MOST_SIDE * MOST_SIDE];
    int area, uses[MOST_KINDS], steps;
    view symmetries[MOTIONS];
    uint64_t hashes[MOTIONS]; /* of the pieces laid so far, under each symmetry */
    int symmetry_count;
    tilings *found;
} search;

static void add_if_symmetry(search *self, int motion) {
    point first = moved(self->region[0], motion);
    for (int i = 0; i < self->area; i++) {
        point image = moved(self->region[i], motion);
        if (in_reading_order(&image, &first) < 0)
            first = image;
    }

    view way = {motion, {self->region[0].row - first.row, self->region[0].column - first.column}};
    for (int i = 0; i < self->area; i++)
        if (mark_at(&self->board, seen_in(way, self->region[i])) != FREE)
            return;
    if (keeps_stock(self->job, motion))
        self->symmetries[self->symmetry_count++] = way;
}

static bool has_quantities(const puzzle *job, const int *uses) {
    for (int k = 0; k < job->kind_count; k++)
        if (uses[k] < job->kinds[k].least || uses[k] > job->kinds[k].most)
            return false;
    return true;
}

static void record(search *self) {
    known_tiling tiling = {self->hashes[0], self->hashes[0]};
    for (int g = 0; g < self->symmetry_count; g++)
        tiling.class_hash = MIN(tiling.class_hash, self->hashes[g]);

    if (self->found->count == MOST_TILINGS)
        self->found->is_whole = false;
    else
        self->found->all[self->found->count++] = tiling;
}

static void put(search *self, const patch *piece, bool is_down) {
    for (int i = 0; i < piece->area; i++)
        self->board.marks[piece->cells[i].row][piece->cells[i].column] = is_down ? OUTSIDE : FREE;
    for (int g = 0; g < self->symmetry_count; g++)
        self->hashes[g] += is_down ? hash_of(piece, self->symmetries[g]) : -hash_of(piece, self->symmetries[g]);
}

static bool place(const search *self, const patch *form, point at, patch *piece) {
    piece->area = form->area;
    for (int i = 0; i < form->area; i++) {
        piece->cells[i] = (point){at.row + form->cells[i].row, at.column + form->cells[i].column};
        if (mark_at(&self->board, piece->cells[i]) != FREE)
            return false;
    }
    return true;
}

/* Covers the first cell that is still free in every way, or leaves it bare. */
static void cover_from(search *self, int index) {
    const puzzle *job = self->job;
    while (index < self->area && mark_at(&self->board, self->region[index]) != FREE)
        index++;
    if (++self->steps > MOST_STEPS)
        self->found->is_whole = false;
    if (!self->found->is_whole)
        return;
    if (index == self->area) {
        if (has_quantities(job, self->uses))
            record(self);
        return;
    }

    for (int k = 0; k < job->kind_count; k++)
        for (int f = 0; f < job->kinds[k].form_count && self->uses[k] < job->kinds[k].most; f++) {
            patch piece;
            if (!place(self, &job->kinds[k].forms[f], self->region[index], &piece))
                continue;
            put(self, &piece, true);
            self->uses[k]++;
            cover_from(self, index + 1);
            self->uses[k]--;
            put(self, &piece, false);
        }
    if (job->partial)
        cover_from(self, index + 1);
}

static int by_hash(const void *one, const void *other) {
    uint64_t a = ((const known_tiling *)one)->hash, b = ((const known_tiling *)other)->hash;
    return (a > b) - (a < b);
}

static void list_region(search *self) {
    const sketch *map = &self->job->map;
    for (int row = 0; row < map->height; row++)
        for (int column = 0; column < map->width; column++)
            if (map->marks[row][column] == FREE)
                self->region[self->area++] = (point){row, column};
}

/* As cover_from, but it seeks the fewest bare cells, and gives a way up once it has as many as the best so far. */
static void leave_fewest_from(search *self, int index, int bare, int *fewest) {
    const puzzle *job = self->job;
    while (index < self->area && mark_at(&self->board, self->region[index]) != FREE)
        index++;
    if (++self->steps > MOST_STEPS || bare >= *fewest)
        return;
    if (index == self->area) {
        *fewest = bare;
        return;
    }

    for (int k = 0; k < job->kind_count; k++)
        for (int f = 0; f < job->kinds[k].form_count && self->uses[k] < job->kinds[k].most; f++) {
            patch piece;
            if (!place(self, &job->kinds[k].forms[f], self->region[index], &piece))
                continue;
            put(self, &piece, true);
            self->uses[k]++;
            leave_fewest_from(self, index + 1, bare, fewest);
            self->uses[k]--;
            put(self, &piece, false);
        }
    leave_fewest_from(self, index + 1, bare + 1, fewest);
}

int find_most_covered(const puzzle *job) {
    search self = {.job = job, .board = job->map};
    list_region(&self);

    int fewest = self.area;
    leave_fewest_from(&self, 0, 0, &fewest);
    return self.steps > MOST_STEPS ? -1 : self.area - fewest;
}

void find_all_tilings(const puzzle *job, tilings *found) {
    search self = {.job = job, .board = job->map, .found = found};
    list_region(&self);
    for (int motion = 0; motion < MOTIONS; motion++)
        add_if_symmetry(&self, motion);

    found->is_whole = true;
    found->count = found->class_count = 0;
    cover_from(&self, 0);

    qsort(found->all, (size_t)found->count, sizeof *found->all, by_hash);
    for (int i = 0; i < found->count; i++)
        found->class_count += found->all[i].hash == found->all[i].class_hash;
}

const known_tiling *look_up_tiling(const tilings *found, uint64_t hash) {
    return bsearch(&(known_tiling){hash, 0}, found->all, (size_t)found->count, sizeof *found->all, by_hash);
}

sketch take_sketch(const char **text) {
    sketch drawing = {0};
    memset(drawing.marks, OUTSIDE, sizeof drawing.marks);
    while (**text && **text != '\n') {
        int length = (int)strcspn(*text, "\n");
        EXPECT(length <= MOST_SIDE && drawing.height < MOST_SIDE, "an answer is larger than any job");
        memcpy(drawing.marks[drawing.height++], *text, (size_t)length);
        drawing.width = MAX(drawing.width, length);
        *text += length + ((*text)[length] == '\n');
    }
    *text += **text == '\n';
    return drawing;
}

/* Rubs out the patch of one letter. False if it is too large for a piece, or runs into one that was already laid. */
static bool rub_out(const puzzle *job, sketch *answer, point at, char letter, patch *piece) {
    if (mark_at(answer, at) != letter)
        return true;
    if (piece->area == MOST_AREA || mark_at(&job->map, at) != FREE)
        return false;

    answer->marks[at.row][at.column] = FREE;
    piece->cells[piece->area++] = at;
    return rub_out(job, answer, (point){at.row - 1, at.column}, letter, piece) &&
           rub_out(job, answer, (point){at.row + 1, at.column}, letter, piece) &&
           rub_out(job, answer, (point){at.row, at.column - 1}, letter, piece) &&
           rub_out(job, answer, (point){at.row, at.column + 1}, letter, piece);
}

static bool keeps_map(const puzzle *job, const sketch *answer) {
    for (int row = 0; row < MAX(answer->height, job->map.height); row++)
        for (int column = 0; column < MAX(answer->width, job->map.width); column++) {
            char given = mark_at(&job->map, (point){row, column}), shown = mark_at(answer, (point){row, column});
            bool may_be_bare = job->partial && shown == FREE;
            if (given == FREE ? !isalpha(shown) && !may_be_bare : shown != given)
                return false;
        }
    return true;
}

bool is_tiling(const puzzle *job, const sketch *answer, uint64_t *hash) {
    sketch rest = *answer;
    int uses[MOST_KINDS] = {0};
    *hash = 0;
    if (!keeps_map(job, answer))
        return false;

    for (int row = 0; row < job->map.height; row++)
        for (int column = 0; column < job->map.width; column++) {
            patch piece = {0};
            if (job->map.marks[row][column] != FREE || rest.marks[row][column] == FREE)
                continue;
            if (!rub_out(job, &rest, (point){row, column}, rest.marks[row][column], &piece))
                return false;

            int kind = kind_of(job, &piece);
            if (kind < 0)
                return false;
            uses[kind]++;
            *hash += hash_of(&piece, (view){0});
        }
    return has_quantities(job, uses);
}
