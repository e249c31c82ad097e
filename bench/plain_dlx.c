/* The baseline for counting: textbook dancing links, fewest options first. It reads DLX text with no optional items. */
#include <stdio.h>
#include <string.h>

enum { MOST_ITEMS = 1024, MOST_NODES = 1 << 20 };

static struct { int left, right, up, down, item; } nodes[MOST_NODES];
static int sizes[MOST_ITEMS];

static void cover(int item) {
    nodes[nodes[item].left].right = nodes[item].right;
    nodes[nodes[item].right].left = nodes[item].left;
    for (int row = nodes[item].down; row != item; row = nodes[row].down)
        for (int at = nodes[row].right; at != row; at = nodes[at].right) {
            nodes[nodes[at].up].down = nodes[at].down;
            nodes[nodes[at].down].up = nodes[at].up;
            sizes[nodes[at].item]--;
        }
}

static void uncover(int item) {
    for (int row = nodes[item].up; row != item; row = nodes[row].up)
        for (int at = nodes[row].left; at != row; at = nodes[at].left) {
            nodes[nodes[at].up].down = nodes[nodes[at].down].up = at;
            sizes[nodes[at].item]++;
        }
    nodes[nodes[item].left].right = nodes[nodes[item].right].left = item;
}

static long count_covers(void) {
    int best = nodes[0].right;
    long found = 0;
    if (!best)
        return 1;
    for (int item = best; item; item = nodes[item].right)
        best = sizes[item] < sizes[best] ? item : best;
    cover(best);
    for (int row = nodes[best].down; row != best; row = nodes[row].down) {
        for (int at = nodes[row].right; at != row; at = nodes[at].right)
            cover(nodes[at].item);
        found += count_covers();
        for (int at = nodes[row].left; at != row; at = nodes[at].left)
            uncover(nodes[at].item);
    }
    uncover(best);
    return found;
}

int main(void) {
    static char names[MOST_ITEMS][16], line[16 * MOST_ITEMS];
    int items = 0, count = 1;
    while (fgets(line, sizeof line, stdin)) {
        int first = items ? count : 0;
        for (char *name = strtok(line, " \n"); name && count < (items ? MOST_NODES : MOST_ITEMS);
             name = strtok(NULL, " \n")) {
            int node = count++, item = items ? items : node;
            while (items && item > 1 && strcmp(names[item], name) != 0)
                item--;
            if (!items)
                snprintf(names[node], sizeof names[node], "%s", name);
            nodes[node].item = nodes[node].down = item;
            nodes[node].up = items ? nodes[item].up : node;
            nodes[nodes[node].up].down = nodes[item].up = node;
            sizes[item] += items > 0;
            nodes[node].left = node - 1;
            nodes[node - 1].right = node > first ? node : nodes[node - 1].right;
            nodes[node].right = first;
            nodes[first].left = node;
        }
        items = items ? items : count - 1;
    }
    printf("%ld\n", count_covers());
    return 0;
}
